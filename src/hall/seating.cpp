#include "naval/hall/seating.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {

Whereabouts Seating::play_alone(const Asker& asker, const game::Rules& rules) {
  asker->require_free();
  if (const auto unfinished = services_.store.read(
          [&](store::Database& database) { return store::unfinished_solo(database, asker->id); })) {
    Whereabouts where = attendance_.return_to(asker, *unfinished);
    where.resumed = true;
    return where;
  }
  const MatchId id = services_.numbers.next();
  const Party party{
      id, {rules, rules.public_clock, services_.settings.bot_pause}, 1, {{.who = {asker.player}}}};
  rooms_.matches.start({.party = party, .on_stored = [&] { asker.session.subscribe(id); }});
  attendance_.move_on(asker);
  return {party, Stage::playing, asker->id};
}

Whereabouts Seating::create(const Asker& asker, const Rooms::Wish& wish) {
  asker->require_free();
  const MatchId id = services_.numbers.next();
  rooms_.open(id, wish);
  return sit_down(asker, id, [](const Lineup&) {});
}

Whereabouts Seating::join(const Asker& asker, MatchId match, std::string_view code) {
  asker->require_free();
  return sit_down(asker, match, [&](const Lineup& lineup) {
    if (!lineup.opens_with(code) && !lineup.invited.contains(asker->id)) throw Refusal(Reason::not_invited);
    // A block must not show, so it gets the same answer as a full match.
    if (!lineup.welcomes(*asker.player)) throw Refusal(Reason::not_open);
  });
}

Whereabouts Seating::sit_down(const Asker& asker, MatchId match, const Room::Edit& check) {
  const auto sit = [&](Lineup& lineup) {
    check(lineup);
    lineup.seat_player(asker, services_.random);
  };
  Whereabouts where = rooms_.visit(
      match, [&](Room& room) { return room.change(asker, sit); },
      [&]() -> Whereabouts {
        throw rooms_.matches.wake(match)->over() ? Refusal(AboutMatch::ended, match)
                                                 : Refusal(Reason::not_open);
      });
  attendance_.move_on(asker);
  return where;
}

Whereabouts Seating::change_own_room(const Asker& asker, const Room::Edit& edit) {
  const MatchId id = asker.session.current();
  const auto as_sitter = [&](Lineup& lineup) {
    if (!lineup.seat_of(asker->id)) throw Refusal(Reason::no_match);
    edit(lineup);
  };
  return rooms_.visit(
      id, [&](Room& room) { return room.change(asker, as_sitter); },
      [&]() -> Whereabouts {
        const MatchPtr match = rooms_.matches.find(id);
        if (!match || !asker->is_playing(id)) throw Refusal(Reason::no_match);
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
      lineup.terms.code = rooms_.new_code();
      lineup.queue.clear();
    }
    seat = lineup.seat_bot(level, services_.random);
  });
  where.seat = seat;
  return where;
}

void Seating::place(const Asker& asker, std::span<const game::ShipEnds> ships) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.place(asker->id, ships, services_.random); });
}

void Seating::ready(const Asker& asker) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.make_ready(asker->id); });
}

void Seating::start(const Asker& asker) {
  change_own_room(asker, [&](Lineup& lineup) { lineup.order_start(asker->id); });
}

}  // namespace naval::hall
