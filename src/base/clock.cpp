#include "naval/base/clock.hpp"

#include <fmt/chrono.h>

#include <array>

#include "naval/base/text.hpp"

namespace naval {

const Clock& system_clock() {
  static const Clock clock;
  return clock;
}

std::optional<Seconds> parse_duration(std::string_view text) {
  constexpr std::array<std::int64_t, 4> seconds_in{1, 60, 3600, 86400};
  const auto unit = text.empty() ? std::string_view::npos : std::string_view("smhd").find(lower(text).back());
  const bool has_unit = unit != std::string_view::npos;
  const auto count = parse_integer(text.substr(0, text.size() - (has_unit ? 1 : 0)));
  if (!count || *count < 0 || *count > INT32_MAX) return std::nullopt;
  return Seconds(*count * seconds_in.at(has_unit ? unit : 0));
}

std::string iso_time(Timestamp time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::floor<Seconds>(time).time_since_epoch().count()));
}

}  // namespace naval
