#include "naval/base/worker_pool.hpp"

#include <pthread.h>
#include <sys/resource.h>
#include <unistd.h>

#include "naval/base/log.hpp"

namespace naval {

WorkerPool::WorkerPool(const char* name, int threads, Priority priority) {
  for (int started = 0; started < threads; ++started) {
    threads_.emplace_back([this, name, priority] {
      pthread_setname_np(pthread_self(), name);
      // On Linux each thread has a nice value of its own.
      if (priority == Priority::low) ::setpriority(PRIO_PROCESS, ::gettid(), 10);
      work();
    });
  }
}

void WorkerPool::post(std::function<void()> task, Done done) {
  {
    const Lock lock(mutex_);
    if (!stopped_) {
      jobs_.push_back({std::move(task), std::move(done)});
      changed_.notify_one();
      return;
    }
  }
  if (done) done(std::make_exception_ptr(Stopped()));
}

void WorkerPool::pile_up(std::function<void()> task) {
  const Lock lock(mutex_);
  if (!stopped_) jobs_.push_back({std::move(task)});
}

void WorkerPool::work_off(std::chrono::milliseconds longest) {
  const Lock lock(mutex_);
  if (jobs_.size() == 1) changed_.notify_one();
  if (jobs_.size() <= 1) return;
  changed_.notify_all();
  emptied_.wait_for(mutex_, longest);
}

void WorkerPool::stop() {
  std::deque<Job> dropped;
  {
    const Lock lock(mutex_);
    stopped_ = true;
    dropped.swap(jobs_);
    changed_.notify_all();
  }
  for (const Job& job : dropped) {
    if (job.done) job.done(std::make_exception_ptr(Stopped()));
  }
  for (std::thread& thread : threads_) thread.join();
  threads_.clear();
}

std::optional<WorkerPool::Job> WorkerPool::next_job() {
  const Lock lock(mutex_);
  while (jobs_.empty() && !stopped_) changed_.wait(mutex_);
  if (stopped_) return std::nullopt;
  Job job = std::move(jobs_.front());
  jobs_.pop_front();
  if (jobs_.empty()) emptied_.notify_all();
  return job;
}

void WorkerPool::work() {
  while (auto job = next_job()) {
    std::exception_ptr failure;
    try {
      job->task();
    } catch (const Stopped&) {
      failure = std::current_exception();
    } catch (const std::exception& cause) {
      failure = std::current_exception();
      if (!job->done) log::error("background work failed", {{"cause", cause.what()}});
    }
    if (job->done) job->done(std::move(failure));
  }
}

}  // namespace naval
