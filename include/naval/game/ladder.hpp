// Whom a program meets on the ladder, and the fixed ratings that give its scale a meaning.
#pragma once

#include <array>
#include <span>
#include <string_view>

#include "naval/base/random.hpp"
#include "naval/game/rating.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

inline bool has_ladder(const Rules& mode) {
  return mode.rated && mode.fewest_seats == 2;
}

// A computer player on the ladder. No result changes its rating.
struct Anchor {
  std::string_view level;
  Rating rating;

  std::string name() const { return "bot-" + std::string(level); }
};
using Anchors = std::array<Anchor, 3>;

// Weakest first.
Anchors anchors(const Rules& mode);

struct Rival {
  Rating rating;
  bool is_anchor = false;
  bool met_last = false;
};

// Draws the position of the next opponent among rivals that include an anchor.
int choose_rival(const Rating& own, std::span<const Rival> rivals, Random& random);

}  // namespace naval::game
