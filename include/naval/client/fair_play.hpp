#pragma once

#include <span>
#include <string>

#include "naval/client/words.hpp"

namespace naval::client {

struct FairPlay {
  enum class Finding {
    fair,
    answers_only,  // all true to the layout, but there was no hash from the start to hold the layout to
    unchecked,
    foul,
  };

  Finding finding = Finding::unchecked;
  std::string text;
};

// Plays the record of an ended match through the rules, on the layout that it reveals, and compares every
// event. `commit` is the hash from the start, if known. `witnessed` is what this client was told at the time.
FairPlay check_fair_play(Translator tr, const Match& record, std::string_view commit,
                         std::span<const game::Event> witnessed = {});

}  // namespace naval::client
