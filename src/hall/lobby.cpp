// The lobby's dealings with started matches: who is at which, and which are in memory.
#include "naval/hall/lobby.hpp"

#include <deque>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

Lobby::Lobby(Services& services, GameTable& table)
    : services_(services),
      table_(table),
      numbers_(services.store),
      observer_([this](Match& match) { on_match_changed(match); }) {}

Ticket Lobby::ticket(const Room& room, const Player& player) {
  const game::Viewer seat = room.audience.seat_of(player.id);
  return {room.id,     game::find_mode(room.terms.rules.name), room.seats, seat, seat ? room.terms.code : "",
          room.stage()};
}

Ticket Lobby::ticket(const Match& match, const Player& player) {
  const auto position = match.position_of(player.id);
  return {
      match.id(),    game::find_mode(match.mode().name),      static_cast<int>(match.sitters().size()),
      position.seat, position.seat ? match.terms().code : "", position.over ? Stage::over : Stage::playing};
}

MatchPtr Lobby::match_of(const Player& player) {
  if (MatchPtr match = table_.find(player.match)) return match;
  const Lock lock(mutex_);
  if (const auto open = open_.find(player.match); open != open_.end()) {
    throw Refusal(open->second.room.audience.seat_of(player.id) ? Reason::not_started : Reason::no_match);
  }
  // It may have started since the first look.
  if (MatchPtr match = table_.find(player.match)) return match;
  throw Refusal(Reason::no_match);
}

void Lobby::require_free(const Player& player) {
  const Lock lock(mutex_);
  refuse_if_busy(player);
}

void Lobby::refuse_if_busy(const Player& player) {
  const auto held = held_seat(player);
  if (held && !held->mode->solitary()) throw Refusal(AboutMatch::busy, held->match);
}

bool Lobby::is_busy(const Player& player) {
  const auto held = seat_of(player);
  return held && !held->mode->solitary();
}

std::optional<Ticket> Lobby::seat_of(const Player& player) {
  const Lock lock(mutex_);
  return held_seat(player);
}

std::optional<Ticket> Lobby::held_seat(const Player& player) {
  if (const auto open = open_.find(player.match); open != open_.end()) {
    if (open->second.room.audience.seat_of(player.id)) return ticket(open->second.room, player);
  } else if (const MatchPtr match = table_.find(player.match)) {
    if (match->position_of(player.id).in_play) return ticket(*match, player);
  }
  return std::nullopt;
}

void Lobby::move_to(const PlayerPtr& player, MatchId match) {
  const MatchId before = player->match.exchange(match);
  if (before == match) return;
  if (player->unseen_result != match) services_.note_result_seen(player);
  if (const MatchPtr left = table_.find(before)) let_go_if_idle(*left);
  update_presence(*player);
}

void Lobby::update_presence(Player& player) {
  const MatchPtr match = table_.find(player.match);
  const Presence connected =
      match && match->position_of(player.id).in_play ? Presence::playing : Presence::online;
  services_.roster.set_presence(player, player.connected() ? connected : Presence::offline);
}

void Lobby::let_go_if_idle(Match& match) {
  if (match.retire()) table_.remove(match.id());
}

void Lobby::on_match_changed(Match& match) {
  const Lock lock(mutex_);
  if (match.over()) classic_under_way_.erase(match.id());
  for (const Sitter& sitter : match.sitters()) {
    if (sitter.player) update_presence(*sitter.player);
  }
  let_go_if_idle(match);
}

MatchPtr Lobby::match_from(store::MatchRecord record) {
  Audience audience(record.id);
  for (const store::SeatRecord& seat : record.seats) {
    Sitter sitter{
        .seat = static_cast<Seat>(audience.sitters.size()), .classic = seat.classic, .rating = seat.rating};
    if (seat.bot_level.empty()) {
      sitter.player = services_.roster.obtain(seat.player, seat.name);
      sitter.away = !sitter.player->connected();
    } else {
      sitter.bot = bot::parse_level(seat.bot_level).value_or(bot::Level::normal);
      sitter.bot_name = seat.name;
    }
    audience.sitters.push_back(std::move(sitter));
  }
  const MatchId id = record.id;
  try {
    return std::make_shared<Match>(services_, observer_, std::move(record), std::move(audience));
  } catch (const game::Refusal&) {
    throw std::runtime_error("match " + std::to_string(number(id)) +
                             " is stored with an action against the rules");
  }
}

MatchPtr Lobby::load(MatchId id) {
  auto record =
      services_.store.read([&](store::Database& database) { return store::load_match(database, id); });
  if (!record) throw Refusal(AboutMatch::no_such_match, id);
  return match_from(std::move(*record));
}

MatchPtr Lobby::look_up(MatchId match) {
  {
    const Lock lock(mutex_);
    if (settled_room(match) != nullptr) throw Refusal(Reason::not_started);
    if (MatchPtr live = table_.find(match)) return live;
  }
  return load(match);
}

void Lobby::recover() {
  const auto matches = services_.store.read([&](store::Database& database) {
    std::vector<MatchPtr> loaded;
    for (const game::Rules& mode : game::modes()) {
      if (mode.solitary()) continue;  // with no clock, it can wait for its player
      for (const MatchId id : store::matches_under_way(database, mode)) {
        try {
          loaded.push_back(match_from(*store::load_match(database, id)));
        } catch (const store::Error&) {
          throw;
        } catch (const std::exception& failure) {
          log::error("a damaged match is left as it is", {{"match", id}, {"cause", failure.what()}});
        }
      }
    }
    return loaded;
  });

  std::deque<Completion> desertions;
  for (const MatchPtr& match : matches) {
    std::vector<Seat> classic_seats;
    bool others_in_play = false;
    {
      const Lock lock(mutex_);
      table_.add(match);
      for (const Sitter& sitter : match->sitters()) {
        if (!sitter.player) continue;
        const bool in_play = match->position_of(sitter.player->id).in_play;
        if (in_play || sitter.player->match == MatchId{}) sitter.player->match = match->id();
        if (sitter.classic) classic_under_way_.insert(match->id());
        if (in_play && sitter.classic) classic_seats.push_back(sitter.seat);
        others_in_play |= in_play && !sitter.classic;
      }
    }
    // First, or it would have no clock, and could be let go once the next action has landed.
    match->go_on();
    // The classic protocol has no way back in.
    if (!classic_seats.empty()) {
      match->submit({others_in_play ? game::Action::resign(classic_seats) : game::Action::abort(),
                     [done = desertions.emplace_back().callback()](const auto&...) { done(nullptr); }});
    }
  }
  for (Completion& desertion : desertions) desertion.wait();
  if (!matches.empty()) log::info("matches under way go on", {{"matches", matches.size()}});
}

void Lobby::abort(MatchId match) {
  {
    const Lock lock(mutex_);
    if (const Room* room = settled_room(match)) {
      for (const Sitter& sitter : room->audience.sitters) {
        if (sitter.player) sitter.player->tell(match, Closed{});
      }
      return drop(match);
    }
  }
  const MatchPtr found = look_up(match);
  if (found->over()) throw Refusal(Reason::not_open);
  if (!found->mode().solitary()) return found->perform(game::Action::abort());
  const PlayerPtr owner = found->sitters().front().player;
  const std::lock_guard acting(owner->requests);
  abort_solo(match);
}

void Lobby::abort_solo(MatchId match) {
  MatchPtr solo = table_.find(match);
  if (!solo) solo = table_.add(load(match));
  solo->perform(game::Action::abort());
}

}  // namespace naval::hall
