// A mutex that clang's -Wthread-safety understands, so that each guarded member can name its lock.
#pragma once

#include <chrono>
#include <condition_variable>
#include <mutex>

#ifdef __clang__
#define NAVAL_LOCKING(attribute) __attribute__((attribute))
#else
#define NAVAL_LOCKING(attribute)
#endif
#define GUARDED_BY(mutex) NAVAL_LOCKING(guarded_by(mutex))
#define REQUIRES(mutex) NAVAL_LOCKING(requires_capability(mutex))
#define EXCLUDES(mutex) NAVAL_LOCKING(locks_excluded(mutex))

namespace naval {

class NAVAL_LOCKING(capability("mutex")) Mutex {
 public:
  void lock() NAVAL_LOCKING(acquire_capability()) { native_.lock(); }
  void unlock() NAVAL_LOCKING(release_capability()) { native_.unlock(); }

 private:
  friend class Condition;
  friend class Unlock;
  std::mutex native_;
};

class NAVAL_LOCKING(scoped_lockable) Lock {
 public:
  explicit Lock(Mutex& mutex) NAVAL_LOCKING(acquire_capability(mutex)) : mutex_(mutex) { mutex.lock(); }
  ~Lock() NAVAL_LOCKING(release_capability()) { mutex_.unlock(); }
  Lock(const Lock&) = delete;
  Lock& operator=(const Lock&) = delete;

 private:
  Mutex& mutex_;
};

// Lets go of a held mutex for the rest of the scope. The analysis takes it as held throughout.
class Unlock {
 public:
  explicit Unlock(Mutex& mutex) REQUIRES(mutex) : mutex_(mutex) { mutex.native_.unlock(); }
  ~Unlock() { mutex_.native_.lock(); }
  Unlock(const Unlock&) = delete;
  Unlock& operator=(const Unlock&) = delete;

 private:
  Mutex& mutex_;
};

// Waits may end early, so call them in a loop.
class Condition {
 public:
  void wait(Mutex& mutex) REQUIRES(mutex) {
    std::unique_lock held(mutex.native_, std::adopt_lock);
    native_.wait(held);  // NOLINT(bugprone-spuriously-wake-up-functions)
    held.release();
  }
  void wait_for(Mutex& mutex, std::chrono::nanoseconds longest) REQUIRES(mutex) {
    std::unique_lock held(mutex.native_, std::adopt_lock);
    native_.wait_for(held, longest);  // NOLINT(bugprone-spuriously-wake-up-functions)
    held.release();
  }
  void notify_one() { native_.notify_one(); }
  void notify_all() { native_.notify_all(); }

 private:
  std::condition_variable native_;
};

}  // namespace naval
