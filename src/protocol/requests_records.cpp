#include <array>

#include "commands.hpp"
#include "drawing.hpp"
#include "events.hpp"
#include "marks.hpp"
#include "modes.hpp"
#include "naval/base/text.hpp"
#include "requests_programs.hpp"
#include "season_requests.hpp"
#include "without_hall.hpp"

namespace naval::protocol {
namespace {

void draw_standings(Prose& prose, const std::vector<Record>& rows, Prose::Column whose) {
  prose.table({{msgid("heading", "#"), "rank"},
               std::move(whose),
               {msgid("heading", "rating"), {}, rating_text},
               {msgid("heading", "wins"), "wins"},
               {msgid("heading", "played"), "played"},
               {msgid("heading", "points"), "points"}},
              rows, msgid("No match between people counts here yet."));
}

Record standing_row(Record row, const store::Standing& standing, bool with_model, bool with_margin) {
  const auto& rating = standing.rating;
  if (rating) row.add({{"rating", rating->shown()}});
  if (rating && with_model) row.add({{"mu", Decimal{rating->mu, 6}}, {"sigma", Decimal{rating->sigma, 6}}});
  return row.add({{"wins", standing.wins},
                  {"played", standing.played},
                  {"points", standing.points},
                  {"margin", with_margin ? standing.margin() : std::nullopt},
                  {"bot", unless_empty(standing.bot_level)}});
}

game::Among take_among(Request& request) {
  return static_cast<game::Among>(
      request.arguments.choice_option("among", {"people", "programs"}).value_or(0));
}

Reply on_highscores(Request& request) {
  const game::Among among = take_among(request);
  request.arguments.finish();
  const auto draw = [](Prose& prose, const Reply& reply) { draw_high_scores(prose, reply.rows); };
  return ok({}, draw, high_score_rows(request.hall.records.high_scores(among), request.session.player_id()));
}

Reply on_top(Request& request) {
  const game::Among among = take_among(request);
  const store::Page page = request.arguments.page();
  const Period period = take_period(request);
  const auto chosen = request.arguments.choice_option("by", {"rating", "wins", "points"});
  const game::Rules& mode = request.arguments.mode();
  request.arguments.finish();
  if (mode.solitary()) {
    throw BadRequest(tr(request.language, "{mode} has high scores instead: type highscores.", mode.name),
                     tr(request.language, "That game has high scores instead."));
  }
  refuse_custom(request, mode);
  const auto usual = period.is_all_time() ? store::usual_measure(mode) : store::Measure::wins;
  const auto measure = chosen ? static_cast<store::Measure>(*chosen) : usual;
  if (!period.is_all_time()) return season_reply(request, {mode, period, measure, among}, page);
  Reply reply = ok({}, [](Prose& prose, const Reply& top) {
    draw_standings(prose, top.rows, {msgid("heading", "name"), "name"});
  });
  const bool of_programs = among == game::Among::programs;
  for (const auto& each : request.hall.records.top(request.session, mode, measure, page, among))
    reply.rows.push_back(standing_row({"standing", {{"rank", each.rank}, {"name", each.name}}}, each,
                                      of_programs, of_programs));
  return reply;
}

void tell_profile(Prose& prose, const Reply& reply) {
  prose.sentence("{name}, here since {date}.", prose.called(reply.end.text("name")),
                 for_people(reply.end["since"]));
  if (reply.end.has("best")) {
    prose.paragraph(tr_plural(prose.language, "Best solo: {count} shot.", "Best solo: {count} shots.",
                              reply.end.integer("best")));
  }
  const auto versus = std::ranges::find(reply.rows, "versus", &Record::kind);
  draw_standings(prose, {reply.rows.begin(), versus}, {msgid("heading", "game"), "mode"});
  if (versus == reply.rows.end()) return;
  prose.sentence("Against the computer:");
  prose.table({{msgid("heading", "game"), "mode"},
               {msgid("heading", "level"), "level"},
               {msgid("heading", "wins"), "wins"},
               {msgid("heading", "played"), "played"}},
              {versus, reply.rows.end()}, {});
}

Reply on_profile(Request& request) {
  const auto name = request.arguments.optional_word();
  request.arguments.finish();
  const auto profile = request.hall.records.profile(request.session, name);
  Reply reply =
      ok({{"name", profile.name}, {"since", profile.since}, {"best", profile.best_solo}}, tell_profile);
  for (const auto& each : profile.standings)
    reply.rows.push_back(standing_row({"standing", {{"mode", each.mode->name}, {"rank", each.rank}}}, each,
                                      true, profile.is_program));
  for (const auto& [mode, level, played, wins] : profile.versus)
    reply.rows.push_back({"versus", {{"mode", mode}, {"level", level}, {"played", played}, {"wins", wins}}});
  return reply;
}

std::string result_text(Language language, const Record& match) {
  const Texts players = marked_names(match, "players");
  if (!match.has("places")) return tr(language, "{players} (aborted)", for_people(players));
  const auto& places = get<Numbers>(match["places"]);
  if (places.size() == 1)
    return players.front() + ", " + shots_text(language, get<Numbers>(match["points"]).front());
  Texts placed;
  for (int place = 1; place <= std::ssize(places); ++place) {
    for (std::size_t seat = 0; seat < places.size(); ++seat) {
      if (places[seat] == place) placed.push_back(fmt::format("{}. {}", place, players[seat]));
    }
  }
  return join(placed, "  ");
}

void tell_history(Prose& prose, const Reply& reply) {
  const auto result = [&](const Record& match) { return result_text(prose.language, match); };
  prose.table({{msgid("heading", "match"), "match"},
               {msgid("heading", "date"), "at"},
               {msgid("heading", "game"), "mode"},
               {msgid("heading", "result"), {}, result}},
              reply.rows, msgid("No ended matches."));
}

Reply on_history(Request& request) {
  const store::Page page = request.arguments.page();
  const auto name = request.arguments.optional_word();
  request.arguments.finish();
  std::vector<Record> rows;
  for (const auto& match : request.hall.records.history(request.session, name, page)) {
    rows.push_back({"match",
                    {{"match", match.id},
                     {"mode", match.mode},
                     {"players", match.players},
                     {"places", unless_empty(match.places)},
                     {"points", match.points},
                     {"result", match.places.empty() ? "aborted" : "finished"},
                     {"at", match.at}}});
  }
  return ok({}, tell_history, std::move(rows));
}

Reply on_replay(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  request.arguments.finish();
  return replay_reply(request.hall.records.replay(request.session, match, code));
}

Reply on_analyse(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  request.arguments.finish();
  const auto lesson = request.hall.records.analyse(request.session, match, code);
  std::vector<Record> rows;
  rows.reserve(lesson.analysis.moves.size() + lesson.analysis.verdicts.size());
  for (const auto& move : lesson.analysis.moves) {
    rows.push_back({"move",
                    {{"seat", move.seat},
                     {"cell", game::to_text(move.cell)},
                     {"chance", Decimal{move.chance, 4}},
                     {"best", game::to_text(move.best)},
                     {"best_chance", Decimal{move.best_chance, 4}}}});
  }
  for (const auto& each : lesson.analysis.verdicts)
    rows.push_back(
        {"verdict", {{"seat", each.seat}, {"accuracy", each.accuracy}, {"luck", Decimal{each.luck, 2}}}});
  const auto tell = [players = lesson.players](Prose& prose, const Reply& reply) {
    for (const Record& row : reply.rows) {
      if (row.kind != "verdict") continue;
      prose.sentence("{name} took {accuracy}% of the best chances. Luck: {luck} hits.",
                     players.at(row.integer("seat")), row.integer("accuracy"),
                     fmt::format("{:+.1f}", get<Decimal>(row["luck"]).value));
    }
  };
  return ok({{"match", match}, {"code", unless_empty(lesson.code)}}, tell, std::move(rows));
}

constexpr auto record_commands = std::to_array<Command>({
    {"highscores", "[among=programs]", anyone, on_highscores, msgid("Shows the five best solo games."),
     "recordes scores"},
    {"top",
     "MODE [by=rating|wins|points] [period=week|month] [since=DATE] [until=DATE] [among=programs] [limit=N] "
     "[offset=N]",
     anyone, on_top,
     msgid("Shows the ranking of a game. With a period or dates, it counts only what was won then. A period "
           "may "
           "also be last-week, last-month or a month such as 2027-03. Days are in UTC, and weeks start on "
           "Monday."),
     "ranking leaderboard classificacao"},
    {"profile", "[NAME]", anyone, on_profile, msgid("Shows a player's standings, or yours."),
     "perfil stats whoami"},
    {"history", "[NAME] [limit=N] [offset=N]", anyone, on_history,
     msgid("Lists a player's ended matches, or yours."), "historico"},
    {"replay", "MATCH [CODE]", anyone, on_replay,
     msgid("Lists all that happened in a match. Until it ends, only what you may see."), "rever"},
    {"analyse", "MATCH [CODE]", anyone, on_analyse,
     msgid("For an ended solo or duel: each shot's chance, and the best cell that there was."),
     "analisar coach"},
});

}  // namespace

Reply replay_reply(const hall::Delivery& story) {
  Reply reply = ok({{"match", story.match},
                    {"code", unless_empty(story.scene->code)},
                    {"tournament", unless_empty(story.scene->tournament)}},
                   [scene = story.scene](Prose& prose, const Reply&) { draw_scene(prose, *scene); });
  for (const hall::Event* event : story.events) reply.rows.push_back(to_record(*event, story));
  return reply;
}

constinit const Topic records_topic{msgid("topic", "Records"), record_commands};

}  // namespace naval::protocol
