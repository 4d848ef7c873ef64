// From samples to the figures that the trials print.
#pragma once

#include <string>
#include <utility>
#include <vector>

#include "naval/base/clock.hpp"

namespace naval::bench {

double seconds_since(Instant start);

// The value below which that share of `values` lies; 0 if there are none.
double quantile(std::vector<double> values, double share);

struct Range {
  explicit Range(const std::vector<double>& values)
      : median(quantile(values, 0.5)), least(quantile(values, 0)), most(quantile(values, 1)) {}
  double median, least, most;
};

// A table of figures, each beside its usual value and with their ratio.
void print_heading(std::string_view unit, std::string_view usual, std::string_view measured);
void print_ratio(std::string_view what, double usual, double measured, int decimals);

// How long some things took, each many times, under one condition.
class Timings {
 public:
  explicit Timings(std::string condition) : condition_(std::move(condition)) {}

  void time(const std::string& what, const auto& work) {
    const Instant start = system_clock().now();
    work();
    add(what, 1000 * seconds_since(start));
  }
  void add(const std::string& what, double milliseconds);
  // A table of the medians, beside those of the same things in `usual`, and their ratios.
  void print_against(const Timings& usual) const;
  double worst_ratio_against(const Timings& usual) const;

 private:
  using Row = std::pair<std::string, std::vector<double>>;
  double median(const std::string& what) const;

  std::string condition_;
  std::vector<Row> rows_;
};

}  // namespace naval::bench
