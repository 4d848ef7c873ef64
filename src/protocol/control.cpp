#include "naval/protocol/control.hpp"

#include <unistd.h>

#include "naval/base/logfmt.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

FieldWriter control_line(std::string& answer, std::string_view mark) {
  if (!answer.empty()) answer += '\n';
  answer += mark;
  return FieldWriter(answer);
}

std::string control_error(std::string_view text) {
  std::string line;
  control_line(line, "err").add("text", text).end_line();
  return line;
}

void control_status(std::string& answer, const hall::Administration& administration,
                    const GateControls& gate) {
  for (const game::Rules& mode : game::modes()) {
    control_line(answer, "=").add("mode", mode.name).add("open", administration.census(mode.name).open);
  }
  control_line(answer, "ok")
      .add("version", NAVAL_VERSION)
      .add("pid", ::getpid())
      .add("uptime", administration.uptime().count())
      .add("storing", administration.can_store() ? "yes" : "no")
      .add("connections", gate.connections())
      .add("players", administration.players_online());
}

void control_who(std::string& answer, const hall::Administration& administration, PlayerId after) {
  constexpr std::size_t rows_that_fit_an_outbox = 2000;
  for (const auto& visitor : administration.visitors(after, rows_that_fit_an_outbox)) {
    control_line(answer, "=")
        .add("id", number(visitor.id))
        .add("name", visitor.name)
        .add("kind", visitor.program ? "program" : (visitor.account ? "account" : "guest"))
        .add("address", visitor.address)
        .add("presence", visitor.playing ? "playing" : "online")
        .add("match", visitor.match == MatchId{} ? std::nullopt : std::optional(visitor.match));
  }
  control_line(answer, "ok");
}

void control_order(std::string& answer, store::Order::Kind kind, const Fields& fields,
                   std::vector<store::Newcomer> newcomers, hall::Administration& administration,
                   const GateControls& gate) {
  const store::Outcome outcome =
      administration.carry_out({.kind = kind,
                                .subject = std::string(fields.text("subject")),
                                .password_hash = std::string(fields.text("hash")),
                                .match = MatchId{fields.integer("match").value_or(0)},
                                .before = Timestamp(Millis(fields.integer("before").value_or(0))),
                                .newcomers = std::move(newcomers),
                                .tournament = TournamentId{fields.integer("tournament").value_or(0)},
                                .new_name = std::string(fields.text("new-name")),
                                .reason = std::string(fields.text("reason")),
                                .duration = Seconds(fields.integer("for").value_or(0)),
                                .report = fields.integer("report").value_or(0)});
  if (kind == store::Order::Kind::ban_address || kind == store::Order::Kind::unban_address)
    gate.reload_bans();
  control_line(answer, "ok")
      .add("name", outcome.name)
      .add("detail", outcome.detail)
      .add("until", outcome.until.value_or(Timestamp()).time_since_epoch().count())
      .add("pruned", outcome.pruned)
      .add("up-to", outcome.pruned_up_to);
}

std::string control_answer(std::string_view line, std::vector<store::Newcomer>& newcomers,
                           hall::Administration& administration, const GateControls& gate) {
  const std::string_view word = take_word(line);
  const Fields fields(line);
  std::string answer;
  if (word == "status") {
    control_status(answer, administration, gate);
  } else if (word == "who") {
    control_who(answer, administration, PlayerId{fields.integer("after").value_or(0)});
  } else if (word == "kick") {
    control_line(answer, "ok").add("name", administration.kick(fields.text("subject")));
  } else if (word == "announce") {
    control_line(answer, "ok").add("told", administration.announce(std::string(fields.text("text"))));
  } else if (word == "wipe") {
    administration.wipe();
    control_line(answer, "ok");
  } else if (word == "newcomer") {
    newcomers.push_back({std::string(fields.text("name")), std::string(fields.text("hash")),
                         std::string(fields.text("label"))});
    control_line(answer, "ok");
  } else if (const auto kind = store::parse_order_kind(word)) {
    control_order(answer, *kind, fields, std::exchange(newcomers, {}), administration, gate);
  } else {
    return control_error("this server, version " NAVAL_VERSION ", does not know the order '" + excerpt(word) +
                         "'");
  }
  return answer + '\n';
}

}  // namespace

void serve_control(net::LineStream& stream, hall::Administration& administration, const GateControls& gate) {
  // A roster is too long for one line, so it comes ahead of its order.
  std::vector<store::Newcomer> newcomers;
  while (const auto line = stream.read_line()) {
    try {
      stream.send(control_answer(*line, newcomers, administration, gate));
    } catch (const std::exception& failure) {
      stream.send(control_error(failure.what()));
    }
  }
}

std::string control_farewell(net::Farewell why) {
  if (why == net::Farewell::shutdown) return control_error("the server is stopping");
  return control_error(why == net::Farewell::too_long ? "that is too long for an order"
                                                      : "the server has no room for another connection");
}

}  // namespace naval::protocol
