// Taking a seat, and getting ready.
#include "naval/hall/lobby.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

Ticket Lobby::solo(const Acting& player) {
  require_free(*player);
  const auto unfinished = services_.store.read(
      [&](store::Database& database) { return store::unfinished_solo(database, player->id); });
  if (unfinished) {
    Ticket again = return_to(player.player(), *unfinished);
    again.resumed = true;
    return again;
  }
  const Lock lock(mutex_);
  return open_alone({.player = player.player()}, {&game::solo, 1}, false);
}

Ticket Lobby::find(const Acting& player, const game::Rules& mode, int seats) {
  const Lock lock(mutex_);
  refuse_if_busy(*player);
  return take_public_seat({.player = player.player(), .by_matchmaking = true}, mode, seats);
}

Ticket Lobby::create(const Acting& player, const Wish& wish) {
  const Lock lock(mutex_);
  refuse_if_busy(*player);
  return open_alone({.player = player.player()}, wish, true);
}

void Lobby::seat_classic(const Acting& player) {
  const Sitter sitter{.player = player.player(), .classic = true};
  const Settings& settings = services_.settings;
  const Lock lock(mutex_);
  if (settings.classic_practice) {
    open_alone(sitter, {&game::melee, game::melee.most_seats, settings.public_melee_clock}, true);
  } else {
    take_public_seat(sitter, game::melee, game::melee.most_seats);
  }
}

Ticket Lobby::take_public_seat(const Sitter& sitter, const game::Rules& mode, int seats) {
  const auto suits = [&](const Room& room) {
    return room.mode() == mode && room.seats == seats && room.welcomes(*sitter.player);
  };
  std::optional<Room> room;
  while (!room) {
    if (sitter.classic && services_.settings.classic_single && !classic_under_way_.empty()) {
      throw Refusal(Reason::classic_match_running);
    }
    std::optional<MatchId> starting;
    for (const MatchId id : public_rooms_) {
      const OpenMatch& open = open_.at(id);
      if (!suits(open.room)) continue;
      if (open.launch) {
        starting = id;
        continue;
      }
      room = open.room;
      break;
    }
    if (room) break;
    // Whether a classic client is let in depends on how that start turns out.
    if (starting && sitter.classic) {
      settled_room(*starting);
    } else {
      room = new_room({&mode, seats}, false);
    }
  }
  room->sit(sitter, services_.random);
  return apply(std::move(*room), *sitter.player);
}

Ticket Lobby::open_alone(const Sitter& sitter, const Wish& wish, bool is_private) {
  std::optional<Room> room;
  while (!room) room = new_room(wish, is_private);
  room->sit(sitter, services_.random);
  return apply(std::move(*room), *sitter.player);
}

Ticket Lobby::join(const Acting& player, MatchId match, std::string_view code) {
  {
    const Lock lock(mutex_);
    refuse_if_busy(*player);
    if (const Room* open = settled_room(match)) {
      if (!is_code_of(open->terms, code) && !open->invited.contains(player->id))
        throw Refusal(Reason::not_invited);
      // A block must not show, so it gets the same answer as a full match.
      if (!open->welcomes(*player)) throw Refusal(Reason::not_open);
      Room room = *open;
      room.sit({.player = player.player()}, services_.random);
      return apply(std::move(room), *player);
    }
  }
  if (look_up(match)->over()) throw Refusal(AboutMatch::ended, match);
  throw Refusal(Reason::not_open);
}

// A copy, to be changed and applied.
Room Lobby::own_room(const Player& player) {
  const Room* room = settled_room(player.match);
  if (room != nullptr && room->audience.seat_of(player.id)) return *room;
  const MatchPtr match = table_.find(player.match);
  if (!match || !match->position_of(player.id).in_play) throw Refusal(Reason::no_match);
  if (match->mode().solitary()) throw Refusal(WrongMode{std::string(match->mode().name)});
  throw Refusal(Reason::not_open);
}

Ticket Lobby::add_bot(const Acting& player, bot::Level level) {
  const Lock lock(mutex_);
  Room room = own_room(*player);
  if (!room.takes_newcomers()) throw Refusal(Reason::not_open);
  if (room.is_public()) {
    if (room.people() > 1) throw Refusal(Reason::others_are_waiting);
    room.terms.code = new_code();
  }
  const Seat seat = room.seat_bot(level, services_.random);
  Ticket seated = apply(std::move(room), *player);
  seated.seat = seat;
  return seated;
}

void Lobby::place(const Acting& player, std::span<const game::ShipEnds> ships) {
  const Lock lock(mutex_);
  Room room = own_room(*player);
  room.place(player->id, ships, services_.random);
  apply(std::move(room), *player);
}

void Lobby::ready(const Acting& player) {
  const Lock lock(mutex_);
  Room room = own_room(*player);
  room.make_ready(player->id);
  apply(std::move(room), *player);
}

void Lobby::start(const Acting& player) {
  const Lock lock(mutex_);
  Room room = own_room(*player);
  room.order_start(player->id);
  apply(std::move(room), *player);
}

bool Lobby::give_up_open_seat(const Player& player, LeftReason reason) {
  const Lock lock(mutex_);
  const Room* open = settled_room(player.match);
  if (open == nullptr || !open->audience.seat_of(player.id)) return false;
  Room room = *open;
  room.unseat(player.id, reason);
  apply_regardless(std::move(room));
  return true;
}

void Lobby::leave(const Acting& player) {
  if (give_up_open_seat(*player)) return;
  const Lock lock(mutex_);
  const MatchId at = player->match;
  if (!open_.contains(at) && !table_.find(at)) throw Refusal(Reason::no_match);
  const auto held = held_seat(*player);
  if (held && !held->mode->solitary()) throw Refusal(AboutMatch::under_way, at);
  move_to(player.player(), {});
}

}  // namespace naval::hall
