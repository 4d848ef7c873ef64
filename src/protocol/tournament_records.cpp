#include "tournament_records.hpp"

#include <algorithm>
#include <cmath>

#include "drawing.hpp"
#include "events.hpp"
#include "naval/base/text.hpp"
#include "naval/game/custom.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::protocol {
namespace {

// The latest rounds are shown, as far as the reply stays within what a connection may have waiting.
int first_round_shown(const store::TournamentFile& file) {
  constexpr std::size_t most_bytes = 768 << 10;
  constexpr std::size_t of_an_entrant = 140;
  constexpr std::size_t of_a_pairing = 70;
  constexpr std::size_t of_a_side = 10;
  std::size_t bytes = 0;
  for (const store::EntrantRecord& entrant : file.entrants)
    bytes += of_an_entrant + entrant.name.size() + entrant.label.size();
  for (auto pairing = file.progress.pairings.rbegin(); pairing != file.progress.pairings.rend(); ++pairing) {
    bytes += of_a_pairing;
    for (const tournament::Side& side : pairing->sides)
      bytes += (side.forfeited ? 2 : 1) * (of_a_side + file.entrants[side.entrant].name.size());
    if (bytes > most_bytes) return std::min(pairing->round + 1, file.record.round);
  }
  return 1;
}

Record entrant_row(const hall::Tournaments::Report& report, const tournament::Standing& standing,
                   PlayerId reader) {
  const store::EntrantRecord& entrant = report.file.entrants[standing.entrant];
  std::string_view state = report.here[standing.entrant] ? "here" : "away";
  if (!entrant.awaited) state = "forfeited";
  if (entrant.state != store::EntrantRecord::State::in) state = "withdrawn";
  const bool own = reader != PlayerId{} && entrant.player == reader;
  return {"entrant",
          {{"rank", standing.rank},
           {"name", entrant.name},
           {"score", score_of(standing.score)},
           {"wins", standing.wins},
           {"played", standing.played},
           {"forfeits", standing.forfeits},
           {"opponents", score_of(standing.opponents)},
           {"refusals", entrant.refusals},
           {"timeouts", entrant.timeouts},
           {"state", state},
           {"bot", unless_empty(entrant.bot_level)},
           {"label", unless_empty(entrant.label)},
           {"own", own ? true : Value()},
           {"removed", own && entrant.state == store::EntrantRecord::State::removed ? true : Value()}}};
}

Record pairing_row(const hall::Tournaments::Report& report, const tournament::Pairing& pairing, Instant now) {
  const store::TournamentFile& file = report.file;
  Texts players;
  Texts forfeited;
  Numbers wins;
  Numbers points;
  for (const tournament::Side& side : pairing.sides) {
    players.push_back(file.entrants[side.entrant].name);
    if (side.forfeited) forfeited.push_back(players.back());
    wins.push_back(side.wins);
    points.push_back(side.points);
  }
  Record row{"pairing",
             {{"round", pairing.round}, {"table", pairing.table}, {"players", players}, {"wins", wins}}};
  const std::string_view state = store::state_of(file, pairing);
  row.add({{"state", state}});
  if (state == "playing" || state == "starting") {
    const store::OpenGame& game = file.open_games.at(pairing.table);
    row.add({{"game", game.game}, {"match", game.match}});
  } else if (state == "waiting") {
    row.add({{"game", pairing.games + 1}});
    const auto until = report.waits.until.find(pairing.table);
    if (report.waits.round == pairing.round && until != report.waits.until.end())
      row.add({{"ms", hall::time_until(until->second, now)}});
  }
  return row.add({{"points", points}, {"forfeited", unless_empty(forfeited)}});
}

void draw_entrants(Prose& prose, const Record& end, const std::vector<Record>& entrants) {
  const auto note = [&](const Record& row) {
    const std::string state = row.text("state");
    if (state == "withdrawn") return tr(prose.language, msgid("entrant", "withdrew"));
    if (end.has("reason") || state == "here") return std::string();
    if (state == "forfeited") return tr(prose.language, msgid("entrant", "not waited for"));
    return store::is_slow(Seconds(end.integer("clock"))) ? ""
                                                         : tr(prose.language, msgid("entrant", "not here"));
  };
  std::vector<Prose::Column> columns{{msgid("heading", "#"), "rank"},
                                     {msgid("heading", "name"), "name"},
                                     {msgid("heading", "score"), "score"},
                                     {msgid("heading", "wins"), "wins"},
                                     {msgid("heading", "played"), "played"}};
  for (const Prose::Column& column : {Prose::Column{msgid("heading", "refused"), "refusals"},
                                      {msgid("heading", "timeouts"), "timeouts"},
                                      {msgid("heading", "label"), "label"}}) {
    const auto says_something = [&](const Record& row) {
      return row.has(column.key) && row.text(column.key) != "0";
    };
    if (std::ranges::any_of(entrants, says_something)) columns.push_back(column);
  }
  columns.push_back({msgid("heading", "state"), {}, note});
  prose.table(columns, entrants, msgid("Nobody has joined yet."));
}

void draw_round(Prose& prose, const Record& end, const std::vector<Record>& pairings) {
  const auto wins = [](const Record& row) { return to_text(row["wins"], "-"); };
  const auto standing = [&](const Record& row) {
    if (get<Texts>(row["players"]).size() == 1) return tr(prose.language, "bye");
    if (row.has("match")) return fmt::format("watch {} {}", row.text("match"), end.text("code"));
    if (row.text("state") == "waiting") return tr(prose.language, "waiting");
    return row.has("forfeited") ? tr(prose.language, "forfeit: {names}", for_people(row["forfeited"])) : "";
  };
  prose.line("");
  prose.sentence("Round {round}:", pairings.back().integer("round"));
  prose.table({{msgid("heading", "table"), "table"},
               {msgid("heading", "players"), "players"},
               {msgid("heading", "wins"), {}, wins},
               {msgid("heading", "state"), {}, standing}},
              pairings, {});
}

void draw_tournament(Prose& prose, const Reply& reply) {
  const Record& end = reply.end;
  prose.paragraph(fmt::format("{} ({}, {})", end.text("title"), end.text("format"), end.text("mode")));
  if (end.has("size")) {
    prose.sentence("For its rules, type modes custom {options}",
                   fmt::format("size={} fleet={} touch={} shots={} again={}", end.text("size"),
                               end.text("fleet"), end.text("touch"), end.text("shots"), end.text("again")));
  }
  tell_tournament_state(prose, end);
  std::vector<Record> entrants;
  std::vector<Record> pairings;
  for (const Record& row : reply.rows) {
    if (row.kind == "entrant") {
      entrants.push_back(row);
    } else if (row.integer("round") == reply.rows.back().integer("round")) {
      pairings.push_back(row);
    }
  }
  draw_entrants(prose, end, entrants);
  if (!pairings.empty()) draw_round(prose, end, pairings);
}

}  // namespace

