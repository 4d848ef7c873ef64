#include "naval/hall/games.hpp"

#include <algorithm>

#include "naval/base/log.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

std::vector<HeldGame> Games::held(const Player& player, bool only_slow) {
  std::set<MatchId> others;
  std::vector<store::SlowSeat> slow;
  services_.store.read([&](store::Database& database) {
    slow = store::slow_seats_of(database, player.id);
    for (const MatchId id : store::rooms_of(database, player.id)) others.insert(id);
    if (only_slow) return;
    for (const MatchId id : store::unclocked_matches_of(database, player.id)) others.insert(id);
    for (const HeldSeat& seat : player.seats()) others.insert(seat.match);
  });

  std::vector<HeldGame> games;
  games.reserve(slow.size() + others.size());
  for (store::SlowSeat& seat : slow) {
    games.push_back(
        {seat.match, std::move(seat.mode), Stage::playing, seat.seat, static_cast<int>(seat.players.size()),
         std::move(seat.players), seat.clock, std::move(seat.code), seat.due,
         time_until(services_.slow_deadline(seat.deadline), services_.clock.now()), std::move(seat.custom)});
  }
  for (const MatchId id : others) {
    try {
      if (auto game = rooms_.at_table(id, [&](const Table& table) { return table.game_of(player.id); }))
        games.push_back(std::move(*game));
    } catch (const Refusal&) {
      // Its room has just closed.
    } catch (const store::Unavailable&) {
      throw;
    } catch (const std::runtime_error& damage) {
      log::warn("a damaged match is left out of a list", {{"match", id}, {"cause", damage.what()}});
    }
  }
  return games;
}

std::vector<HeldGame> Games::of(const Player& player) {
  std::vector<HeldGame> games = held(player, false);
  std::ranges::sort(games, {}, [](const HeldGame& game) {
    return std::tuple(!game.due, game.time_left.value_or(Millis::max()), game.match);
  });
  return games;
}

int Games::due(const Player& player) {
  return static_cast<int>(std::ranges::count_if(
      held(player, true), [](const HeldGame& game) { return game.due && store::is_slow(game.clock); }));
}

void Games::require_room_for(const Asker& asker, Seconds clock) {
  require_welcome(services_.settings, *asker.player);
  if (clock == Seconds(0)) return asker.require_no_live_match();
  if (store::is_slow(clock)) {
    const auto held = services_.store.read(
        [&](store::Database& database) { return store::slow_matches_of(database, asker->id); });
    if (std::ssize(held) >= most_slow_seats) throw Refusal(Reason::too_many_slow_seats);
    return;
  }
  const std::vector<MatchId> bound = asker->bound_to();
  if (std::ssize(bound) < asker.session.most_seats) return;
  if (asker.session.most_seats == 1) throw Refusal(AboutMatch::busy, bound.front());
  throw Refusal(TooManySeats{asker.session.most_seats, bound.front()});
}

}  // namespace naval::hall
