// Invitations, and the rematch that is made of them.
#include "naval/hall/lobby.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

struct RematchPlan {
  std::vector<bot::Level> bots;
  std::vector<PlayerId> guests;
  bool has_other_people = false;
};

// The others may have left memory, so their blocks are read from the store.
RematchPlan plan_rematch(store::Database& database, const std::vector<Sitter>& sitters, PlayerId host) {
  RematchPlan plan;
  for (const Sitter& sitter : sitters) {
    if (sitter.bot) plan.bots.push_back(*sitter.bot);
    if (!sitter.player || sitter.player->id == host) continue;
    plan.has_other_people = true;
    const PlayerId other = sitter.player->id;
    if (!store::has_blocked(database, host, other) && !store::has_blocked(database, other, host)) {
      plan.guests.push_back(other);
    }
  }
  return plan;
}

}  // namespace

void Lobby::send_invitation(const Room& room, PlayerId guest) {
  const PlayerPtr invitee = services_.roster.find(guest);
  const Room::Host& host = room.invited.at(guest);
  if (invitee && !invitee->blocks(host.id))
    invitee->tell(room.id, Invited{host.name, game::find_mode(room.terms.rules.name), room.seats});
}

void Lobby::repeat_invitations(const Player& player) {
  const Lock lock(mutex_);
  for (auto entry = invitations_.lower_bound({player.id, {}});
       entry != invitations_.end() && entry->first == player.id; ++entry) {
    const Room& room = open_.at(entry->second).room;
    if (room.takes_newcomers()) send_invitation(room, player.id);
  }
}

void Lobby::invite(const Acting& player, std::string_view name) {
  const auto guest =
      services_.store.read([&](store::Database& database) { return store::find_player(database, name); });
  const Lock lock(mutex_);
  Room room = own_room(*player);
  if (!guest || !player->is_friend(guest->id)) throw Refusal(AboutName::not_friend, std::string(name));
  if (room.audience.seat_of(guest->id)) return;
  if (!room.takes_newcomers()) throw Refusal(Reason::not_open);
  services_.count_message(*player);
  room.invited.insert_or_assign(guest->id, Room::Host{player->id, player->name()});
  send_invitation(room, guest->id);
  apply_regardless(std::move(room));
}

void Lobby::decline(const Acting& player, MatchId match) {
  {
    const Lock lock(mutex_);
    if (const Room* open = settled_room(match)) {
      Room room = *open;
      if (room.invited.erase(player->id) == 0) throw Refusal(Reason::not_invited);
      for (const Sitter& sitter : room.audience.sitters)
        room.news.push_back({Declined{player->name()}, sitter.seat});
      return apply_regardless(std::move(room));
    }
  }
  look_up(match);
  throw Refusal(Reason::not_open);
}

// The match that the player is still at or, after a reconnection, the last that they played.
MatchPtr Lobby::match_to_repeat(const Player& player) {
  MatchPtr match = table_.find(player.match);
  if (!match || !match->position_of(player.id).seat) {
    const auto last = services_.store.read(
        [&](store::Database& database) { return store::last_ended_match(database, player.id); });
    if (!last) throw Refusal(Reason::nothing_to_repeat);
    match = look_up(*last);
  }
  if (match->mode().solitary()) throw Refusal(WrongMode{std::string(match->mode().name)});
  if (!match->over()) throw Refusal(Reason::not_ended);
  return match;
}

Ticket Lobby::rematch(const Acting& player) {
  require_free(*player);
  const MatchPtr before = match_to_repeat(*player);
  const auto sitters = before->sitters();
  const auto plan = services_.store.read(
      [&](store::Database& database) { return plan_rematch(database, sitters, player->id); });
  const Wish wish{game::find_mode(before->mode().name), static_cast<int>(sitters.size()),
                  before->terms().clock, before->terms().bot_pause};

  const Lock lock(mutex_);
  std::optional<Room> room;
  while (!room) {
    for (auto entry = rematches_.lower_bound({before->id(), {}});
         entry != rematches_.end() && entry->first == before->id(); ++entry) {
      const OpenMatch& open = open_.at(entry->second);
      if (open.launch || !open.room.welcomes(*player)) continue;
      room = open.room;
      room->sit({.player = player.player()}, services_.random);
      return apply(std::move(*room), *player);
    }
    room = new_room(wish, true);
  }
  if (plan.has_other_people) services_.count_message(*player);
  room->rematch_of = before->id();
  room->sit({.player = player.player()}, services_.random);
  for (const bot::Level level : plan.bots) room->seat_bot(level, services_.random);
  for (const PlayerId guest : plan.guests) {
    room->invited.emplace(guest, Room::Host{player->id, player->name()});
    send_invitation(*room, guest);
  }
  return apply(std::move(*room), *player);
}

}  // namespace naval::hall
