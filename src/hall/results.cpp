#include "naval/hall/results.hpp"

#include <algorithm>

namespace naval::hall {
namespace {

// Not somebody who has moved on to another match. A soloist who is absent has not.
bool owed_result(const Party& party, const Sitter& sitter) {
  const PlayerPtr& player = sitter.who.player;
  return player && (player->has_seat(party.id) || (party.rules().solitary() && !player->connected()));
}

}  // namespace

std::optional<Volley> volley_of(const game::Action& order, const game::State::Step& step) {
  if (order.kind() != game::Action::Kind::fire) return std::nullopt;
  const game::Tally& total = step.next->tally(order.seat());
  Volley fired{.progress = {total.shots, total.hits, step.next->rules().fleet.cells()}};
  for (const game::Report& report : step.reports) {
    if (const auto* shot = std::get_if<game::Shot>(&report.event))
      ++(shot->result == game::ShotResult::hit ? fired.hits : fired.water);
  }
  fired.ignored = static_cast<int>(order.cells().size()) - fired.hits - fired.water;
  return fired;
}

bool is_unplayed(const game::State& state) {
  int fired = 0;
  for (Seat seat = 0; seat < state.seats(); ++seat) {
    // Where a hit keeps the turn, a fleet can be sunk before its owner has had one.
    const game::Tally& tally = state.tally(seat);
    fired += tally.shots > 0 || tally.out == game::OutReason::sunk ? 1 : 0;
  }
  return fired < 2 && !state.rules().solitary();
}

std::unique_ptr<store::Result> result_of(const Party& party, bool rated, const game::State::Step& last) {
  auto result = std::make_unique<store::Result>(
      store::Result{party.id, party.rules(), rated, std::get<game::Over>(last.reports.back().event).places});
  for (const Sitter& sitter : party.sitters) {
    result->seats.push_back({sitter.bot ? PlayerId{} : sitter.who.player->id, last.next->tally(sitter.seat),
                             owed_result(party, sitter)});
  }
  result->unplayed = is_unplayed(*last.next);
  return result;
}

bool restarts_clock(const game::Reports& reports) {
  return std::ranges::any_of(reports, [](const game::Report& report) {
    return holds_alternative<game::Turn>(report.event) || holds_alternative<game::Round>(report.event);
  });
}

store::SlowStanding slow_standing(const Party& party, const game::State& state,
                                  std::optional<Timestamp> clock_starts) {
  unsigned bots = 0;
  for (const Sitter& sitter : party.sitters) bots |= sitter.bot ? 1U << sitter.seat : 0;
  store::SlowStanding standing(state, bots);
  if (clock_starts) standing.start_clock(*clock_starts, party.terms.clock);
  return standing;
}

void share_rewards(Party& party, const store::Rewards& rewards, News& news) {
  if (rewards.high_score) news.push_back({*rewards.high_score, 0});
  for (Sitter& sitter : party.sitters) {
    if (sitter.bot) continue;
    Player& player = *sitter.who.player;
    const bool still_here = player.has_seat(party.id);
    // A match that lapsed in their absence must not hide the result of one that they missed.
    if (still_here || (owed_result(party, sitter) && player.unseen_result == MatchId{}))
      player.unseen_result = party.id;
    sitter.rating = rewards.ratings.at(sitter.seat);
    if (!sitter.rating) continue;
    const Rated rated{party.rules().name, *sitter.rating};
    // Somebody who went out early and is playing elsewhere still hears of their rating.
    still_here || party.slow() ? news.push_back({rated, sitter.seat}) : player.tell(party.id, rated);
  }
}

}  // namespace naval::hall
