// The one wording of each game, for `help`, `modes` and the clients.
#pragma once

#include "naval/base/language.hpp"
#include "naval/game/rules.hpp"

namespace naval {

struct ModeWords {
  std::string title;
  std::string brief;               // for a card or a menu
  std::vector<std::string> rules;  // paragraphs
};

ModeWords describe_mode(const game::Rules& rules, Language language);

}  // namespace naval
