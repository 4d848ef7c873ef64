#include "arguments.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <iostream>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/player_reports.hpp"

namespace naval::admin {
namespace {

std::int64_t number_from(std::string_view of, const std::string& typed) {
  const auto id = parse_integer(trim(typed));
  if (!id || *id < 1) throw std::runtime_error(fmt::format("'{}' is not a {}'s number", excerpt(typed), of));
  return *id;
}

}  // namespace

std::string choice(std::string_view called, const std::string& typed,
                   const std::vector<std::string_view>& allowed) {
  std::string word = lower(trim(typed));
  if (std::ranges::count(allowed, word) > 0) return word;
  const std::vector<std::string> others(allowed.begin(), allowed.end() - 1);
  throw std::runtime_error(fmt::format("{} must be {}{}{}, not '{}'", called, join(others, ", "),
                                       others.empty() ? "" : " or ", allowed.back(), excerpt(typed)));
}

const game::Rules& mode_from(std::string_view called, const std::string& typed) {
  std::vector<std::string_view> names;
  for (const game::Rules& mode : game::modes()) names.push_back(mode.name);
  return *game::find_mode(choice(called, typed, names));
}

MatchId match_from(const std::string& typed) {
  return MatchId{number_from("match", typed)};
}

TournamentId tournament_from(const std::string& typed) {
  return TournamentId{number_from("tournament", typed)};
}

std::int64_t report_from(const std::string& typed) {
  return number_from("report", typed);
}

store::Order with_grounds(const Request& request, store::Order order) {
  order.reason = store::tidy_reason(request.reason);
  if (!request.report.empty()) order.report = report_from(request.report);
  if (request.duration.empty()) return order;
  const auto duration = store::parse_measure_duration(trim(request.duration));
  if (!duration) {
    throw std::runtime_error(
        fmt::format("--for must be a time from 1s to 3650d, such as 10m, 12h or 3d, not '{}'",
                    excerpt(request.duration)));
  }
  order.duration = *duration;
  return order;
}

std::string line_from_stdin() {
  std::string line;
  std::getline(std::cin, line);
  if (line.ends_with('\r')) line.pop_back();
  return std::string(trim(line));
}

void confirm(const Request& request, const std::string& question) {
  if (request.yes) return;
  fmt::print(stderr, "{} [y/N] ", question);
  const std::string answer = lower(line_from_stdin());
  if (answer != "y" && answer != "yes")
    throw std::runtime_error("nothing was deleted; answer y, or give --yes");
}

Period period_from(std::string_view called, const std::string& typed) {
  if (const auto period = parse_date(typed)) return *period;
  throw std::runtime_error(fmt::format("{} must be a date such as 2026-12-25 or 2026-12-25T18:30, not '{}'",
                                       called, excerpt(typed)));
}

store::Filter filter_from(const Request& request, store::Database& database) {
  store::Filter filter;
  if (!request.mode.empty()) filter.mode = &mode_from("--mode", request.mode);
  if (!request.player.empty()) filter.player = store::require_player(database, request.player).id;
  if (!request.state.empty())
    filter.state = choice("--state", request.state, {"playing", "finished", "aborted"});
  if (!request.kind.empty())
    filter.state = choice("--kind", request.kind, {"account", "program", "guest", "deleted"});
  if (request.programs) filter.among = game::Among::programs;
  if (!request.since.empty()) filter.since = period_from("--since", request.since).first;
  if (!request.until.empty()) filter.before = period_from("--until", request.until).next;
  if (!request.period.empty()) {
    if (!request.since.empty() || !request.until.empty())
      throw std::runtime_error("give either --period, or --since and --until");
    const auto season = parse_season(request.period, system_clock().timestamp());
    if (!season) {
      throw std::runtime_error(fmt::format(
          "--period must be week, month, last-week, last-month, all, or a month such as 2026-12, not '{}'",
          excerpt(request.period)));
    }
    filter.since = season->first;
    filter.before = season->next;
  }
  if (filter.since >= filter.before)
    throw std::runtime_error(fmt::format("--since {} is after --until {}", request.since, request.until));
  if (!request.limit.empty()) {
    const auto limit = parse_integer(trim(request.limit));
    if (!limit || *limit < 0)
      throw std::runtime_error("--limit must be a number, or 0 for all, not '" + excerpt(request.limit) +
                               "'");
    if (*limit > 0) filter.limit = *limit;
  }
  return filter;
}

}  // namespace naval::admin
