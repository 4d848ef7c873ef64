// Coming, going and looking on.
#include "naval/hall/lobby.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

std::optional<Ticket> Lobby::arrive(const PlayerPtr& player, std::shared_ptr<Link> link, std::string token) {
  const Lock lock(mutex_);
  const Room* open = settled_room(player->match);
  const MatchPtr match = table_.find(player->match);
  if (const auto replaced = player->connect(std::move(link), std::move(token)))
    replaced->dismiss(Dismissal::replaced);

  std::optional<Ticket> seat;
  if (open != nullptr && open->audience.seat_of(player->id)) {
    Room room = *open;
    room.set_away(player->id, false, services_.clock.now());
    recap(room, *player);
    seat = ticket(room, *player);
    apply_regardless(std::move(room));
    settled_room(seat->match);  // if it was waiting for them, it starts before their reply
  } else if (match && match->position_of(player->id).seat) {
    match->set_away(*player, false);
    match->welcome(player);
    seat = ticket(*match, *player);
  } else {
    // Watching ends with the connection that asked for it.
    player->match = MatchId{};
    if (match) let_go_if_idle(*match);
  }
  update_presence(*player);
  return seat;
}

void Lobby::depart(const PlayerPtr& player) {
  const Lock lock(mutex_);
  const Room* open = settled_room(player->match);
  player->connect(nullptr, {});
  if (frozen_) return;

  const MatchPtr match = table_.find(player->match);
  if (const Sitter* sitter = open != nullptr ? open->audience.sitter(player->id) : nullptr) {
    Room room = *open;
    if (room.is_public() || sitter->classic) {
      room.unseat(player->id, LeftReason::away);
    } else {
      room.set_away(player->id, true, services_.clock.now());
    }
    apply_regardless(std::move(room));
  } else if (match && match->position_of(player->id).seat) {
    match->set_away(*player, true);
  } else {
    player->match = MatchId{};
  }
  if (match) let_go_if_idle(*match);
  update_presence(*player);
}

Ticket Lobby::return_to(const PlayerPtr& player, MatchId match) {
  const Lock lock(mutex_);
  MatchPtr found = table_.find(match);
  if (!found) {
    {
      const Unlock unlock(mutex_);
      found = load(match);
    }
    found = table_.add(found);
  }
  move_to(player, match);
  update_presence(*player);
  found->set_away(*player, false);
  found->welcome(player);
  return ticket(*found, *player);
}

Ticket Lobby::watch(const Acting& player, MatchId match, std::string_view code) {
  {
    const Lock lock(mutex_);
    refuse_if_busy(*player);
    if (settled_room(match) != nullptr) {
      Room& room = open_.at(match).room;
      if (!may_see(room.terms, room.audience, &*player, code)) throw Refusal(Reason::not_invited);
      room.audience.add_watcher(player.player());
      move_to(player.player(), match);
      recap(room, *player);
      return ticket(room, *player);
    }
    if (const MatchPtr running = table_.find(match)) {
      running->admit_watcher(player.player(), code);
      move_to(player.player(), match);
      running->welcome(player.player());
      return ticket(*running, *player);
    }
  }
  look_up(match)->admit_watcher(player.player(), code);
  throw Refusal(Reason::not_open);  // a solo that nobody is playing
}

std::vector<Listing> Lobby::open_matches() {
  std::vector<Listing> all;
  const Lock lock(mutex_);
  for (const auto& entry : open_) {
    if (entry.second.room.people() > 0) all.push_back(entry.second.room.listing());
  }
  return all;
}

std::vector<Listing> Lobby::list(const Player& asker, const game::Rules* mode, store::Page page) {
  const auto wanted = [&](const game::Rules& of) { return mode == nullptr || mode->name == of.name; };
  // Private rooms are reached through the friends in them, since there may be very many others.
  std::set<MatchId> rooms{asker.match};
  for (const PlayerId id : asker.friends()) {
    if (const PlayerPtr other = services_.roster.find(id)) rooms.insert(other->match);
  }
  std::map<MatchId, Listing, std::greater<>> newest_first;
  {
    const Lock lock(mutex_);
    rooms.insert(public_rooms_.begin(), public_rooms_.end());
    for (const MatchId id : rooms) {
      const auto open = open_.find(id);
      if (open == open_.end()) continue;
      const Room& room = open->second.room;
      if (!wanted(room.mode()) || !may_see(room.terms, room.audience, &asker, {})) continue;
      Listing& listing = newest_first[id] = room.listing();
      listing.joinable = room.takes_newcomers() && (room.is_public() || room.invited.contains(asker.id));
    }
  }
  std::int64_t still_wanted = page.offset + page.limit;
  for (const MatchPtr& match : table_.newest_first()) {
    if (still_wanted == 0) break;
    if (auto listing = wanted(match->mode()) ? match->listing_for(asker) : std::nullopt) {
      newest_first[match->id()] = std::move(*listing);
      --still_wanted;
    }
  }

  std::vector<Listing> shown;
  for (const bool open : {true, false}) {
    for (const auto& [id, listing] : newest_first) {
      if ((listing.stage == Stage::open) == open && page.offset-- <= 0 && std::ssize(shown) < page.limit)
        shown.push_back(listing);
    }
  }
  return shown;
}

// Calls `if_open` under the lobby's lock, or `if_started` without it.
void Lobby::visit(const Player& player, const std::function<void(const Room&)>& if_open,
                  const std::function<void(Match&)>& if_started) {
  MatchPtr match = table_.find(player.match);
  if (!match) {
    const Lock lock(mutex_);
    if (const Room* room = settled_room(player.match)) return if_open(*room);
    match = table_.find(player.match);
  }
  if (!match) throw Refusal(Reason::no_match);
  if_started(*match);
}

void Lobby::show(const Player& player, const std::function<void(const Scene&)>& use) {
  visit(
      player,
      [&](const Room& room) {
        std::optional<game::View> view;
        use(room.scene(room.audience.seat_of(player.id), services_.clock.now(), view));
      },
      [&](Match& match) { match.show(player, use); });
}

void Lobby::say(const Player& speaker, const std::string& text) {
  visit(
      speaker,
      [&](const Room& room) {
        services_.count_message(speaker);
        const bool for_all = room.audience.seat_of(speaker.id).has_value();
        tell(room, {{Said{speaker.name(), text}}}, services_.clock.now(),
             [&](const Player& listener, game::Viewer seat) {
               return (for_all || !seat) && !listener.blocks(speaker.id);
             });
      },
      [&](Match& match) {
        services_.count_message(speaker);
        match.say(speaker, text);
      });
}

void Lobby::announce_name(const Player& player) {
  const Lock lock(mutex_);
  if (const Room* room = settled_room(player.match)) {
    if (const auto seat = room->audience.seat_of(player.id))
      tell(*room, {{Renamed{*seat, player.name()}}}, services_.clock.now());
  } else if (const MatchPtr match = table_.find(player.match)) {
    match->announce_name(player);
  }
}

}  // namespace naval::hall
