// Each player's results against one computer player.
#pragma once

#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

struct Versus {
  std::string mode;
  std::string level;
  int played = 0;
  int wins = 0;
};

// By mode, and then from the easiest.
std::vector<Versus> versus_of(Database& database, PlayerId player);
// Adds an ended match to its player's sums, if it is of this kind. With -1, takes it out again.
void count_versus(Database& database, MatchId match, int times = 1);

}  // namespace naval::store
