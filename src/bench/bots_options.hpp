#pragma once

#include <thread>

#include "naval/arena/arena.hpp"
#include "naval/bench/command.hpp"

namespace naval::bench {

// The options of a series of games, after `all`. It takes every core unless told.
inline std::vector<Option> series_options(arena::Series& series, std::vector<Option> all) {
  series.jobs = std::max(1U, std::thread::hardware_concurrency());
  all.insert(
      all.end(),
      {{"--games", "How many games to play for each figure", Option::Number{&series.games, 2, 10'000'000}},
       {"--seed", "The same seed plays the same games", Option::Number{&series.seed, 0, 1'000'000'000}},
       {"--threads", "How many games to play at once", Option::Number{&series.jobs, 1, 1024}}});
  return all;
}

}  // namespace naval::bench
