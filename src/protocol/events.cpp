#include "events.hpp"

#include <array>

#include "measures.hpp"
#include "tournament_records.hpp"

namespace naval::protocol {
namespace {

template <typename Enum, typename... Names>
std::string_view name_among(Enum value, Names... names) {
  return std::array<std::string_view, sizeof...(names)>{names...}.at(static_cast<std::size_t>(value));
}

class EventRecorder {
 public:
  EventRecorder(const hall::Delivery& delivery, Language language)
      : delivery_(delivery), language_(language) {}

  Record operator()(const game::Dealt& dealt) {
    return of_match("fleet", {{"seat", dealt.seat}, {"ships", texts_of(dealt.ships, game::ship_text)}});
  }
  Record operator()(const game::Turn& turn) {
    return of_match("turn", {{"seat", turn.seat}, {"ms", delivery_.time_left}, {"shots", turn.shots}});
  }
  Record operator()(const game::Round& round) {
    return of_match("round",
                    {{"round", round.number}, {"ms", delivery_.time_left}, {"points", round.points}});
  }
  Record operator()(const game::Shot& shot) {
    return of_match("shot", {{"seat", shot.seat},
                             {"cell", game::to_text(shot.cell)},
                             {"result", game::to_text(shot.result)},
                             {"points", shot.points},
                             {"target", unless_empty(shot.targets)},
                             {"ship", unless_empty(game::ship_text(shot.ship))}});
  }
  Record operator()(const game::Damage& damage) {
    return of_match("damage", {{"seat", damage.seat}, {"cell", game::to_text(damage.cell)}});
  }
  Record operator()(const game::Passed& passed) { return of_match("passed", {{"seat", passed.seat}}); }
  Record operator()(const game::Out& out) {
    return of_match("out", {{"seat", out.seat},
                            {"reason", game::to_text(out.reason)},
                            {"points", out.points},
                            {"wrecks", unless_empty(texts_of(out.wrecks, game::ship_text))}});
  }
  Record operator()(const hall::Revealed& end) {
    const hall::Counted counted = end.over.aborted() ? hall::Counted::no : end.counted;
    return of_match(
        "over",
        {{"result", end.over.aborted() ? "aborted" : "finished"},
         {"places", unless_empty(end.over.places)},
         {"points", end.over.points},
         {"salt", end.salt},
         {"fleets", game::fleets_text(end.over.layout)},
         {"bombs", texts_of(end.over.layout.bombs, [](game::Cell bomb) { return game::to_text(bomb); })},
         {"counted", counted == hall::Counted::yes ? Value() : false},
         {"reason", counted == hall::Counted::unplayed ? "unplayed" : Value()}});
  }
  Record operator()(const hall::Seated& seated) {
    return of_match("seated",
                    {{"seat", seated.seat}, {"name", seated.name}, {"nick", unless_empty(seated.nick)}});
  }
  Record operator()(const hall::Left& left) {
    const auto reason = name_among(left.reason, "left", "away", "not-ready", "unseated");
    return of_match("left", {{"seat", left.seat}, {"name", left.name}, {"reason", reason}});
  }
  Record operator()(const hall::Ready& ready) { return of_match("ready", {{"seat", ready.seat}}); }
  Record operator()(const hall::Changed& terms) {
    return of_match("changed",
                    {{"seats", terms.seats}, {"seat", delivery_.seat}, {"clock", terms.clock.count()}})
        .add(rules_fields(terms.rules, terms.seats));
  }
  Record operator()(const hall::Starting&) { return of_match("starting", {{"ms", delivery_.time_left}}); }
  Record operator()(const hall::Closed&) { return of_match("closed", {}); }
  Record operator()(const hall::Started& started) {
    return of_match("started", {{"mode", started.rules.name}})
        .add(rules_fields(started.rules, static_cast<int>(started.players.size())))
        .add({{"players", started.players},
              {"seat", delivery_.seat},
              {"clock", started.clock.count()},
              {"rated", started.rated},
              {"commit", started.commitment}});
  }
  Record operator()(const hall::Away& away) { return of_match("away", {{"seat", away.seat}}); }
  Record operator()(const hall::Back& back) { return of_match("back", {{"seat", back.seat}}); }
  Record operator()(const hall::Renamed& renamed) {
    return of_match("renamed",
                    {{"seat", renamed.seat}, {"name", renamed.name}, {"nick", unless_empty(renamed.nick)}});
  }
  Record operator()(const hall::Said& said) {
    return of_match("said", {{"name", said.name}, {"nick", unless_empty(said.nick)}, {"text", said.text}});
  }
  Record operator()(const store::NewHighScore& score) {
    const Value sign = score.wants_name ? true : Value();
    return of_match("highscore", {{"rank", score.rank}, {"shots", score.shots}, {"sign", sign}});
  }
  Record operator()(const hall::Rated& rated) {
    const store::RatingChange& now = rated.rating;
    return of_match("rating", {{"mode", rated.mode}, {"rating", now.rating}, {"change", now.change}});
  }
  Record operator()(const hall::Invited& invited) {
    return of_match("invite", {{"from", invited.from},
                               {"mode", invited.mode},
                               {"seats", invited.seats},
                               {"clock", invited.clock.count()},
                               {"nick", unless_empty(invited.nick)},
                               {"rematch", unless_empty(invited.rematch_of)}})
        .add(custom_fields(invited.custom));
  }
  Record operator()(const hall::Uninvited&) { return of_match("uninvited", {}); }
  Record operator()(const hall::Due& due) {
    return of_match("due", {{"mode", due.mode}, {"ms", delivery_.time_left}});
  }
  Record operator()(const hall::Ended&) { return of_match("ended", {}); }
  Record operator()(const hall::Declined& declined) {
    return of_match("declined", {{"name", declined.name}, {"nick", unless_empty(declined.nick)}});
  }
  Record operator()(const hall::FriendshipChanged& change) {
    return {"friend", {{"name", change.name}, {"state", store::to_text(change.state)}}};
  }
  Record operator()(const hall::PresenceChanged& change) {
    return {"presence",
            {{"name", change.name},
             {"presence", to_text(change.presence)},
             {"was", unless_empty(change.former_name)}}};
  }
  Record operator()(const hall::Notice& notice) { return {"notice", {{"text", notice.text}}}; }
  Record operator()(const hall::Measured& measured) { return measure_record(measured, language_); }
  Record operator()(const hall::Reported& news) { return {"reported", {{"report", news.report}}}; }
  Record operator()(const hall::Paired& paired) {
    return {"paired",
            {{"tournament", tournament_or_ladder(paired.tournament)},
             {"round", paired.round},
             {"table", paired.table},
             {"game", paired.game},
             {"games", paired.games},
             {"match", delivery_.match}}};
  }
  Record operator()(const hall::RoundBegun& begun) {
    return {"tournament-round",
            {{"tournament", begun.tournament},
             {"round", begun.round},
             {"rounds", begun.rounds},
             {"table", begun.players.empty() ? Value() : begun.table},
             {"players", unless_empty(begun.players)}}};
  }
  Record operator()(const hall::Forfeited& gone) {
    return {"forfeited", {{"tournament", tournament_or_ladder(gone.tournament)}}};
  }
  Record operator()(const hall::Removed& gone) { return {"removed", {{"tournament", gone.tournament}}}; }
  Record operator()(const hall::TournamentPaused& change) {
    return {"tournament-state",
            {{"tournament", change.tournament}, {"state", change.paused ? "paused" : "playing"}}};
  }
  Record operator()(const hall::TournamentOver& over) {
    return {"tournament-over",
            {{"tournament", over.tournament},
             {"rank", over.rank},
             {"score", score_of(over.score)},
             {"state", over.cancelled ? "cancelled" : "over"}}};
  }

