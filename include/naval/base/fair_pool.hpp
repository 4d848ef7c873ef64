#pragma once

#include <map>
#include <string>

#include "naval/base/worker_pool.hpp"

namespace naval {

// The cores that this process may run on.
int usable_cores();

// Threads that several askers share. Each has only so many tasks begun or next in line, and the rest wait
// behind their own, so a newcomer waits for a few tasks of each asker and never for a whole backlog.
class FairPool {
 public:
  struct Staff {
    const char* name;
    int threads;
    int for_one;  // of them
    WorkerPool::Priority priority = WorkerPool::Priority::normal;
  };
  // Tasks that have not ended.
  struct Load {
    int own = 0;
    int all = 0;
  };

  explicit FairPool(Staff staff)
      : for_one_(staff.for_one), threads_(staff.name, staff.threads, staff.priority) {}
  ~FairPool() { stop(); }

  void post(const std::string& asker, std::function<void()> task, Done done);
  // Waits for the task, and throws as it did.
  void run(const std::string& asker, std::function<void()> task);
  Load load(const std::string& asker) const;

  // Lets running tasks end. Those that wait, and later ones, fail with Stopped.
  void stop();

 private:
  struct Job {
    std::function<void()> task;
    Done done;
  };
  struct Backlog {
    int begun = 0;
    std::deque<Job> waiting;
  };

  void begin(const std::string& asker, Job job);
  std::optional<Job> end_and_take_next(const std::string& asker);

  const int for_one_;
  mutable Mutex mutex_;
  std::map<std::string, Backlog> backlogs_ GUARDED_BY(mutex_);
  int jobs_ GUARDED_BY(mutex_) = 0;
  bool stopped_ GUARDED_BY(mutex_) = false;
  WorkerPool threads_;
};

}  // namespace naval
