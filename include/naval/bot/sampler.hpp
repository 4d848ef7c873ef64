// The chance of each cell, from whole fleets drawn at random among those that fit all that is known.
#pragma once

#include "naval/base/random.hpp"
#include "naval/bot/knowledge.hpp"

namespace naval::bot {

// The fleets drawn so far. Most of those that fitted before a shot still do, so one who follows a match shot
// by shot need only draw as many as it ruled out.
class FleetSample {
 public:
  // Forgets those that do not fit, and draws more. Where sinkings are told, a hit needs a new sample.
  void fit(const Knowledge& known, int fleets, Random& random);
  CellMap odds(const Knowledge& known) const;

  struct Fleet {
    Bits cells;
    double weight;
  };

 private:
  std::vector<Fleet> fleets_;
};

// 0 for cells that were tried. The error shrinks with the square root of `fleets`, which also bounds the
// work.
CellMap sample_odds(const Knowledge& known, int fleets, Random& random);

// The first in reading order among equals.
game::Cell best_of(const CellMap& scores, game::CellSet among);

}  // namespace naval::bot
