// Stretches of the calendar, as people type them. They are in UTC, unless the text ends in an offset.
#pragma once

#include "naval/base/clock.hpp"

namespace naval {

struct Period {
  Timestamp first = Timestamp::min();
  Timestamp next = Timestamp::max();  // after its end

  bool is_all_time() const { return first == Timestamp::min() && next == Timestamp::max(); }
};

// The day, minute or second that a date names, as in 2026-12-25 and 2026-12-25T18:30-03:00.
std::optional<Period> parse_date(std::string_view text);

// One of week, month, last-week, last-month and all, or a month such as 2026-12. A week starts on Monday.
std::optional<Period> parse_season(std::string_view text, Timestamp now);

}  // namespace naval
