#pragma once

#include <string>
#include <vector>

#include "naval/base/ids.hpp"

namespace naval::hall {

// Something that a player should hear of although none of their connections is at the match.
struct Nudge {
  enum class Kind {
    move,  // it waits for their shot, or for them to be ready
    invitation,
    result,
    warning,  // their time will soon run out
  };

  Kind kind;
  PlayerId player;
  MatchId match;
  std::string_view mode;
  bool slow;
  std::vector<std::string> others;  // the other players, or whoever invites
};

}  // namespace naval::hall
