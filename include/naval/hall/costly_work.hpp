#pragma once

#include "naval/base/fair_pool.hpp"
#include "naval/hall/allowance.hpp"

namespace naval::hall {

// Work that anybody may ask for, and that takes a core for a while. Addresses take turns, and a classroom
// fits in the queue.
class CostlyWork {
 public:
  static constexpr int longest_queue_of_an_address = 128;
  // Past this, only an address that has nothing in it may join.
  static constexpr int longest_queue = 1024;

  CostlyWork(const Settings& settings, FairPool::Staff staff)
      : settings_(settings), what_(staff.name), pool_(staff) {}

  // Waits for the task, and throws as it did. With no room in the queue, or nothing left of an allowance that
  // it is to be taken from, throws Refusal (slow down) at once.
  void run(const Origin& origin, Allowance* allowance, std::function<void()> task);
  void stop() { pool_.stop(); }

 private:
  const Settings& settings_;
  const std::string_view what_;
  Mutex joining_;
  FairPool pool_;
};

}  // namespace naval::hall