Msgid tournament_state_phrase(std::string_view state) {
  if (state == "open") return msgid("tournament", "open");
  if (state == "playing") return msgid("tournament", "under way");
  if (state == "paused") return msgid("tournament", "paused");
  return state == "over" ? msgid("tournament", "over") : msgid("tournament", "cancelled");
}

void tell_tournament_state(Prose& prose, const Record& end) {
  const std::string state = end.text("state");
  const std::string ending = end.text("reason");
  if (state == "open" && end.has("ms")) {
    prose.sentence("It starts in {time}, once it has two entrants.",
                   time_text(prose.language, Millis(end.integer("ms"))));
  } else if (state == "open") {
    prose.sentence("It starts when {name} starts it.", prose.called(end.text("organiser")));
  } else if (ending.empty()) {
    prose.sentence("Round {round} of {rounds}: {state}.", end.integer("round"), end.integer("rounds"),
                   tr(prose.language, tournament_state_phrase(state)));
  } else if (ending == "too-few") {
    prose.sentence("It ended early: fewer than two entrants were left.");
  } else if (ending == "no-new-pairings") {
    prose.sentence("It ended early: another round would have repeated a pairing or a bye.");
  } else if (ending == "lapsed") {
    prose.sentence("It was cancelled after standing still for 14 days.");
  } else {
    const bool played_out = state == "over";
    prose.sentence(played_out ? msgid("The tournament is over.") : msgid("The tournament was cancelled."));
  }
}

