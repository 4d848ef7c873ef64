#include "season_requests.hpp"

#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

std::optional<Period> take_date(Request& request, std::string_view key) {
  const auto typed = request.arguments.option(key);
  if (!typed) return std::nullopt;
  if (const auto date = parse_date(*typed)) return date;
  throw BadRequest(tr(request.language, "{argument} must be a date such as 2027-03-05, not '{word}'.", key,
                      excerpt(*typed)),
                   tr(request.language, "'{word}' is not a time that can be chosen.", excerpt(*typed)));
}

void draw_season(Prose& prose, const Reply& reply) {
  prose.paragraph(period_text(prose.language, reply.end) + " (UTC)");
  prose.table({{msgid("heading", "#"), "rank"},
               {msgid("heading", "name"), "name"},
               {msgid("heading", "rating"), {}, change_text},
               {msgid("heading", "wins"), "wins"},
               {msgid("heading", "played"), "played"},
               {msgid("heading", "points"), "points"}},
              reply.rows, msgid("No match counts in this period."));
}

}  // namespace

Period take_period(Request& request) {
  const Language language = request.language;
  const auto named = request.arguments.option("period");
  const auto since = take_date(request, "since");
  const auto until = take_date(request, "until");
  if (named && (since || until)) throw BadRequest(tr(language, "Give either a period or dates."));
  if (named) {
    if (const auto season = parse_season(*named, request.hall.services.clock.timestamp())) return *season;
    throw BadRequest(tr(language,
                        "period must be week, month, last-week, last-month, all, or a month such as 2027-03, "
                        "not '{word}'.",
                        excerpt(*named)),
                     tr(language, "'{word}' is not a time that can be chosen.", excerpt(*named)));
  }
  const Period period{since.value_or(Period()).first, until.value_or(Period()).next};
  if (period.first >= period.next) throw BadRequest(tr(language, "The period ends before it begins."));
  return period;
}

Reply season_reply(Request& request, const store::Season& season, store::Page page) {
  const auto [first, next] = season.period;
  Reply reply = ok({{"since", first == Period().first ? Value() : first},
                    {"until", next == Period().next ? Value() : to_value(next - Seconds(1))}},
                   draw_season);
  for (const store::SeasonStanding& each : request.hall.records.season(request.session, season, page)) {
    reply.rows.push_back({"standing",
                          {{"rank", each.rank},
                           {"name", each.name},
                           {"change", each.change},
                           {"wins", each.wins},
                           {"played", each.played},
                           {"points", each.points}}});
  }
  return reply;
}

std::string period_text(Language language, const Record& end) {
  // A day at which the period begins or ends needs no time.
  const auto moment = [&](std::string_view key, std::string_view whole_day) {
    const std::string time = end.text(key);
    return time.ends_with(whole_day) ? time.substr(0, 10) : time.substr(0, 10) + ' ' + time.substr(11, 5);
  };
  const std::string since = end.has("since") ? moment("since", "00:00:00Z") : "";
  const std::string until = end.has("until") ? moment("until", "23:59:59Z") : "";
  if (until.empty()) return since.empty() ? "" : tr(language, "Since {date}", since);
  return since.empty() ? tr(language, "Until {date}", until) : since + " – " + until;
}

std::string change_text(const Record& row) {
  return row.has("change") ? fmt::format("{:+}", row.integer("change")) : for_people({});
}

}  // namespace naval::protocol
