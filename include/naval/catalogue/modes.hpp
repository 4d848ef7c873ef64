// The one wording of each game, for `help`, `modes` and the clients.
#pragma once

#include "naval/base/language.hpp"
#include "naval/game/rules.hpp"

namespace naval {

struct ModeWords {
  std::string title;
  std::string brief;               // for a card or a menu
  std::vector<std::string> rules;  // paragraphs
  std::string ranking;             // the one of them that explains the places, where points alone do not
};

ModeWords describe_mode(const game::Rules& rules, Language language);

}  // namespace naval
