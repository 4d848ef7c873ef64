#pragma once

#include <exception>
#include <functional>
#include <utility>

#include "naval/base/mutex.hpp"

namespace naval {

// Called once when work that ran on another thread ends, with its exception if it failed.
using Done = std::function<void(std::exception_ptr)>;

// Lets a thread wait for a `Done`.
class Completion {
 public:
  Done callback() {
    return [this](std::exception_ptr failure) {
      const Lock lock(mutex_);
      failure_ = std::move(failure);
      done_ = true;
      changed_.notify_one();
    };
  }

  // Throws what the work threw.
  void wait() {
    const Lock lock(mutex_);
    while (!done_) changed_.wait(mutex_);
    if (failure_) std::rethrow_exception(std::exchange(failure_, nullptr));
  }

 private:
  Mutex mutex_;
  Condition changed_;
  bool done_ GUARDED_BY(mutex_) = false;
  std::exception_ptr failure_ GUARDED_BY(mutex_);
};

}  // namespace naval
