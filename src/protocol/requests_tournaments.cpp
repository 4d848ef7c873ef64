#include <array>
#include <ctime>
#include <limits>

#include "commands.hpp"
#include "modes.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "requests_programs.hpp"
#include "tournament_records.hpp"

namespace naval::protocol {
namespace {

using tournament::Format;

constexpr int most_rounds = 100;
constexpr int usual_seats_in_a_heat = 6;
constexpr Seconds usual_tournament_clock{30};
constexpr Seconds usual_wait{120};
constexpr std::chrono::days longest_wait_for_an_entrant{1};
constexpr std::chrono::days latest_start{366};

TournamentId take_tournament(Request& request) {
  return TournamentId{request.arguments.integer("ID", 1, std::numeric_limits<std::int64_t>::max())};
}

// The last argument.
TournamentId take_only_tournament(Request& request) {
  const TournamentId id = take_tournament(request);
  request.arguments.finish();
  return id;
}

int take_count(Request& request, std::string_view key, int most) {
  return static_cast<int>(request.arguments.integer_option(key, 1, most).value_or(0));
}

// ISO 8601, with its time zone.
std::optional<Timestamp> parse_moment(std::string text) {
  if (const auto point = text.find('.'); point != std::string::npos)
    text.erase(point, text.find_first_not_of("0123456789", point + 1) - point);
  for (const char* format : {"%Y-%m-%dT%H:%M:%S%z", "%Y-%m-%dT%H:%M%z"}) {
    std::tm parts{};
    const char* rest = ::strptime(text.c_str(), format, &parts);
    if (rest == nullptr || *rest != '\0') continue;
    const std::tm typed = parts;
    const Seconds local(::timegm(&parts));
    if (parts.tm_mday == typed.tm_mday) return Timestamp(local - Seconds(typed.tm_gmtoff));
  }
  return std::nullopt;
}

std::optional<Timestamp> take_start(Request& request) {
  const auto typed = request.arguments.option("start");
  if (!typed) return std::nullopt;
  const Timestamp now = request.hall.services.clock.timestamp();
  const auto delay = parse_duration(*typed);
  const auto start = delay ? now + *delay : parse_moment(*typed);
  if (!start) {
    throw BadRequest(
        tr(request.language,
           "start must be like 2027-03-05T19:30-03:00 or 2027-03-05T22:30Z, or a delay like 10m."),
        tr(request.language, "'{word}' is not a time that can be chosen.", excerpt(*typed)));
  }
  // The present minute will do.
  if (*start < now - Seconds(60) || *start > now + latest_start)
    throw BadRequest(tr(request.language, "The start must be in the future, and within a year."));
  return start;
}

std::string required_option(Request& request, std::string_view key) {
  if (auto value = request.arguments.option(key); value && !value->empty()) return std::move(*value);
  throw BadRequest(tr(request.language, "{argument} is missing.", std::string(key) + '='),
                   tr(request.language, "Something was left blank."));
}

tournament::Terms take_terms(Request& request, const game::Rules& mode) {
  const Language language = request.language;
  const std::string typed = required_option(request, "format");
  const auto format = tournament::format_named(lower(typed));
  if (!format) {
    throw BadRequest(tr(language, "There is no format '{word}'. The formats are {formats}.", excerpt(typed),
                        "round-robin, swiss, knockout, heats"));
  }
  const bool heats = format == Format::heats;
  if (mode.solitary()) throw BadRequest(tr(language, "A game for one cannot be played in a tournament."));
  if (heats && mode.most_seats == 2)
    throw BadRequest(tr(language, "Heats need a game for more than two, and {mode} is for two.", mode.name));

  const int rounds = take_count(request, "rounds", most_rounds);
  if (rounds != 0 && !heats && format != Format::swiss)
    throw BadRequest(
        tr(language, "In this format, the number of rounds follows from the number of entrants."));
  const int games = std::max(1, take_count(request, "games", tournament::most_games));
  if (format == Format::knockout && games % 2 == 0)
    throw BadRequest(tr(language, "A knockout needs an odd number of games in each pairing."));
  const auto seats = request.arguments.integer_option("seats", 2, mode.most_seats);
  if (!heats && seats > 2) throw BadRequest(tr(language, "Only heats have more than two seats at a table."));
  return {*format, rounds, games,
          static_cast<int>(seats.value_or(heats ? std::min(mode.most_seats, usual_seats_in_a_heat) : 2))};
}

// The rest of the line. It may hold a `=`, but one that begins like an option is a mistyped option.
std::string take_free_text(Request& request, std::string_view what, const std::string& literal_end) {
  if (request.arguments.empty() && !literal_end.empty()) return literal_end;
  const std::string_view text = request.arguments.rest(what);
  const auto after_key = text.find_first_not_of("abcdefghijklmnopqrstuvwxyz");
  if (after_key != 0 && after_key != std::string_view::npos && text[after_key] == '=')
    Arguments(text, request.language).refuse_options();
  return std::string(text) + (literal_end.empty() ? "" : " -- " + literal_end);
}

std::string code_option(const Record& tournament) {
  return tournament.has("code") ? " code=" + tournament.text("code") : "";
}

Reply create_tournament(Request& request) {
  Arguments& arguments = request.arguments;
  const std::string literal_end = arguments.literal_end();
  const std::string mode_name = required_option(request, "mode");
  const game::RuleOptions options = take_rule_options(request.arguments);
  const game::Rules mode = rules_for(request, Arguments(mode_name, request.language).mode(), options);
  store::TournamentRecord wish{
      .terms = take_terms(request, mode),
      .mode = std::string(mode.name),
      .custom = game::if_custom(mode),
      .clock = arguments.duration_option("clock", Seconds(1), hall::longest_clock)
                   .value_or(usual_tournament_clock),
      .wait = arguments.duration_option("wait", Seconds(1), longest_wait_for_an_entrant).value_or(usual_wait),
      .starts_at = take_start(request)};
  const bool is_private = arguments.choice_option("private", {"no", "yes"}) == 1;
  wish.title = take_free_text(request, "TITLE", literal_end);
  const auto made = request.hall.tournaments.create(request.asker(), std::move(wish), is_private);
  return ok(tournament_fields(made, made.created_at), [](Prose& prose, const Reply& reply) {
    const std::string id = reply.end.text("tournament");
    prose.sentence("Entrants get in by typing: tournament join {tournament}", id + code_option(reply.end));
    if (!reply.end.has("start")) prose.sentence("When all are in, type tournament start {tournament}.", id);
  });
}

Reply join_tournament(Request& request) {
  const std::string literal_end = request.arguments.literal_end();
  const auto code = request.arguments.option("code");
  const TournamentId id = take_tournament(request);
  const std::string label =
      request.arguments.empty() ? literal_end : take_free_text(request, "LABEL", literal_end);
  request.hall.tournaments.join(request.session, id, code.value_or(""), label);
  return ok({{"tournament", id}}, [id](Prose& prose, const Reply&) {
    prose.sentence("You are in. Type compete {tournament}, and your matches will come to you.", number(id));
  });
}

constexpr Msgid told_left = msgid("You have withdrawn.");
constexpr Msgid told_started = msgid("It has started. To follow it, type tournament show {tournament}.");
constexpr Msgid told_paused = msgid("It is paused, until you type tournament resume {tournament}.");
constexpr Msgid told_resumed = msgid("The tournament goes on.");
constexpr Msgid told_cancelled = msgid("The tournament was cancelled.");

template <void (hall::Tournaments::*change)(hall::Session&, TournamentId), const Msgid& told>
Reply change_tournament(Request& request) {
  const TournamentId id = take_only_tournament(request);
  (request.hall.tournaments.*change)(request.session, id);
  return ok({{"tournament", id}}, [id](Prose& prose, const Reply&) { prose.sentence(told, number(id)); });
}

Reply enter_bot(Request& request) {
  const TournamentId id = take_tournament(request);
  const auto typed = request.arguments.word("LEVEL");
  request.arguments.finish();
  const auto level = bot::parse_level(typed);
  if (!level) throw BadRequest(tr(request.language, "There is no level '{word}'.", excerpt(typed)));
  return ok(
      {{"tournament", id}, {"name", request.hall.tournaments.add_bot(request.session, id, *level)}},
      [](Prose& prose, const Reply& reply) { prose.sentence("{name} is in.", reply.end.text("name")); });
}

Reply remove_entrant(Request& request) {
  const TournamentId id = take_tournament(request);
  const auto name = request.arguments.word("NAME");
  request.arguments.finish();
  return ok({{"tournament", id}, {"name", request.hall.tournaments.remove(request.session, id, name)}},
            [](Prose& prose, const Reply& reply) {
              prose.sentence("{name} is out, and cannot join again.", reply.end.text("name"));
            });
}

Reply show_tournament(Request& request) {
  const auto code = request.arguments.option("code");
  const int round = take_count(request, "round", most_rounds);
  const TournamentId id = take_only_tournament(request);
  const PlayerId reader = request.session.player_id();
  const auto report = request.hall.tournaments.show(request.session, id, code.value_or(""));
  Reply reply = tournament_report(report, round, request.hall.services, reader);
  const bool competing = request.hall.services.competitors.find(id, reader).session.get() == &request.session;
  reply.end.add(
      {{"competing", competing ? true : Value()}, {"removed", report.asker_removed ? true : Value()}});
  return reply;
}

void draw_tournament_games(Prose& prose, const Reply& reply, const std::string& code) {
  const auto way_in = [&](const Record& row) {
    return (row.text("state") == "playing" ? "watch " : "replay ") + row.text("match") +
           (code.empty() ? "" : ' ' + code);
  };
  prose.table({{msgid("heading", "type"), {}, way_in},
               {msgid("heading", "round"), "round"},
               {msgid("heading", "table"), "table"},
               {msgid("heading", "players"), "players"},
               {msgid("heading", "places"), "places"}},
              reply.rows, msgid("No game has started yet."));
}

Reply list_tournament_games(Request& request) {
  const auto code = request.arguments.option("code");
  const int round = take_count(request, "round", most_rounds);
  const int table = take_count(request, "table", tournament::most_entrants(Format::swiss));
  const store::Page page = request.arguments.page();
  const TournamentId id = take_only_tournament(request);
  Reply reply =
      ok({{"tournament", id}}, [code = excerpt(code.value_or(""))](Prose& prose, const Reply& games) {
        draw_tournament_games(prose, games, code);
      });
  for (const store::GameRecord& game :
       request.hall.tournaments.games(request.session, id, code.value_or(""), round, table, page)) {
    reply.rows.push_back({"game",
                          {{"match", game.match},
                           {"round", game.round},
                           {"table", game.table},
                           {"game", game.game},
                           {"state", game.state},
                           {"players", game.players},
                           {"places", unless_empty(game.places)},
                           {"void", game.is_void ? true : Value()}}});
  }
  return reply;
}

struct TournamentVerb {
  std::string_view name;
  std::string_view arguments;
  Reply (*handle)(Request&);
};

constexpr auto tournament_verbs = std::to_array<TournamentVerb>({
    {"create", "format=FORMAT mode=MODE [OPTION...] TITLE", create_tournament},
    {"join", "ID [code=CODE] [LABEL]", join_tournament},
    {"leave", "ID", change_tournament<&hall::Tournaments::leave, told_left>},
    {"start", "ID", change_tournament<&hall::Tournaments::start, told_started>},
    {"pause", "ID", change_tournament<&hall::Tournaments::pause, told_paused>},
    {"resume", "ID", change_tournament<&hall::Tournaments::resume, told_resumed>},
    {"cancel", "ID", change_tournament<&hall::Tournaments::cancel, told_cancelled>},
    {"bot", "ID easy|normal|hard", enter_bot},
    {"remove", "ID NAME", remove_entrant},
    {"show", "ID [code=CODE] [round=N]", show_tournament},
    {"games", "ID [code=CODE] [round=N] [table=N] [limit=N] [offset=N]", list_tournament_games},
});

Reply on_tournament(Request& request) {
  // A number alone is the commonest wish.
  if (request.arguments.begins_with_number()) return show_tournament(request);
  const auto typed = request.arguments.word("ACTION");
  const auto* verb = std::ranges::find(tournament_verbs, lower(typed), &TournamentVerb::name);
  if (verb == tournament_verbs.end())
    throw request.arguments.not_among(
        "ACTION",
        texts_of(tournament_verbs, [](const TournamentVerb& each) { return std::string(each.name); }), typed);
  try {
    return verb->handle(request);
  } catch (BadRequest& bad) {
    bad.usage = fmt::format("tournament {} {}", verb->name, verb->arguments);
    throw;
  }
}

Reply on_tournaments(Request& request) {
  const store::Page page = request.arguments.page();
  request.arguments.finish();
  Reply reply = ok({}, draw_tournaments);
  for (const auto& [record, entered] : request.hall.tournaments.list(request.session, page)) {
    reply.rows.push_back({"tournament", tournament_fields(record, request.hall.services.clock.timestamp())});
    reply.rows.back().add({{"entered", entered ? true : Value()}});
  }
  return reply;
}

Reply on_compete(Request& request) {
  const auto typed = request.arguments.word("ID");
  if (lower(typed) == "ladder") return compete_on_ladder(request);
  if (lower(typed) == "off") {
    request.hall.services.competitors.remove(request.session, request.asker()->id);
    return ok();
  }
  const TournamentId id{
      Arguments(typed, request.language).integer("ID", 1, std::numeric_limits<std::int64_t>::max())};
  const auto record = request.hall.tournaments.compete(request.asker(), id);
  return ok(tournament_fields(record, request.hall.services.clock.timestamp()),
            [](Prose& prose, const Reply& reply) {
              if (reply.end.has("reason")) return;
              tell_tournament_state(prose, reply.end);
              prose.sentence(
                  "Stay connected, and you will be seated at each of your matches. For the table, "
                  "type tournament show {tournament}.",
                  reply.end.text("tournament"));
            });
}

void tell_refusals(Prose& prose, const Reply& reply) {
  for (const Record& row : reply.rows) {
    prose.paragraph(fmt::format("{}: {}", row.text("name"),
                                row.has("line") ? row.text("line") : '(' + row.text("code") + ')'));
    if (row.has("text")) prose.paragraph("  " + row.text("text"));
  }
  if (reply.rows.empty()) prose.sentence("There is no refused line for you to see.");
}

Reply on_refusals(Request& request) {
  constexpr int longest_quoted = 500;  // so that a full table's lines fit in what a client may have waiting
  const MatchId match = request.arguments.match();
  request.arguments.finish();
  Reply reply = ok({{"match", match}}, tell_refusals);
  for (const auto& [player, name, seat, refused] : request.hall.refused_lines.of(request.session, match)) {
    reply.rows.push_back({"refusal",
                          {{"seat", seat},
                           {"name", name},
                           {"code", refused.error},
                           {"line", unless_empty(excerpt(refused.line, longest_quoted))},
                           {"text", unless_empty(refused.cause)},
                           {"at", refused.at}}});
  }
  return reply;
}

constexpr auto tournament_commands = std::to_array<Command>({
    {"tournaments", "[limit=N] [offset=N]", anyone, on_tournaments,
     msgid("Lists the public tournaments, and your own."), "torneios torneos"},
    {"tournament", "ACTION ...", anyone, on_tournament,
     msgid(
         "tournament show ID [code=CODE] [round=N]: the table and a round's pairings.\n"
         "tournament games ID [code=CODE] [round=N]: its matches, to watch or replay.\n"
         "tournament join ID [code=CODE] [LABEL]: enters you. Only the organiser sees the label.\n"
         "tournament leave ID: withdraws you, and forfeits your remaining games.\n"
         "tournament create format=FORMAT mode=MODE [OPTION...] TITLE: organises one.\n"
         "The formats are round-robin, swiss, knockout and heats. The options are rounds=N, games=N for each "
         "pairing, seats=N for heats, clock=TIME for a move, wait=TIME for an absent entrant, private=yes "
         "and "
         "start=TIME.\n"
         "The organiser can then type tournament start, pause, resume or cancel ID, tournament bot ID LEVEL, "
         "and "
         "tournament remove ID NAME."),
     "torneio torneo campeonato"},
    {"compete", "ID | compete ladder [MODE] | compete off", signed_in, on_compete,
     msgid("Seats you at your matches of that tournament as they come, while you stay connected."),
     "competir"},
    {"refusals", "MATCH", signed_in, on_refusals,
     msgid(
         "Shows your first 20 lines that were refused in a tournament's match. After its end, the organiser "
         "sees everybody's."),
     "recusas errors"},
});

}  // namespace

constinit const Topic tournaments_topic{msgid("topic", "Contests"), tournament_commands};

}  // namespace naval::protocol
