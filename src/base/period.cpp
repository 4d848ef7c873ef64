#include "naval/base/period.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval {
namespace {

// Takes pieces from the front of a date. Once one is missing, it stays `failed`.
struct DateReader {
  bool take(std::string_view any_of) {
    if (rest.empty() || any_of.find(rest.front()) == std::string_view::npos) return false;
    rest.remove_prefix(1);
    return true;
  }
  void expect(std::string_view any_of) { failed |= !take(any_of); }
  int number(std::size_t fewest_digits, std::size_t most_digits, int most) {
    const std::size_t digits = std::min({rest.find_first_not_of("0123456789"), rest.size(), most_digits});
    const auto value = parse_integer(rest.substr(0, digits)).value_or(0);
    rest.remove_prefix(digits);
    failed |= digits < fewest_digits || value > most;
    return static_cast<int>(value);
  }

  std::string_view rest;
  bool failed = false;
};

Period whole_month(std::chrono::year_month month) {
  return {std::chrono::sys_days(month / 1), std::chrono::sys_days((month + std::chrono::months(1)) / 1)};
}

}  // namespace

// The year comes first or not at all: 01/02/2026 is two different days to different people.
std::optional<Period> parse_date(std::string_view text) {
  namespace time = std::chrono;
  const std::string typed = lower(trim(text));
  DateReader reader{typed};
  const time::year year(reader.number(4, 4, 9999));
  reader.expect("-/");
  const time::month month(reader.number(1, 2, 12));
  reader.expect("-/");
  const time::year_month_day day(year, month, time::day(reader.number(1, 2, 31)));
  if (!day.ok()) return std::nullopt;
  Timestamp first = time::sys_days(day);
  Millis length = time::days(1);
  if (reader.take("t ")) {
    first += time::hours(reader.number(1, 2, 23));
    reader.expect(":");
    first += time::minutes(reader.number(2, 2, 59));
    length = time::minutes(1);
    if (reader.take(":")) {
      first += Seconds(reader.number(2, 2, 59));
      length = Seconds(1);
      if (reader.take(".")) reader.number(1, 9, 999'999'999);
    }
    reader.take(" ");
  }
  const int sign = reader.rest.starts_with('-') ? -1 : 1;
  if (!reader.take("z") && reader.take("+-")) {
    first -= sign * time::hours(reader.number(2, 2, 14));
    if (reader.take(":") || !reader.rest.empty()) first -= sign * time::minutes(reader.number(2, 2, 59));
  }
  if (reader.failed || !reader.rest.empty()) return std::nullopt;
  return Period{first, first + length};
}

std::optional<Period> parse_season(std::string_view text, Timestamp now) {
  namespace time = std::chrono;
  std::string name = lower(trim(text));
  if (name == "all") return Period();
  if (const auto first = parse_date(name + "-01");
      first && name.size() <= std::string_view("2026-12").size()) {
    now = first->first;
    name = "month";
  }
  const int back = name.starts_with("last-") ? 1 : 0;
  if (back == 1 || name.starts_with("this-")) name.erase(0, name.find('-') + 1);
  const time::sys_days today = time::floor<time::days>(now);
  const time::year_month_day date(today);
  if (name == "month") return whole_month(date.year() / date.month() - time::months(back));
  if (name != "week") return std::nullopt;
  const time::sys_days monday = today - (time::weekday(today) - time::Monday) - time::weeks(back);
  return Period{monday, monday + time::weeks(1)};
}

}  // namespace naval
