#include "figures.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace naval::bench {

double seconds_since(Instant start) {
  return std::chrono::duration<double>(system_clock().now() - start).count();
}

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const double above = values[std::min(below + 1, values.size() - 1)];
  return values[below] + (place - static_cast<double>(below)) * (above - values[below]);
}

void Timings::add(const std::string& what, double milliseconds) {
  auto row = std::ranges::find(rows_, what, &Row::first);
  if (row == rows_.end()) row = rows_.insert(row, {what, {}});
  row->second.push_back(milliseconds);
}

void Timings::print_against(const Timings& usual) const {
  fmt::print("{:<18}{:>9}{:>9}{:>8}\n", "median ms", usual.condition_, condition_, "ratio");
  for (const auto& [what, times] : rows_) {
    const double base = quantile(std::ranges::find(usual.rows_, what, &Row::first)->second, 0.5);
    const double median = quantile(times, 0.5);
    fmt::print("{:<18}{:>9.3f}{:>9.3f}{:>8.2f}\n", what, base, median, median / base);
  }
}

}  // namespace naval::bench
