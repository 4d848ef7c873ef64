#pragma once

#include <deque>
#include <functional>
#include <optional>
#include <stdexcept>
#include <thread>
#include <type_traits>
#include <vector>

#include "naval/base/completion.hpp"
#include "naval/base/mutex.hpp"

namespace naval {

// Work that was turned down because the program is ending.
struct Stopped : std::runtime_error {
  Stopped() : std::runtime_error("the server is stopping") {}
};

// A few threads that take tasks in order. It bounds what costly work can use of the machine, and keeps
// that work off the connections' small stacks.
class WorkerPool {
 public:
  enum class Priority { normal, low };

  WorkerPool(const char* name, int threads, Priority priority = Priority::normal);
  ~WorkerPool() { stop(); }

  // Without `done`, a failure is logged.
  void post(std::function<void()> task, Done done = {});

  // Like `post`, but wakes no thread until `work_off`.
  void pile_up(std::function<void()> task);
  // Returns once each task has a thread, or after the longest wait.
  void work_off(std::chrono::milliseconds longest);

  // Waits for the task, and returns or throws as it did.
  template <typename Task>
  std::invoke_result_t<Task> run(Task task) {
    Completion completion;
    if constexpr (std::is_void_v<std::invoke_result_t<Task>>) {
      post(std::ref(task), completion.callback());
      completion.wait();
    } else {
      std::optional<std::invoke_result_t<Task>> result;
      post([&] { result.emplace(task()); }, completion.callback());
      completion.wait();
      return std::move(*result);
    }
  }

  // Lets running tasks end. Those that wait, and later ones, fail with Stopped.
  void stop();

 private:
  struct Job {
    std::function<void()> task;
    Done done;
  };

  void work();
  std::optional<Job> next_job();

  Mutex mutex_;
  Condition changed_;
  Condition emptied_;
  std::deque<Job> jobs_ GUARDED_BY(mutex_);
  bool stopped_ GUARDED_BY(mutex_) = false;
  std::vector<std::thread> threads_;
};

}  // namespace naval
