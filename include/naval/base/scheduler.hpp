#pragma once

#include <cstdint>
#include <functional>
#include <map>
#include <thread>
#include <utility>

#include "naval/base/clock.hpp"
#include "naval/base/mutex.hpp"

namespace naval {

// Runs tasks at their time, all on one thread: a task must never wait for the disk or think for long.
class Scheduler {
 public:
  using Timer = std::pair<Instant, std::uint64_t>;

  explicit Scheduler(const Clock& clock);
  ~Scheduler() { stop(); }

  Timer at(Instant when, std::function<void()> task);
  Timer after(Millis delay, std::function<void()> task) { return at(clock_.now() + delay, std::move(task)); }

  // A task that is already running still runs to its end.
  void cancel(const Timer& timer);

  // Drops what is waiting, and all that is scheduled later.
  void stop();

 private:
  void run();
  std::function<void()> next_task();

  const Clock& clock_;
  Mutex mutex_;
  Condition changed_;
  std::map<Timer, std::function<void()>> tasks_ GUARDED_BY(mutex_);
  std::uint64_t scheduled_ GUARDED_BY(mutex_) = 0;
  bool stopped_ GUARDED_BY(mutex_) = false;
  std::thread thread_;
};

}  // namespace naval
