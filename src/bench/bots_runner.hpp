// Runs numbered games on several threads. A game's seed comes from its number, so that the results do not
// depend on how many threads there are.
#pragma once

#include <chrono>
#include <cstdint>
#include <functional>
#include <string_view>

#include "naval/base/random.hpp"
#include "naval/bench/command.hpp"

namespace naval::bench {

struct Series {
  std::int64_t games = 0;
  std::int64_t seed = 1;
  std::int64_t threads = all_cores();

  static std::int64_t all_cores();
  std::vector<Option> options_after(std::vector<Option> all);

  // Calls `play` once for each game, from any of the threads, and shows progress under `title`.
  void run(std::string_view title, const std::function<void(std::int64_t game, Random&)>& play) const;
};

struct Spread {
  double mean = 0;
  double standard_error = 0;
  double median = 0;
  double percentile_95 = 0;
};

Spread spread_of(std::vector<double> values);

// Processor time, which other work on the machine does not add to.
std::chrono::nanoseconds thread_time();

}  // namespace naval::bench
