#include "naval/hall/matchmaker.hpp"

#include <fmt/core.h>

#include "naval/hall/refusal.hpp"

namespace naval::hall {

Whereabouts Matchmaker::find(const Asker& asker, const game::Rules& rules, int seats) {
  return find(asker, rules, seats, [] {});
}

Whereabouts Matchmaker::find_slow(const Asker& asker, const game::Rules& rules, int seats) {
  games_.require_room_for(asker, public_slow_clock);
  const Lock lock(finding_slow_);
  return take_seat(
      asker, fmt::format("slow {} {}", rules.name, seats),
      {.rules = rules, .seats = seats, .clock = public_slow_clock, .is_private = false},
      [&](Lineup& lineup) { lineup.seat_player(asker, services_.random, true); },
      services_.store.read(
          [&](store::Database& database) { return store::slow_opponents(database, asker->id); }));
}

Whereabouts Matchmaker::find_unless_one_is_under_way(const Asker& asker, const game::Rules& rules,
                                                     int seats) {
  const Lock lock(finding_single_);
  return find(asker, rules, seats, [&] {
    if (services_.directory.any_under_way_without_return()) throw Refusal(Reason::classic_match_running);
  });
}

Whereabouts Matchmaker::find(const Asker& asker, const game::Rules& rules, int seats,
                             const std::function<void()>& check) {
  games_.require_room_for(asker, services_.settings.public_clock(rules));
  return take_seat(asker, fmt::format("{} {}", rules.name, seats),
                   {.rules = rules, .seats = seats, .is_private = false}, [&](Lineup& lineup) {
                     check();
                     lineup.seat_player(asker, services_.random, true);
                   });
}

Whereabouts Matchmaker::take_seat(const Asker& asker, const std::string& queue, const Rooms::Wish& wish,
                                  const Room::Edit& sit, const std::set<PlayerId>& avoid) {
  const auto open = [&] {
    const auto id = services_.numbers.take();
    if (id) rooms_.open(*id, wish, asker, queue);
    return id;
  };
  const auto sit_if_still_welcome = [&](Lineup& lineup) {
    if (lineup.queue != queue || lineup.seat_of(asker->id) || !lineup.welcomes(*asker.player))
      throw Table::Gone();
    sit(lineup);
  };
  const auto unfit = [&](const Player& other) {
    return avoid.contains(other.id) || (!wish.is_private && !of_a_kind(other, *asker.player));
  };
  std::optional<Whereabouts> where;
  while (!where) {
    const Queues::Reservation reserved = rooms_.queues.reserve(queue, asker.player, unfit, wish.seats, open);
    if (!reserved.room) {
      services_.numbers.reserve();
      continue;
    }
    rooms_.if_open(*reserved.room, [&](Room& room) { where = room.change(asker, sit_if_still_welcome); });
  }
  attendance_.move_on(asker);
  return std::move(*where);
}

// Of the match that the player is still at or, after a reconnection, the last that they played.
Party Matchmaker::party_to_repeat(const Asker& asker) {
  MatchPtr match = rooms_.matches.find(asker.session.current());
  if (!match || !match->seat_of(asker->id)) {
    const auto last = services_.store.read(
        [&](store::Database& database) { return store::last_ended_match(database, asker->id); });
    if (!last) throw Refusal(Reason::nothing_to_repeat);
    match = rooms_.matches.wake(*last);
  }
  if (match->rules().solitary()) throw Refusal(WrongMode{std::string(match->rules().name)});
  if (!match->over()) throw Refusal(Reason::not_ended);
  return match->copy_of_party();
}

Whereabouts Matchmaker::rematch(const Asker& asker) {
  asker.require_no_live_match();
  const Party before = party_to_repeat(asker);
  const std::string queue = Lineup::rematch_queue(before.id);
  if (const auto waiting = rooms_.queues.room_of(queue, asker.player))
    return attendance_.open(asker, *waiting);
  games_.require_room_for(asker, before.terms.clock);
  std::vector<PlayerId> guests;
  for (const Sitter& sitter : before.sitters) {
    if (!sitter.bot && sitter.who.player != asker.player) guests.push_back(sitter.who.player->id);
  }
  const bool has_other_people = !guests.empty();
  // The others may not have signed in since they were loaded, so their blocks are read from the store.
  services_.store.read([&](store::Database& database) {
    std::erase_if(guests, [&](PlayerId other) {
      return store::has_blocked(database, asker->id, other) || store::has_blocked(database, other, asker->id);
    });
  });

  const Rooms::Wish wish{before.rules(), before.seats, before.terms.clock, before.terms.bot_pause};
  return take_seat(asker, queue, wish, [&](Lineup& lineup) {
    const bool first = lineup.sitters.empty();
    lineup.seat_player(asker, services_.random);
    if (!first) return;
    if (has_other_people) services_.count_message(*asker.player);
    for (const Sitter& sitter : before.sitters) {
      if (sitter.bot) lineup.seat_bot(*sitter.bot, services_.random);
    }
    for (const PlayerId guest : guests) lineup.invite(guest, *asker.player, services_.clock.now());
  });
}

}  // namespace naval::hall
