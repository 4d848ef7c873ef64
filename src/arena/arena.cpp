#include "naval/arena/arena.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <atomic>
#include <cstdio>
#include <future>

#include "draw.hpp"
#include "naval/base/mutex.hpp"

namespace naval::arena {
namespace {

// A terminal gets one line that is written over, and a log gets a line now and then.
class ProgressBar {
 public:
  explicit ProgressBar(std::int64_t total) : total_(total) {}
  ~ProgressBar() {
    if (terminal_ && shown_) std::fputs("\r\x1b[K", stderr);
  }
  ProgressBar(const ProgressBar&) = delete;

  Millis pause() const { return Millis(terminal_ ? 200 : 10'000); }

  void show(std::int64_t done) {
    constexpr std::int64_t width = 30;
    std::string line =
        fmt::format("[{:-<{}}] {}/{}", std::string(width * done / total_, '#'), width, done, total_);
    if (done > 0) {
      const auto left = std::chrono::ceil<Seconds>((system_clock().now() - begun_) / done * (total_ - done));
      line += fmt::format("  -{}:{:02}", left.count() / 60, left.count() % 60);
    }
    std::fputs((terminal_ ? '\r' + line + "\x1b[K" : line + '\n').c_str(), stderr);
    shown_ = true;
  }

 private:
  const std::int64_t total_;
  const bool terminal_ = ::isatty(STDERR_FILENO) != 0;
  const Instant begun_ = system_clock().now();
  bool shown_ = false;
};

class Run {
 public:
  explicit Run(const Plan& plan)
      : plan_(plan), results_(static_cast<int>(plan.players.size()), plan.versus, plan.worst_kept) {}

  Results to_the_end() {
    std::vector<std::future<void>> jobs(std::min(plan_.series.jobs, plan_.series.games));
    for (auto& job : jobs) job = std::async(std::launch::async, [this] { work_or_stop_all(); });
    ProgressBar bar(plan_.series.games);
    for (auto& job : jobs) {
      while (job.wait_for(bar.pause()) == std::future_status::timeout) bar.show(rounds_ended());
      job.get();
    }
    const Lock lock(mutex_);
    return std::move(results_);
  }

 private:
  std::int64_t rounds_ended() {
    const Lock lock(mutex_);
    return results_.rounds;
  }

  void work_or_stop_all() {
    try {
      work();
    } catch (...) {
      next_ = plan_.series.games;
      throw;
    }
  }

  void work() {
    const auto host = plan_.make_host ? plan_.make_host() : nullptr;
    for (std::int64_t round = next_++; round < plan_.series.games; round = next_++) {
      const auto tables = draw_round(plan_, round);
      for (const TablePtr& table : tables) {
        if (!table->started()) host->play(table);
        if (plan_.stopped()) return;
        while (table->move_a_computer()) {
        }
      }
      const Lock lock(mutex_);
      results_.add(tables);
    }
    if (host) host->see_off();
  }

  const Plan& plan_;
  std::atomic<std::int64_t> next_ = 0;
  Mutex mutex_;
  Results results_ GUARDED_BY(mutex_);
};

}  // namespace

Results run(const Plan& plan) {
  return Run(plan).to_the_end();
}

}  // namespace naval::arena
