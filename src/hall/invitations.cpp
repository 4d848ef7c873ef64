#include "naval/hall/invitations.hpp"

#include "naval/hall/programs.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {

void Invitations::invite(const Asker& asker, std::string_view name) {
  const auto guest =
      services_.store.read([&](store::Database& database) { return store::find_player(database, name); });
  const auto offers = [&](PlayerId id, const game::Rules& mode) {
    const PlayerPtr program = services_.roster.find(id);
    return program && !kept_apart(*program, *asker.player) && (modes_offered_by(*program) & only(mode)).any();
  };
  seating_.change_own_room(asker, [&](Lineup& lineup) {
    if (!guest || !(asker->is_friend(guest->id) || offers(guest->id, lineup.rules())))
      throw Refusal(AboutName::not_friend, name);
    if (lineup.seat_of(guest->id)) return;
    if (!lineup.takes_newcomers()) throw Refusal(Reason::not_open);
    services_.count_message(*asker.player);
    lineup.invite(guest->id, *asker.player, services_.clock.now());
  });
}

Whereabouts Invitations::challenge(const Asker& asker, std::string_view name, const Rooms::Wish& wish) {
  const auto guest =
      services_.store.read([&](store::Database& database) { return store::find_player(database, name); });
  if (!guest) throw Refusal(AboutName::no_such_player, name);
  if (guest->id == asker->id) throw Refusal(Reason::oneself);
  if (!asker->is_friend(guest->id)) {
    if (!services_.roster.programs.has(guest->name)) throw Refusal(AboutName::not_friend, guest->name);
    const PlayerPtr program = services_.roster.find(guest->id);
    // A block must not show.
    const ModeSet offered =
        program && !kept_apart(*program, *asker.player) ? modes_offered_by(*program) : ModeSet();
    if (offered.none()) throw Refusal(AboutName::takes_no_challenges, guest->name);
    if ((offered & only(wish.rules)).none()) throw Refusal(AboutName::plays_other_modes, guest->name);
  }
  return seating_.create(asker, wish, [&](Lineup& lineup) {
    services_.count_message(*asker.player);
    lineup.invite(guest->id, *asker.player, services_.clock.now());
  });
}

void Invitations::decline(const Asker& asker, MatchId match) {
  const auto turn_down = [&](Lineup& lineup) { lineup.decline(*asker.player); };
  rooms_.visit(
      match, [&](Room& room) { room.change_then_start(turn_down); },
      [&] {
        rooms_.matches.wake(match);
        throw Refusal(Reason::not_open);
      });
}

void Invitations::repeat(const Asker& guest) {
  for (const MatchId id : rooms_.inviting(guest->id))
    rooms_.if_open(id, [&](Room& room) { room.repeat_invitation(guest); });
}

void Invitations::reconsider(PlayerId guest) {
  for (const MatchId id : rooms_.inviting(guest))
    rooms_.if_open(id, [](Room& room) { room.reconsider_invitations(); });
}

}  // namespace naval::hall
