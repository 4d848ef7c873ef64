#include "naval/base/scheduler.hpp"

#include <pthread.h>

#include <algorithm>

#include "naval/base/log.hpp"

namespace naval {

Scheduler::Scheduler(const Clock& clock) : clock_(clock), thread_([this] { run(); }) {}

Scheduler::Timer Scheduler::at(Instant when, std::function<void()> task) {
  const Lock lock(mutex_);
  const Timer timer{when, ++scheduled_};
  if (stopped_) return timer;
  const auto added = tasks_.emplace(timer, std::move(task)).first;
  if (added == tasks_.begin()) changed_.notify_one();
  return timer;
}

void Scheduler::cancel(const Timer& timer) {
  const Lock lock(mutex_);
  tasks_.erase(timer);
}

void Scheduler::stop() {
  decltype(tasks_) dropped;
  {
    const Lock lock(mutex_);
    stopped_ = true;
    dropped.swap(tasks_);
    changed_.notify_one();
  }
  if (thread_.joinable()) thread_.join();
}

std::function<void()> Scheduler::next_task() {
  const Lock lock(mutex_);
  while (!stopped_) {
    if (tasks_.empty()) {
      changed_.wait(mutex_);
    } else if (const auto left = tasks_.begin()->first.first - clock_.now(); left.count() > 0) {
      changed_.wait_for(mutex_, clock_.sleep_for(left));
    } else {
      return std::move(tasks_.extract(tasks_.begin()).mapped());
    }
  }
  return {};
}

void Scheduler::run() {
  pthread_setname_np(pthread_self(), "timers");
  while (const auto task = next_task()) {
    try {
      task();
    } catch (const std::exception& failure) {
      log::error("a timer failed", {{"cause", failure.what()}});
    }
  }
}

}  // namespace naval
