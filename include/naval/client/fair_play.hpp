#pragma once

#include <span>
#include <string>

#include "naval/client/words.hpp"

namespace naval::client {

struct FairPlay {
  enum class Finding {
    fair,
    answers_only,  // all true to the layout, but there was no hash from the start to hold the layout to
    partial,       // nothing false in one view of a match in rounds
    unchecked,
    foul,
  };

  Finding finding = Finding::unchecked;
  std::string text;
};

// Checks the replay of an ended match. `commit` is the hash from the start, if known.
FairPlay check_fair_play(Language language, const Match& record, std::string_view commit);
// Checks what this client was told at the time, by the replay if there is one. `earlier` was told before a
// break, and may have been told otherwise since.
FairPlay check_fair_play(Language language, const Match& told, const std::optional<Match>& record,
                         std::string_view commit, std::span<const game::Event> earlier = {});

}  // namespace naval::client
