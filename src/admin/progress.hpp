#pragma once

#include <atomic>
#include <string>
#include <thread>

#include "naval/base/mutex.hpp"

namespace naval::admin {

// A line on standard error, if that is a terminal and the work is long. It is wiped when the work ends.
class Progress {
 public:
  // With an empty `work` it shows nothing. A `total` of 0 is unknown.
  explicit Progress(std::string work, std::int64_t total = 0);
  ~Progress();
  Progress(const Progress&) = delete;

  void set(std::int64_t done) { done_.store(done, std::memory_order_relaxed); }
  // A line of its own on standard error.
  void note(const std::string& line);

 private:
  void keep_showing();
  void wipe() REQUIRES(mutex_);

  const std::string work_;
  const std::int64_t total_;
  std::atomic<std::int64_t> done_ = 0;
  Mutex mutex_;
  Condition ended_;
  bool over_ GUARDED_BY(mutex_) = false;
  bool shown_ GUARDED_BY(mutex_) = false;
  std::thread thread_;
};

}  // namespace naval::admin