Decimal score_of(double score) {
  Decimal shown{score, 3};
  for (auto digits = std::llround(score * 1000); shown.places > 0 && digits % 10 == 0; digits /= 10)
    --shown.places;
  return shown;
}

std::vector<Field> tournament_fields(const store::TournamentRecord& record, Timestamp now) {
  const bool open = record.state == store::TournamentRecord::State::open;
  const bool joinable =
      open || (!record.finished() && tournament::may_join(record.terms, std::max(record.round, 1)));
  // Before the start, as many as it would have now.
  const int rounds =
      open ? tournament::rounds_for(record.terms, std::max(record.entrants, tournament::fewest_entrants))
           : record.terms.rounds;
  Record row{
      {},
      {{"tournament", record.id},
       {"title", record.title},
       {"format", tournament::name_of(record.terms.format)},
       {"mode", record.mode},
       {"state", store::to_text(record.state)},
       {"round", record.round},
       {"rounds", rounds},
       {"games", record.terms.games},
       {"seats", record.terms.seats},
       {"clock", record.clock.count()},
       {"wait", record.wait.count()},
       {"organiser", record.organiser_name},
       {"entrants", record.entrants},
       {"join", joinable},
       {"start", record.starts_at},
       {"ms", open && record.starts_at ? to_value(std::max(Millis(0), *record.starts_at - now)) : Value()},
       {"code", unless_empty(record.code)},
       {"reason", unless_empty(record.ending)}}};
  if (!record.custom) return std::move(row.fields);
  // `rows` is taken, where a reply is one object with its rows.
  row.add({{"size", game::size_text(record.custom->grid)}}).add(custom_fields(record.custom));
  std::erase_if(row.fields, [](const Field& field) { return field.key == "rows" || field.key == "cols"; });
  return std::move(row.fields);
}

Reply tournament_report(const hall::Tournaments::Report& report, int round, const hall::Services& services,
                        PlayerId reader) {
  Reply reply = ok(tournament_fields(report.file.record, services.clock.timestamp()), draw_tournament);
  for (const tournament::Standing& standing : report.standings)
    reply.rows.push_back(entrant_row(report, standing, reader));
  const int first = first_round_shown(report.file);
  for (const tournament::Pairing& pairing : report.file.progress.pairings) {
    if (round == 0 ? pairing.round >= first : pairing.round == round)
      reply.rows.push_back(pairing_row(report, pairing, services.clock.now()));
  }
  return reply;
}

void draw_tournaments(Prose& prose, const Reply& reply) {
  const auto state = [&](const Record& row) {
    return tr(prose.language, tournament_state_phrase(row.text("state")));
  };
  prose.table({{msgid("heading", "#"), "tournament"},
               {msgid("heading", "format"), "format"},
               {msgid("heading", "game"), "mode"},
               {msgid("heading", "state"), {}, state},
               {msgid("heading", "players"), "entrants"},
               {msgid("heading", "title"), "title"}},
              reply.rows, msgid("No tournaments yet. To organise one, type help tournament."));
  if (!reply.rows.empty())
    prose.sentence("For more of one, type tournament show {tournament}.",
                   reply.rows.front().text("tournament"));
}

}  // namespace naval::protocol
