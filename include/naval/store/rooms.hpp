// Private and slow matches that have not started.
#pragma once

#include "naval/store/matches.hpp"

namespace naval::store {

struct RoomRecord {
  struct Sitter {
    SeatRecord who;
    int seat = 0;
    bool ready = false;
    bool found = false;
    game::Fleet fleet;
  };
  struct Invitation {
    PlayerId guest{};
    PlayerId host{};
    std::string host_name;
    Timestamp lapses_at;
  };

  MatchId id{};
  Terms terms;
  int seats = 0;
  std::string queue;
  bool ordered = false;
  int bots_seated = 0;
  std::optional<Timestamp> starts_at;
  std::optional<Timestamp> lapses_at;
  std::vector<Sitter> sitters;  // in order of arrival
  std::vector<Invitation> invitations;
};

// In place of what was stored of it.
void save_room(Database& database, const RoomRecord& room);
void remove_room(Database& database, MatchId id);

std::vector<MatchId> stored_rooms(Database& database);
std::vector<MatchId> rooms_of(Database& database, PlayerId player);
std::vector<PlayerId> banned_in_rooms(Database& database);
// Throws std::runtime_error for rows that are not a room.
RoomRecord load_room(Database& database, MatchId id);

}  // namespace naval::store
