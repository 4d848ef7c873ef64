// What the process counts, and Prometheus's text format for it. Any thread may count.
#pragma once

#include <array>
#include <atomic>
#include <chrono>
#include <cstdint>
#include <map>
#include <string>
#include <string_view>
#include <vector>

#include "naval/base/mutex.hpp"

namespace naval::metrics {

using Counter = std::atomic<std::int64_t>;

// A counter for each value of a label. The values are the program's own words, never a user's.
class Counters {
 public:
  using Values = std::map<std::string, std::int64_t, std::less<>>;

  void add(std::string_view label);
  Values values() const;

 private:
  mutable Mutex mutex_;
  Values values_ GUARDED_BY(mutex_);
};

class Histogram {
 public:
  using Start = std::chrono::steady_clock::time_point;
  static constexpr std::array bounds{0.0001, 0.00025, 0.0005, 0.001, 0.0025, 0.005, 0.01,
                                     0.025,  0.05,    0.1,    0.25,  1.0,    5.0};

  static Start start() { return std::chrono::steady_clock::now(); }
  void add_time_since(Start start);

 private:
  friend class Page;
  std::array<Counter, bounds.size() + 1> buckets_{};
  Counter nanoseconds_ = 0;
};

struct Counts {
  Counter connections = 0;
  Counters turned_away;
  Counter moves = 0;
  Counters matches_ended;
  Counters refusals;
  Histogram commit_time;
  Histogram request_time;
};

Counts& counts();

class Page {
 public:
  // `type` is counter or gauge. Its samples follow.
  void family(std::string_view name, std::string_view type, std::string_view help);
  // `labels` is as in mode="duel".
  void sample(std::int64_t value, std::string_view labels = {});

  void single(std::string_view name, std::string_view type, std::string_view help, std::int64_t value);
  // Those `expected` are there from 0: Prometheus sees no increase in a series' first sample.
  void counters(std::string_view name, std::string_view help, std::string_view label, const Counters& all,
                const std::vector<std::string_view>& expected);
  void histogram(std::string_view name, std::string_view help, const Histogram& times);

  const std::string& text() const { return text_; }

 private:
  std::string family_;
  std::string text_;
};

}  // namespace naval::metrics
