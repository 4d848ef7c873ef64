#include "naval/base/clock.hpp"

#include <fmt/chrono.h>

namespace naval {

const Clock& system_clock() {
  static const Clock clock;
  return clock;
}

std::string iso_time(Timestamp time) {
  return fmt::format("{:%FT%TZ}", fmt::gmtime(std::chrono::floor<Seconds>(time).time_since_epoch().count()));
}

}  // namespace naval
