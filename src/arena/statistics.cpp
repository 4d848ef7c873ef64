#include "naval/arena/statistics.hpp"

#include <boost/math/distributions/binomial.hpp>
#include <boost/math/distributions/students_t.hpp>
#include <cmath>

namespace naval::arena {
namespace {

constexpr double each_tail = 0.025;

}  // namespace

void Sample::add(int value, std::int64_t times) {
  counts_[value] += times;
  size_ += times;
}

double Sample::mean() const {
  std::int64_t sum = 0;
  for (const auto& [value, count] : counts_) sum += value * count;
  return size_ == 0 ? NAN : static_cast<double>(sum) / static_cast<double>(size_);
}

double Sample::error() const {
  const double middle = mean();
  const auto size = static_cast<double>(size_);
  double squares = 0;
  for (const auto& [value, count] : counts_)
    squares += std::pow(value - middle, 2) * static_cast<double>(count);
  return size_ < 2 ? NAN : std::sqrt(squares / (size - 1) / size);
}

int Sample::percentile(int percent) const {
  std::int64_t so_far = 0;
  for (const auto& [value, count] : counts_) {
    so_far += count;
    if (100 * so_far >= percent * size_) return value;
  }
  return 0;
}

std::optional<Interval> Sample::interval() const {
  if (size_ < 2) return std::nullopt;
  const double margin =
      quantile(boost::math::students_t(static_cast<double>(size_ - 1)), 1 - each_tail) * error();
  return Interval{mean() - margin, mean() + margin};
}

Interval chance_interval(double successes, std::int64_t trials) {
  if (trials == 0) return {0, 1};
  using boost::math::binomial;
  return {binomial::find_lower_bound_on_p(static_cast<double>(trials), successes, each_tail),
          binomial::find_upper_bound_on_p(static_cast<double>(trials), successes, each_tail)};
}

}  // namespace naval::arena
