// Goes through an ended match, and judges each shot by what its player knew then.
#pragma once

#include <vector>

#include "naval/game/event.hpp"
#include "naval/game/rules.hpp"

namespace naval::bot {

struct JudgedMove {
  game::Seat seat = 0;
  game::Cell cell;
  double chance = 0;  // of hitting, from 0 to 1
  game::Cell best;
  double best_chance = 0;

  bool operator==(const JudgedMove&) const = default;
};

struct Verdict {
  game::Seat seat = 0;
  int accuracy = 0;  // the chances taken, as a whole percentage of the best ones
  double luck = 0;   // the hits made, less the hits expected

  bool operator==(const Verdict&) const = default;
};

struct Analysis {
  std::vector<JudgedMove> moves;  // in the order played
  std::vector<Verdict> verdicts;  // by seat

  bool operator==(const Analysis&) const = default;
};

bool can_analyse(const game::Rules& mode);

// The same reports always give the same answer.
Analysis analyse(const game::Rules& mode, int seats, const game::Reports& reports);

}  // namespace naval::bot
