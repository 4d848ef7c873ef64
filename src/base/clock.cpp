#include "naval/base/clock.hpp"

#include <array>
#include <ctime>

namespace naval {

const Clock& system_clock() {
  static const Clock clock;
  return clock;
}

std::string iso_time(Timestamp time) {
  const std::time_t seconds = std::chrono::floor<Seconds>(time).time_since_epoch().count();
  std::tm parts{};
  gmtime_r(&seconds, &parts);
  std::array<char, 40> text{};
  return {text.data(), std::strftime(text.data(), text.size(), "%Y-%m-%dT%H:%M:%SZ", &parts)};
}

}  // namespace naval
