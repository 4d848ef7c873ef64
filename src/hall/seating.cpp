#include "naval/hall/seating.hpp"

#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

Whereabouts Seating::play_alone(const Asker& asker, const game::Rules& rules) {
  require_welcome(services_.settings, *asker.player);
  asker.require_no_live_match();
  if (const auto unfinished = services_.store.read(
          [&](store::Database& database) { return store::unfinished_solo(database, asker->id); })) {
    Whereabouts where = attendance_.open(asker, *unfinished);
    where.resumed = true;
    return where;
  }
  const MatchId id = services_.numbers.next();
  const Party party{
      id, {rules, rules.public_clock, services_.settings.bot_pause}, 1, {{.who = {asker.player}}}};
  rooms_.matches.start({.party = party, .on_stored = [&] { asker.session.subscribe(id); }});
  asker.session.make_current(id);
  attendance_.move_on(asker);
  return {party, Stage::playing, asker->id};
}

Whereabouts Seating::create(const Asker& asker, const Rooms::Wish& wish, const Room::Edit& also) {
  games_.require_room_for(asker, rooms_.clock_of(wish));
  const MatchId id = services_.numbers.next();
  rooms_.open(id, wish, asker);
  const auto sit = [&](Lineup& lineup) {
    lineup.seat_player(asker, services_.random);
    if (also) also(lineup);
  };
  Whereabouts where = rooms_.visit(
      id, [&](Room& room) { return room.change(asker, sit); },
      []() -> Whereabouts { throw Refusal(Reason::not_open); });
  attendance_.move_on(asker);
  return where;
}

Whereabouts Seating::join(const Asker& asker, MatchId match, std::string_view code) {
  const auto sit = [&](Lineup& lineup) {
    games_.require_room_for(asker, lineup.terms.clock);
    if (!lineup.opens_with(code) && !lineup.invited.contains(asker->id)) throw Refusal(Reason::not_invited);
    // A block must not show, so it gets the same answer as a full match.
    if (!lineup.welcomes(*asker.player)) throw Refusal(Reason::not_open);
    lineup.seat_player(asker, services_.random);
  };
  const auto seated = rooms_.visit(
      match,
      [&](Room& room) {
        return room.whereabouts(asker->id).seat ? std::nullopt : std::optional(room.change(asker, sit));
      },
      [&]() -> std::optional<Whereabouts> {
        const Whereabouts started = rooms_.matches.wake(match)->whereabouts(asker->id);
        if (started.seat && started.stage != Stage::over) return std::nullopt;
        asker.require_no_live_match();
        throw started.stage == Stage::over ? Refusal(AboutMatch::ended, match) : Refusal(Reason::not_open);
      });
  if (!seated) return attendance_.open(asker, match);
  attendance_.move_on(asker);
  return *seated;
}

Whereabouts Seating::change_own_room(const Asker& asker, const Room::Edit& edit) {
  const MatchId id = asker.session.about();
  const auto as_sitter = [&](Lineup& lineup) {
    if (!lineup.seat_of(asker->id)) throw Refusal(Reason::no_match);
    edit(lineup);
  };
  return rooms_.visit(
      id, [&](Room& room) { return room.change(asker, as_sitter); },
      [&]() -> Whereabouts {
        const MatchPtr match = rooms_.matches.find(id);
        if (!match || !match->game_of(asker->id)) throw Refusal(Reason::no_match);
        if (match->rules().solitary()) throw Refusal(WrongMode{std::string(match->rules().name)});
        throw Refusal(Reason::not_open);
      });
}

Whereabouts Seating::add_bot(const Asker& asker, bot::Level level) {
  Seat seat = 0;
  Whereabouts where = change_own_room(asker, [&](Lineup& lineup) {
    if (!lineup.takes_newcomers()) throw Refusal(Reason::not_open);
    if (lineup.is_public()) {
      if (lineup.people() > 1) throw Refusal(Reason::others_are_waiting);
      lineup.terms.code = services_.new_code();
      lineup.queue.clear();
    }
    seat = lineup.seat_bot(level, services_.random);
  });
  where.seat = seat;
  return where;
}

void Seating::place(const Asker& asker, std::span<const game::NamedShip> ships) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.place(asker->id, ships, services_.random); });
}

void Seating::ready(const Asker& asker) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.make_ready(asker->id); });
}

void Seating::start(const Asker& asker) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.order_start(asker->id); });
}

Whereabouts Seating::set_terms(const Asker& asker, std::optional<int> seats, std::optional<Seconds> clock) {
  return change_own_room(asker, [&](Lineup& lineup) {
    if (!lineup.is_host(asker->id)) throw Refusal(Reason::not_host);
    const std::pair pace(lineup.live(), lineup.slow());
    lineup.set_terms(seats.value_or(lineup.seats), clock.value_or(lineup.terms.clock));
    if (pace != std::pair(lineup.live(), lineup.slow())) games_.require_room_for(asker, lineup.terms.clock);
    if (pace.second != lineup.slow()) services_.quota.claim(lineup.id, asker.session.origin, lineup.slow());
  });
}

void Seating::unseat(const Asker& asker, Seat seat) {
  change_own_room(asker, [&](Lineup& lineup) {
    if (!lineup.is_host(asker->id)) throw Refusal(Reason::not_host);
    if (lineup.seat_of(asker->id) == seat) throw Refusal(Reason::oneself);
    lineup.unseat(seat, LeftReason::unseated);
  });
}

}  // namespace naval::hall
