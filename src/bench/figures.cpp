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

void print_heading(std::string_view unit, std::string_view usual, std::string_view measured) {
  fmt::print("{:<18}{:>9}{:>9}{:>8}\n", unit, usual, measured, "ratio");
}

void print_ratio(std::string_view what, double usual, double measured, int decimals) {
  fmt::print("{:<18}{:>9.{}f}{:>9.{}f}{:>8.2f}\n", what, usual, decimals, measured, decimals,
             measured / usual);
}

void Timings::add(const std::string& what, double milliseconds) {
  auto row = std::ranges::find(rows_, what, &Row::first);
  if (row == rows_.end()) row = rows_.insert(row, {what, {}});
  row->second.push_back(milliseconds);
}

double Timings::median(const std::string& what) const {
  const auto row = std::ranges::find(rows_, what, &Row::first);
  return row == rows_.end() ? 0 : quantile(row->second, 0.5);
}

void Timings::print_against(const Timings& usual) const {
  print_heading("median ms", usual.condition_, condition_);
  for (const auto& [what, times] : rows_) print_ratio(what, usual.median(what), median(what), 3);
}

double Timings::worst_ratio_against(const Timings& usual) const {
  double worst = 0;
  for (const auto& [what, times] : rows_) worst = std::max(worst, median(what) / usual.median(what));
  return worst;
}

}  // namespace naval::bench
