#include "naval/base/metrics.hpp"

#include <fmt/core.h>

#include <algorithm>

namespace naval::metrics {

void Counters::add(std::string_view label) {
  const Lock lock(mutex_);
  ++values_[std::string(label)];
}

Counters::Values Counters::values() const {
  const Lock lock(mutex_);
  return values_;
}

void Histogram::add_time_since(Start start) {
  const std::chrono::nanoseconds taken = std::chrono::steady_clock::now() - start;
  ++buckets_.at(std::ranges::lower_bound(bounds, std::chrono::duration<double>(taken).count()) -
                bounds.begin());
  nanoseconds_ += taken.count();
}

Counts& counts() {
  // Never destroyed, since a connection's thread may still count while the process exits.
  static Counts& all = *new Counts;
  return all;
}

void Page::family(std::string_view name, std::string_view type, std::string_view help) {
  family_ = name;
  text_ += fmt::format("# HELP {0} {1}\n# TYPE {0} {2}\n", name, help, type);
}

void Page::sample(std::int64_t value, std::string_view labels) {
  text_ += labels.empty() ? fmt::format("{} {}\n", family_, value)
                          : fmt::format("{}{{{}}} {}\n", family_, labels, value);
}

void Page::single(std::string_view name, std::string_view type, std::string_view help, std::int64_t value) {
  family(name, type, help);
  sample(value);
}

void Page::counters(std::string_view name, std::string_view help, std::string_view label, const Counters& all,
                    const std::vector<std::string_view>& expected) {
  family(name, "counter", help);
  Counters::Values values = all.values();
  for (const std::string_view labelled : expected) values.emplace(labelled, 0);
  for (const auto& [labelled, value] : values) sample(value, fmt::format("{}=\"{}\"", label, labelled));
}

void Page::histogram(std::string_view name, std::string_view help, const Histogram& times) {
  family(name, "histogram", help);
  std::int64_t count = 0;
  for (std::size_t bucket = 0; bucket < times.buckets_.size(); ++bucket) {
    count += times.buckets_[bucket];
    const bool last = bucket == Histogram::bounds.size();
    text_ += fmt::format("{}_bucket{{le=\"{}\"}} {}\n", name,
                         last ? "+Inf" : fmt::format("{}", Histogram::bounds[bucket]), count);
  }
  text_ +=
      fmt::format("{0}_sum {1}\n{0}_count {2}\n", name, static_cast<double>(times.nanoseconds_) / 1e9, count);
}

}  // namespace naval::metrics
