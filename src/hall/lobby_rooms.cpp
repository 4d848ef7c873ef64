// The life of an open match: from a change to its news, and from its last change to its start.
#include <algorithm>

#include "naval/game/ships.hpp"
#include "naval/hall/lobby.hpp"

namespace naval::hall {
namespace {

constexpr Seconds usual_private_clock{30};
constexpr int code_bytes = 8;
constexpr int salt_bytes = 32;
constexpr Seconds pause_after_failed_start{1};

store::MatchRecord deal_match(const Room& room, Random& random) {
  store::MatchRecord record{.id = room.id, .terms = room.terms, .rated = room.mode().rated};
  std::vector<game::Fleet> fleets;
  for (Sitter& sitter : room.lineup()) {
    record.rated = record.rated && sitter.by_matchmaking && sitter.player->is_account;
    record.seats.push_back({sitter.player ? sitter.player->id : PlayerId{}, sitter.name(),
                            std::string(sitter.bot ? bot::to_text(*sitter.bot) : ""), sitter.classic});
    fleets.push_back(std::move(sitter.fleet));
  }
  record.layout = game::deal(room.mode(), std::move(fleets), random);
  record.salt = random.hex(salt_bytes);
  return record;
}

}  // namespace

std::string Lobby::new_code() const {
  return services_.random.hex(code_bytes);
}

const Room* Lobby::settled_room(MatchId id) {
  for (auto open = open_.find(id); open != open_.end(); open = open_.find(id)) {
    const auto launch = open->second.launch;
    if (!launch) return &open->second.room;
    while (!launch->done) launch->settled.wait(mutex_);
  }
  return nullptr;
}

std::optional<Room> Lobby::new_room(const Wish& wish, bool is_private) {
  const auto id = numbers_.take();
  if (!id) {
    const Unlock unlock(mutex_);
    numbers_.reserve();
    return std::nullopt;
  }
  const Settings& settings = services_.settings;
  Seconds usual_clock = usual_private_clock;
  if (!is_private)
    usual_clock = *wish.mode == game::melee ? settings.public_melee_clock : wish.mode->public_clock;
  return Room(*id,
              {*wish.mode, wish.clock.value_or(usual_clock), wish.bot_pause.value_or(settings.bot_pause),
               is_private ? new_code() : ""},
              wish.seats);
}

Ticket Lobby::apply(Room changed, const Player& asker) {
  const Instant now = services_.clock.now();
  changed.review(now);
  Ticket result = ticket(changed, asker);
  if (!changed.due(now)) {
    adopt(std::move(changed), now);
  } else if (const auto start = launch(std::move(changed), now)) {
    while (!start->done) start->settled.wait(mutex_);
    if (start->failure) std::rethrow_exception(start->failure);
  }
  return result;
}

void Lobby::apply_regardless(Room changed) {
  const Instant now = services_.clock.now();
  const MatchId id = changed.id;
  changed.review(now);
  adopt(std::move(changed), now);
  if (const auto open = open_.find(id); open != open_.end() && open->second.room.due(now))
    launch(open->second.room, now);
}

// A match that is new has an empty room until its first change is adopted.
Lobby::OpenMatch& Lobby::entry_for(const Room& room) {
  return open_.try_emplace(room.id, OpenMatch{Room(room.id, room.terms, room.seats)}).first->second;
}

void Lobby::adopt(Room changed, Instant now) {
  const MatchId id = changed.id;
  const News news = std::exchange(changed.news, {});
  const auto departures = std::exchange(changed.departures, {});
  OpenMatch& open = entry_for(changed);
  index(open.room, false);
  open.room = std::move(changed);
  index(open.room, true);

  for (const auto& departure : departures) {
    departure.player->tell(id, departure.event);
    move_to(departure.player, {});
  }
  for (const Sitter& sitter : open.room.audience.sitters) {
    if (sitter.player) move_to(sitter.player, id);
  }
  tell(open.room, news, now);
  if (open.room.people() == 0) return drop(id);
  arm(open, now);
}

void Lobby::drop(MatchId id) {
  const Room room = forget(id);
  const auto send_off = [&](const PlayerPtr& player) REQUIRES(mutex_) {
    if (room.audience.follows(player)) move_to(player, {});
  };
  std::set<PlayerPtr> to_tell;
  for (const PlayerPtr& watcher : room.audience.watchers) {
    if (room.audience.follows(watcher)) to_tell.insert(watcher);
    send_off(watcher);
  }
  for (const Sitter& sitter : room.audience.sitters) send_off(sitter.player);
  for (const auto& invitation : room.invited) to_tell.insert(services_.roster.find(invitation.first));
  to_tell.erase(nullptr);
  for (const PlayerPtr& player : to_tell) player->tell(id, Closed{});
}

Room Lobby::forget(MatchId id) {
  auto entry = open_.extract(id);
  OpenMatch& open = entry.mapped();
  if (open.timer) services_.scheduler.cancel(*open.timer);
  index(open.room, false);
  return std::move(open.room);
}

void Lobby::index(const Room& room, bool present) {
  const auto set = [present](auto& members, const auto& key, bool belongs) {
    if (present && belongs) {
      members.insert(key);
    } else {
      members.erase(key);
    }
  };
  set(public_rooms_, room.id, room.is_public());
  set(classic_under_way_, room.id,
      !room.takes_newcomers() && std::ranges::any_of(room.audience.sitters, &Sitter::classic));
  set(rematches_, std::pair(room.rematch_of, room.id), room.rematch_of != MatchId{});
  for (const auto& invitation : room.invited) set(invitations_, std::pair(invitation.first, room.id), true);
}

void Lobby::arm(OpenMatch& open, Instant not_before) {
  if (open.timer) services_.scheduler.cancel(*std::exchange(open.timer, std::nullopt));
  if (const auto when = open.room.next_review(not_before)) {
    open.timer = services_.scheduler.at(*when, [this, id = open.room.id] { on_timer(id); });
  }
}

void Lobby::on_timer(MatchId id) {
  const Lock lock(mutex_);
  const auto open = open_.find(id);
  if (open != open_.end() && !open->second.launch) apply_regardless(open->second.room);
}

// Null if no person was left to play.
std::shared_ptr<Lobby::Launch> Lobby::launch(Room due, Instant now) {
  due.close(services_.random);
  if (due.people() == 0) {
    adopt(std::move(due), now);
    return nullptr;
  }
  OpenMatch& open = entry_for(due);
  auto record = deal_match(due, services_.random);
  auto start = open.launch = std::make_shared<Launch>(std::move(due), std::move(record), now);
  services_.store.post({
      [this, start](store::Database& database) {
        store::add_match(database, start->record, services_.clock.timestamp());
      },
      [this, start](std::exception_ptr failure) { on_launched(*start, std::move(failure)); },
  });
  return start;
}

void Lobby::on_launched(Launch& start, std::exception_ptr failure) {
  const Lock lock(mutex_);
  const MatchId id = start.room.id;
  OpenMatch& open = open_.at(id);
  open.launch.reset();
  if (!failure) {
    begin_match(start);
  } else if (open.room.people() == 0) {
    forget(id);
  } else {
    arm(open, services_.clock.now() + pause_after_failed_start);
  }
  start.failure = std::move(failure);
  start.done = true;
  start.settled.notify_all();
}

void Lobby::begin_match(Launch& start) {
  const MatchId id = start.room.id;
  adopt(std::move(start.room), start.at);
  Room room = forget(id);
  room.audience.sitters = room.lineup();
  for (Sitter& sitter : room.audience.sitters) {
    sitter.fleet = game::Fleet();
    if (sitter.classic) classic_under_way_.insert(id);
  }
  const auto match = std::make_shared<Match>(services_, observer_, std::move(start.record), room.audience);
  // Whoever hears that it has started and fires at once finds it in the table, or waits for the lobby.
  match->begin();
  table_.add(match);
  for (const Sitter& sitter : room.audience.sitters) {
    if (sitter.player) update_presence(*sitter.player);
  }
}

void Lobby::tell(const Room& room, const News& news, Instant now, const Audience::Hears& hears) {
  std::optional<game::View> view;
  room.audience.tell(
      news, room.time_left(now), [&](game::Viewer viewer) { return room.scene(viewer, now, view); }, hears);
}

void Lobby::recap(const Room& room, const Player& player) const {
  const Instant now = services_.clock.now();
  std::optional<game::View> view;
  room.audience.tell_one(
      player, room.recap(room.audience.seat_of(player.id)), room.time_left(now),
      [&](game::Viewer viewer) { return room.scene(viewer, now, view); }, true);
}

}  // namespace naval::hall
