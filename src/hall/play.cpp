#include "naval/hall/play.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

Seat seat_in(const Match& match, PlayerId player) {
  const game::Viewer seat = match.seat_of(player);
  if (!seat) throw Refusal(Reason::no_match);
  return *seat;
}

}  // namespace

void Play::fire(const Session& session, std::span<const game::Cell> cells, std::optional<int> round,
                MoveDone done) {
  const MatchPtr match = rooms_.current_match(session);
  if (round && match->rules().pace != game::Rules::Pace::rounds)
    throw Refusal(WrongMode{std::string(match->rules().name)});
  match->submit({game::Action::fire(seat_in(*match, session.player_id()), cells), std::move(done), round});
}

void Play::resign(const Asker& asker) {
  const MatchPtr match = rooms_.current_match(asker.session);
  match->perform(game::Action::resign(seat_in(*match, asker->id)));
}

Scene Play::look(const Asker& asker) {
  return rooms_.at_current_table(asker.session, [&](Table& table) { return table.show(asker); });
}

}  // namespace naval::hall
