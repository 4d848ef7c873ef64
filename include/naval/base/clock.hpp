#pragma once

#include <chrono>
#include <optional>
#include <string>
#include <string_view>

namespace naval {

using Millis = std::chrono::milliseconds;
using Seconds = std::chrono::seconds;
using Instant = std::chrono::steady_clock::time_point;  // for deadlines
using Timestamp = std::chrono::sys_time<Millis>;        // for records

// The system's clocks. Tests derive one that they move themselves.
class Clock {
 public:
  virtual ~Clock() = default;
  virtual Instant now() const { return std::chrono::steady_clock::now(); }
  virtual Timestamp timestamp() const { return std::chrono::floor<Millis>(std::chrono::system_clock::now()); }
  // How long a thread may sleep before it looks again whether that much time has passed.
  virtual Instant::duration sleep_for(Instant::duration wanted) const { return wanted; }
};

const Clock& system_clock();

// Seconds, or a whole number of them with its unit, as in 90s, 10m, 12h and 3d.
std::optional<Seconds> parse_duration(std::string_view text);

// As in 2026-12-25T04:41:00Z.
std::string iso_time(Timestamp time);

}  // namespace naval
