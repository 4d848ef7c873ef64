#include <array>

#include "commands.hpp"
#include "drawing.hpp"
#include "naval/base/text.hpp"
#include "wire.hpp"

namespace naval::protocol {
namespace {

using Table = std::vector<std::vector<std::string>>;

std::string or_dash(std::optional<int> value) {
  return value ? std::to_string(*value) : "-";
}

std::optional<int> shown_rating(const store::Standing& standing) {
  return standing.rating ? std::optional(standing.rating->shown()) : std::nullopt;
}

void draw_standings(Lines& lines, const std::vector<store::Standing>& standings, bool by_name) {
  Table table;
  for (const auto& standing : standings) {
    table.push_back({or_dash(standing.rank), by_name ? standing.name : std::string(standing.mode->name),
                     or_dash(shown_rating(standing)), std::to_string(standing.wins),
                     std::to_string(standing.played), std::to_string(standing.points)});
  }
  lines.table(
      {{"#", "#"},
       by_name ? Phrase{"name", "nome"} : Phrase{"game", "jogo"},
       {"rating", "classificação"},
       {"wins", "vitórias"},
       {"played", "partidas"},
       {"points", "pontos"}},
      std::move(table),
      {"No match between people counts here yet.", "Ainda nenhuma partida entre pessoas conta aqui."});
}

void on_highscores(Request& request) {
  request.arguments.finish();
  const auto table = request.hall.records.high_scores();
  for (const auto& score : table) {
    request.lines.row("highscore")
        .add("rank", score.rank)
        .add("name", score.name)
        .add("shots", score.shots)
        .add("at", iso_time(score.at))
        .add("match", score.match);
  }
  draw_high_scores(request.lines, table);
  request.ok();
}

void on_top(Request& request) {
  const store::Page page = request.arguments.page();
  const auto chosen = request.arguments.choice_option("by", {"rating", "wins", "points"});
  const game::Rules& mode = request.arguments.mode();
  request.arguments.finish();
  if (mode.solitary()) {
    throw BadRequest(phrase(request.lines.language(), "{} has high scores instead: type highscores.",
                            "{} tem recordes: digite highscores.", mode.name));
  }
  const auto standings = request.hall.records.top(
      mode, chosen ? static_cast<store::Measure>(*chosen) : store::usual_measure(mode), page);
  for (const auto& standing : standings) {
    request.lines.row("standing")
        .add("rank", standing.rank)
        .add("name", standing.name)
        .add("rating", shown_rating(standing))
        .add("wins", standing.wins)
        .add("played", standing.played)
        .add("points", standing.points);
  }
  draw_standings(request.lines, standings, true);
  request.ok();
}

void on_profile(Request& request) {
  const auto name = request.arguments.optional_word();
  request.arguments.finish();
  const auto profile = request.hall.records.profile(request.session, name);
  for (const auto& standing : profile.standings) {
    auto fields = request.lines.row("standing")
                      .add("mode", standing.mode->name)
                      .add("rank", standing.rank)
                      .add("rating", shown_rating(standing));
    if (standing.rating)
      fields.decimal("mu", standing.rating->mu, 6).decimal("sigma", standing.rating->sigma, 6);
    fields.add("wins", standing.wins).add("played", standing.played).add("points", standing.points);
  }
  request.lines.say("{}, here since {}.", "{}, por aqui desde {}.", profile.name,
                    iso_time(profile.since).substr(0, 10));
  if (profile.best_solo)
    request.lines.say("Best solo: {} shots.", "Melhor solo: {} tiros.", *profile.best_solo);
  draw_standings(request.lines, profile.standings, false);
  request.ok().add("name", profile.name).add("since", iso_time(profile.since)).add("best", profile.best_solo);
}

std::string outcome_text(const Lines& lines, const store::PastMatch& match) {
  if (match.places.empty())
    return join(match.players, ", ") + lines.in_language({" (aborted)", " (anulada)"});
  if (match.places.size() == 1)
    return match.players.front() + ", " + shots_text(lines.language(), match.points.front());
  std::vector<std::string> placed;
  for (int place = 1; place <= std::ssize(match.places); ++place) {
    for (std::size_t seat = 0; seat < match.places.size(); ++seat) {
      if (match.places[seat] == place) placed.push_back(fmt::format("{}. {}", place, match.players[seat]));
    }
  }
  return join(placed, "  ");
}

void on_history(Request& request) {
  const store::Page page = request.arguments.page();
  const auto name = request.arguments.optional_word();
  request.arguments.finish();
  Table table;
  for (const auto& match : request.hall.records.history(request.session, name, page)) {
    request.lines.row("match")
        .add("match", match.id)
        .add("mode", match.mode)
        .add("players", join(match.players))
        .add_unless_empty("places", join(match.places))
        .add("points", join(match.points))
        .add("result", match.places.empty() ? "aborted" : "finished")
        .add("at", iso_time(match.at));
    table.push_back({std::to_string(number(match.id)), iso_time(match.at).substr(0, 10), match.mode,
                     outcome_text(request.lines, match)});
  }
  request.lines.table({{"match", "partida"}, {"date", "data"}, {"game", "jogo"}, {"result", "resultado"}},
                      std::move(table), {"No ended matches.", "Nenhuma partida terminada."});
  request.ok();
}

void on_replay(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  request.arguments.finish();
  request.hall.records.replay(request.session, match, code, [&](const hall::Delivery& story) {
    write_events(request.lines, "= ", story);
    if (request.lines.drawing()) draw_scene(request.lines, *story.scene);
    request.ok().add("match", match).add_unless_empty("code", story.scene->code);
    request.reply_now();
  });
}

void on_analyse(Request& request) {
  const MatchId match = request.arguments.match();
  const auto code = request.arguments.optional_word();
  request.arguments.finish();
  const auto lesson = request.hall.records.analyse(request.session, match, code);
  for (const auto& move : lesson.analysis.moves) {
    request.lines.row("move")
        .add("seat", move.seat)
        .add("cell", game::to_text(move.cell))
        .decimal("chance", move.chance, 4)
        .add("best", game::to_text(move.best))
        .decimal("best_chance", move.best_chance, 4);
  }
  for (const auto& verdict : lesson.analysis.verdicts) {
    request.lines.row("verdict")
        .add("seat", verdict.seat)
        .add("accuracy", verdict.accuracy)
        .decimal("luck", verdict.luck, 2);
  }
  for (const auto& verdict : lesson.analysis.verdicts) {
    request.lines.say("{} took {}% of the best chances. Luck: {:+.1f} hits.",
                      "{} aproveitou {}% das melhores chances. Sorte: {:+.1f} acertos.",
                      lesson.players.at(verdict.seat), verdict.accuracy, verdict.luck);
  }
  request.ok().add("match", match).add_unless_empty("code", lesson.code);
}

constexpr auto record_commands = std::to_array<Command>({
    {"highscores",
     "highscores",
     Command::Rights::anyone,
     {"Shows the five best solo games.", "Mostra os cinco melhores jogos de solo."},
     on_highscores,
     "recordes scores"},
    {"top",
     "top MODE [by=rating|wins|points] [limit=N] [offset=N]",
     Command::Rights::anyone,
     {"Shows the ranking of a game.", "Mostra a classificação de um jogo."},
     on_top,
     "ranking leaderboard classificacao"},
    {"profile",
     "profile [NAME]",
     Command::Rights::anyone,
     {"Shows a player's standings, or yours.", "Mostra os resultados de alguém, ou os seus."},
     on_profile,
     "perfil stats whoami"},
    {"history",
     "history [NAME] [limit=N] [offset=N]",
     Command::Rights::anyone,
     {"Lists a player's ended matches, or yours.", "Lista as partidas terminadas de alguém, ou as suas."},
     on_history,
     "historico"},
    {"replay",
     "replay MATCH [CODE]",
     Command::Rights::anyone,
     {"Lists all that happened in a match. Until it ends, only what you may see.",
      "Lista tudo o que aconteceu numa partida. Até ela acabar, só o que você pode ver."},
     on_replay,
     "rever"},
    {"analyse",
     "analyse MATCH [CODE]",
     Command::Rights::anyone,
     {"For an ended solo or duel: each shot's chance, and the best cell that there was.",
      "Para um solo ou duel terminado: a chance de cada tiro, e a melhor casa que havia."},
     on_analyse,
     "analisar coach"},
});

}  // namespace

constinit const Topic records_topic{{"Records", "Registros"}, record_commands};

}  // namespace naval::protocol
