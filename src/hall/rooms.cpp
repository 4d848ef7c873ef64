#include "naval/hall/rooms.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

constexpr Seconds usual_private_clock{30};
constexpr int code_bytes = 8;

}  // namespace

void Rooms::open(MatchId id, const Wish& wish, std::string queue) {
  const Settings& settings = services_.settings;
  store::Terms terms{
      wish.rules,
      wish.clock.value_or(wish.is_private ? usual_private_clock : settings.public_clock(wish.rules)),
      wish.bot_pause.value_or(settings.bot_pause), wish.is_private ? new_code() : ""};
  auto room =
      std::make_shared<Room>(services_, *this, Lineup({id, std::move(terms), wish.seats}, std::move(queue)));
  const Lock lock(mutex_);
  rooms_.emplace(id, std::move(room));
}

std::string Rooms::new_code() const {
  return services_.random.hex(code_bytes);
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
  const MatchId id = session.current();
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
