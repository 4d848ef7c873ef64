#include "bots_runner.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <cmath>
#include <ctime>
#include <future>
#include <numeric>
#include <thread>

namespace naval::bench {

std::int64_t Series::all_cores() {
  return std::max(1U, std::thread::hardware_concurrency());
}

std::vector<Option> Series::options_after(std::vector<Option> all) {
  all.insert(all.end(),
             {{"--games", "How many games to play for each figure", Option::Number{&games, 2, 10'000'000}},
              {"--seed", "The same seed plays the same games", Option::Number{&seed, 0, 1'000'000'000}},
              {"--threads", "How many games to play at once", Option::Number{&threads, 1, 1024}}});
  return all;
}

void Series::run(std::string_view title, const std::function<void(std::int64_t, Random&)>& play) const {
  std::atomic<std::int64_t> next = 0;
  const auto work = [&] {
    for (std::int64_t game = next++; game < games; game = next++) {
      SeededRandom random(SeededRandom((static_cast<std::uint64_t>(seed) << 32) + game).next());
      play(game, random);
    }
  };
  std::vector<std::future<void>> workers(threads);
  for (auto& worker : workers) worker = std::async(std::launch::async, work);

  // A terminal gets one line that is written over, and a log gets a line now and then.
  const bool terminal = isatty(STDERR_FILENO) != 0;
  const std::chrono::milliseconds between_reports(terminal ? 200 : 10'000);
  for (auto& worker : workers) {
    while (worker.wait_for(between_reports) == std::future_status::timeout) {
      fmt::print(stderr, "{}: {} of {} games{}", title, std::min(next.load(), games), games,
                 terminal ? '\r' : '\n');
    }
    worker.get();
  }
  if (terminal) fmt::print(stderr, "\x1b[K");
}

Spread spread_of(std::vector<double> values) {
  std::ranges::sort(values);
  const auto size = static_cast<double>(values.size());
  const double mean = std::accumulate(values.begin(), values.end(), 0.0) / size;
  double squares = 0;
  for (const double value : values) squares += (value - mean) * (value - mean);
  const auto percentile = [&](std::size_t percent) { return values[(values.size() * percent - 1) / 100]; };
  return {mean, std::sqrt(squares / (size - 1) / size), percentile(50), percentile(95)};
}

std::chrono::nanoseconds thread_time() {
  timespec now{};
  clock_gettime(CLOCK_THREAD_CPUTIME_ID, &now);
  return std::chrono::seconds(now.tv_sec) + std::chrono::nanoseconds(now.tv_nsec);
}

}  // namespace naval::bench