 private:
  Record of_match(std::string_view kind, std::initializer_list<Field> fields) const {
    Record record{kind};
    record.fields.reserve(1 + fields.size());
    record.fields.emplace_back("match", delivery_.match);
    record.fields.insert(record.fields.end(), fields);
    return record;
  }

  const hall::Delivery& delivery_;
  Language language_;
};

}  // namespace

Record to_record(const hall::Event& event, const hall::Delivery& delivery, Language language) {
  return std::visit(EventRecorder(delivery, language), event);
}

std::vector<Field> rules_fields(const game::Rules& rules, int seats) {
  const Texts fleet =
      texts_of(rules.fleet_for(seats), [](game::Shape shape) { return game::to_text(shape); });
  const Value shots = rules.shot_per_ship ? Value(game::shots_text(rules)) : rules.shots;
  return {{"rows", rules.grid.rows}, {"cols", rules.grid.cols}, {"fleet", fleet},
          {"touch", rules.touch},    {"shots", shots},          {"again", rules.again}};
}

std::vector<Field> custom_fields(const game::CustomRules& rules) {
  return rules ? rules_fields(*rules, rules->usual_seats()) : std::vector<Field>();
}

Reply seated(const hall::Whereabouts& where, Reply::Teller tell) {
  Reply reply = ok({{"match", where.match},
                    {"mode", where.rules.name},
                    {"seats", where.seats},
                    {"seat", where.seat},
                    {"code", unless_empty(where.code)},
                    {"clock", where.clock.count()},
                    {"host", where.host ? true : Value()},
                    {"tournament", unless_empty(where.tournament)}},
                   std::move(tell));
  reply.end.add(rules_fields(where.rules, where.seats));
  return reply;
}

std::vector<Record> high_score_rows(const std::vector<store::HighScore>& table, PlayerId reader) {
  std::vector<Record> rows;
  rows.reserve(table.size());
  for (const auto& [rank, name, shots, at, match, player, program] : table)
    rows.push_back({"highscore",
                    {{"rank", rank},
                     {"name", name},
                     {"shots", shots},
                     {"at", at},
                     {"match", match},
                     {"own", player == reader ? true : Value()},
                     // A guest may have signed with a name that a program took later.
                     {"program", program ? true : Value()}}});
  return rows;
}

Value tournament_or_ladder(TournamentId tournament) {
  return tournament == TournamentId{} ? Value("ladder") : number(tournament);
}

std::string_view to_text(hall::Stage stage) {
  return name_among(stage, "open", "starting", "playing", "over");
}
std::string_view to_text(hall::Presence presence) {
  return name_among(presence, "offline", "online", "playing");
}
std::string_view to_text(hall::Dismissal why) {
  return name_among(why, "replaced", "kicked", "banned", "deleted", "idle", "failed", "signed-out");
}

}  // namespace naval::protocol
