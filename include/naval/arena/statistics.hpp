#pragma once

#include <cstdint>
#include <map>
#include <optional>

namespace naval::arena {

// Of 95% confidence.
struct Interval {
  double low = 0;
  double high = 0;
};

// Whole numbers, kept as how often each came, so that no figure depends on their order.
class Sample {
 public:
  void add(int value, std::int64_t times = 1);

  std::int64_t size() const { return size_; }
  std::int64_t count(int value) const { return counts_.contains(value) ? counts_.at(value) : 0; }
  const std::map<int, std::int64_t>& counts() const { return counts_; }

  // These are NaN for too few values.
  double mean() const;
  double error() const;
  // The least value that this percentage does not exceed, or 0 if there is none.
  int percentile(int percent) const;
  // For the mean, by Student's t. None for fewer than two values.
  std::optional<Interval> interval() const;

 private:
  std::map<int, std::int64_t> counts_;
  std::int64_t size_ = 0;
};

// For a chance, by Clopper and Pearson, which never claims too much of a few games.
Interval chance_interval(double successes, std::int64_t trials);

}  // namespace naval::arena
