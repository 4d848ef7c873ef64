#include "naval/base/fair_pool.hpp"

#include <sched.h>

#include <algorithm>

namespace naval {

int usable_cores() {
  cpu_set_t cores{};
  ::sched_getaffinity(0, sizeof cores, &cores);
  return std::max(1, CPU_COUNT(&cores));
}

void FairPool::post(const std::string& asker, std::function<void()> task, Done done) {
  {
    const Lock lock(mutex_);
    ++jobs_;
    Backlog& backlog = backlogs_[asker];
    if (backlog.begun >= for_one_ && !stopped_)
      return backlog.waiting.push_back({std::move(task), std::move(done)});
    ++backlog.begun;
  }
  begin(asker, {std::move(task), std::move(done)});
}

void FairPool::run(const std::string& asker, std::function<void()> task) {
  Completion completion;
  post(asker, std::move(task), completion.callback());
  completion.wait();
}

FairPool::Load FairPool::load(const std::string& asker) const {
  const Lock lock(mutex_);
  const auto found = backlogs_.find(asker);
  if (found == backlogs_.end()) return {0, jobs_};
  return {found->second.begun + static_cast<int>(found->second.waiting.size()), jobs_};
}

void FairPool::begin(const std::string& asker, Job job) {
  threads_.post(std::move(job.task), [this, asker, done = std::move(job.done)](std::exception_ptr failure) {
    if (auto next = end_and_take_next(asker)) begin(asker, std::move(*next));
    done(std::move(failure));
  });
}

std::optional<FairPool::Job> FairPool::end_and_take_next(const std::string& asker) {
  const Lock lock(mutex_);
  --jobs_;
  Backlog& backlog = backlogs_.at(asker);
  if (backlog.waiting.empty()) {
    if (--backlog.begun == 0) backlogs_.erase(asker);
    return std::nullopt;
  }
  Job next = std::move(backlog.waiting.front());
  backlog.waiting.pop_front();
  return next;
}

void FairPool::stop() {
  std::vector<Job> dropped;
  {
    const Lock lock(mutex_);
    stopped_ = true;
    for (auto& [asker, backlog] : backlogs_) {
      for (Job& job : std::exchange(backlog.waiting, {})) dropped.push_back(std::move(job));
    }
  }
  for (const Job& job : dropped) job.done(std::make_exception_ptr(Stopped()));
  threads_.stop();
}

}  // namespace naval
