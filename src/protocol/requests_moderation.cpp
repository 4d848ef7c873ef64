#include "requests_moderation.hpp"

#include <limits>

#include "naval/base/log.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

using OrderKind = store::Order::Kind;

constexpr std::int64_t highest_id = std::numeric_limits<std::int64_t>::max();

std::vector<Field> report_fields(const store::PlayerReport& report) {
  return {{"report", report.id},
          {"at", report.at},
          {"from", unless_empty(report.reporter)},
          {"name", report.name},
          {"nick", unless_empty(report.nick)},
          {"reason", report.reason},
          {"lines", report.lines},
          {"state", report.outcome.empty() ? "open" : "closed"},
          {"outcome", unless_empty(report.outcome)}};
}

Reply on_list_reports(Request& request) {
  const bool open = request.arguments.choice_option("state", {"open", "closed"}).value_or(0) == 0;
  const store::Page page = request.arguments.page();
  request.arguments.finish();
  const PlayerId reader = request.session.player_id();
  return request.hall.moderation.read_as_moderator(request.session, [&](store::Database& database) {
    Reply reply = ok({{"open", store::count_open_reports(database, reader)}});
    for (const auto& report : store::list_reports(database, reader, open, page))
      reply.rows.push_back({"report", report_fields(report)});
    return reply;
  });
}

Reply on_read_report(Request& request) {
  const std::int64_t id = request.arguments.integer("ID", 1, highest_id);
  request.arguments.finish();
  const PlayerId reader = request.session.player_id();
  return request.hall.moderation.read_as_moderator(request.session, [&](store::Database& database) {
    const store::PlayerReport report = store::require_report(database, reader, id);
    Reply reply = ok(report_fields(report));
    for (const auto& [match, name, text, at] : store::lines_of_report(database, reader, id))
      reply.rows.push_back({"said", {{"match", match}, {"name", name}, {"text", text}, {"at", at}}});
    if (const auto withheld = report.lines - std::ssize(reply.rows); withheld > 0)
      reply.end.add({{"withheld", withheld}});
    return reply;
  });
}

Record act_record(const store::Act& act) {
  return {"act",
          {{"id", act.id},
           {"at", act.at},
           {"by", unless_empty(act.moderator_name)},
           {"act", act.kind},
           {"name", unless_empty(act.name)},
           {"detail", unless_empty(act.detail)},
           {"reason", unless_empty(act.reason)},
           {"until", act.until},
           {"report", act.report == 0 ? Value() : act.report},
           {"in_force", act.in_force}}};
}

Reply on_read_log(Request& request) {
  const auto name = request.arguments.option("player");
  const bool in_force = request.arguments.choice_option("in_force", {"no", "yes"}) == 1;
  const store::Page page = request.arguments.page();
  request.arguments.finish();
  return request.hall.moderation.read_as_moderator(request.session, [&](store::Database& database) {
    const PlayerId player = name ? store::require_player(database, *name).id : PlayerId{};
    Reply reply = ok();
    if (store::is_moderator(database, player)) reply.end.add({{"protected", true}});
    for (const store::Act& act : store::list_acts(database, {player, in_force, true}, page))
      reply.rows.push_back(act_record(act));
    return reply;
  });
}

// It has no default, so that a slip cannot make a measure last for good.
Seconds duration_of_measure(Request& request) {
  const std::string typed = request.arguments.option("for").value_or("");
  if (lower(typed) == "ever") return {};
  const auto duration = store::parse_measure_duration(typed);
  if (duration) return *duration;
  throw BadRequest(tr(request.language, "Say for how long, as in for=10m, for=12h, for=3d or for=ever."),
                   tr(request.language, "Say for how long."));
}

Reply on_order(Request& request, OrderKind kind) {
  Arguments& arguments = request.arguments;
  store::Order order{.kind = kind, .by = request.session.player_id(), .reason = arguments.literal_end()};
  order.report = arguments.integer_option("report", 1, highest_id).value_or(0);
  if (kind == OrderKind::mute || kind == OrderKind::ban) order.duration = duration_of_measure(request);
  if (kind == OrderKind::dismiss) {
    order.report = arguments.integer("ID", 1, highest_id);
  } else if (kind == OrderKind::remove_score) {
    order.match = arguments.match();
  } else if (kind == OrderKind::cancel_tournament) {
    order.tournament = TournamentId{arguments.integer("ID", 1, highest_id)};
  } else {
    order.subject = arguments.word("NAME");
  }
  if (kind == OrderKind::rename) order.new_name = arguments.word("NAME");
  const bool needs_reason =
      kind != OrderKind::dismiss && kind != OrderKind::unmute && kind != OrderKind::unban;
  if (order.reason.empty() && (needs_reason || !arguments.empty())) order.reason = arguments.rest("REASON");
  arguments.finish();

  const store::Outcome outcome = request.hall.moderation.carry_out(order);
  log::info("a moderator's order",
            {{"by", request.session.player->name()}, {"order", to_text(kind)}, {"subject", outcome.name}});
  return ok({{"act", to_text(kind)}, {"name", outcome.name}, {"until", outcome.until}});
}

}  // namespace

Reply on_moderate(Request& request) {
  static constexpr std::array orders{OrderKind::dismiss,
                                     OrderKind::mute,
                                     OrderKind::unmute,
                                     OrderKind::ban,
                                     OrderKind::unban,
                                     OrderKind::rename,
                                     OrderKind::reset_standing,
                                     OrderKind::remove_score,
                                     OrderKind::cancel_tournament};
  // An order is about another player, whose lock it takes, so this one's is not kept.
  static_cast<void>(hall::Asker(request.session));
  // Each request asks again, where it counts. This is so that nobody else is told of a bad argument instead.
  request.hall.moderation.read_as_moderator(request.session, [](store::Database&) { return true; });
  const std::string verb = lower(request.arguments.word("VERB"));
  if (verb == "reports") return on_list_reports(request);
  if (verb == "report") return on_read_report(request);
  if (verb == "log") return on_read_log(request);
  const auto kind = store::parse_order_kind(verb);
  if (kind && std::ranges::count(orders, *kind) > 0) return on_order(request, *kind);
  throw BadRequest(tr(request.language,
                      "'{word}' is not something that a moderator does. Type help moderate.", excerpt(verb)),
                   tr(request.language, not_understood));
}

}  // namespace naval::protocol
