#include "naval/hall/rooms.hpp"

#include "naval/base/log.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

constexpr Seconds usual_private_clock{30};

}  // namespace

Seconds Rooms::clock_of(const Wish& wish) const {
  return wish.clock.value_or(wish.is_private ? usual_private_clock
                                             : services_.settings.public_clock(wish.rules));
}

void Rooms::recover() {
  std::vector<std::shared_ptr<Room>> stored;
  services_.store.read([&](store::Database& database) {
    for (const MatchId id : store::stored_rooms(database)) {
      try {
        Lineup lineup(store::load_room(database, id), services_);
        // Blocks keep newcomers from those who are absent too.
        for (const Sitter& sitter : lineup.sitters) {
          const PlayerPtr& player = sitter.who.player;
          if (!player) continue;
          player->is_account = store::find_player(database, player->id)->is_account();
          player->load_circle({.blocked = store::blocked_ids(database, player->id)},
                              player->circle_version());
        }
        const Lock lock(mutex_);
        stored.push_back(rooms_[id] = std::make_shared<Room>(services_, *this, std::move(lineup)));
      } catch (const store::Error&) {
        throw;
      } catch (const std::exception& failure) {
        log::error("a damaged room is left as it is", {{"match", id}, {"cause", failure.what()}});
      }
    }
  });
  for (const auto& room : stored) room->go_on();
}

void Rooms::open(MatchId id, const Wish& wish, const Asker& opener, std::string queue) {
  store::Terms terms{wish.rules, clock_of(wish), wish.bot_pause.value_or(services_.settings.bot_pause),
                     wish.is_private ? services_.new_code() : ""};
  auto room = std::make_shared<Room>(
      services_, *this, Lineup({id, std::move(terms), wish.seats}, std::move(queue)), opener->id);
  services_.quota.claim(id, opener.session.origin, store::is_slow(clock_of(wish)));
  const Lock lock(mutex_);
  rooms_.emplace(id, std::move(room));
}

void Rooms::open_paired(Lineup lineup) {
  const MatchId id = lineup.id;
  const auto room = std::make_shared<Room>(services_, *this, std::move(lineup));
  room->open_paired([&] {
    const Lock lock(mutex_);
    rooms_.emplace(id, room);
  });
}

std::shared_ptr<Room> Rooms::find(MatchId id) const {
  const Lock lock(mutex_);
  const auto found = rooms_.find(id);
  return found == rooms_.end() ? nullptr : found->second;
}

void Rooms::remove(MatchId id) {
  const Lock lock(mutex_);
  rooms_.erase(id);
}

MatchPtr Rooms::started(MatchId id) const {
  if (MatchPtr match = matches.find(id)) return match;
  throw Refusal(Reason::no_match);
}

MatchPtr Rooms::current_match(const Session& session) {
  const MatchId id = session.about();
  if (MatchPtr match = matches.find(id)) return match;
  return visit(
      id,
      [&](const Room& room) -> MatchPtr {
        throw Refusal(room.whereabouts(session.player_id()).seat ? Reason::not_started : Reason::no_match);
      },
      [&] { return started(id); });
}

std::vector<MatchId> Rooms::inviting(PlayerId guest) const {
  std::vector<MatchId> rooms;
  const Lock lock(mutex_);
  for (auto entry = invitations_.lower_bound({guest, {}});
       entry != invitations_.end() && entry->first == guest; ++entry)
    rooms.push_back(entry->second);
  return rooms;
}

void Rooms::set_invited(PlayerId guest, MatchId room, bool invited) {
  const Lock lock(mutex_);
  invited ? void(invitations_.emplace(guest, room)) : void(invitations_.erase({guest, room}));
}

}  // namespace naval::hall
