// The living server: players, rooms, matches and their clocks.
//
// Locks are taken in this order, and never two of a kind:
//   Player::requests → Matchmaker or Chat → Room → Match or Player::announcing → Queues → Session → any other
// Only the first three are held while waiting for the disk, and no thread that a write needs takes them.
#pragma once

#include "naval/hall/chat.hpp"
#include "naval/hall/housekeeping.hpp"
#include "naval/hall/ladder.hpp"
#include "naval/hall/matchmaker.hpp"
#include "naval/hall/play.hpp"
#include "naval/hall/programs.hpp"
#include "naval/hall/records.hpp"
#include "naval/hall/refused_lines.hpp"
#include "naval/hall/slow_clocks.hpp"
#include "naval/hall/tournaments.hpp"

namespace naval::hall {

struct Hall {
  // Takes up the rooms that were stored, and the matches that were under way.
  Hall(const Settings& settings, store::Store& store, const Clock& clock, Random& random);
  // Stops the store too, since what it has waiting calls back into the hall.
  ~Hall();

  // Before the connections are closed: stops the clocks, and turns away work that would take long.
  void wind_down();

  Services services;
  Matches matches{services};
  Rooms rooms{services, matches};
  Attendance attendance{services, rooms};
  Programs programs{services, attendance};
  Games games{services, rooms};
  SlowClocks slow_clocks{services, matches};
  Seating seating{services, rooms, attendance, games};
  Matchmaker matchmaker{services, rooms, attendance, games};
  Invitations invitations{services, rooms, seating};
  Arbiters arbiters{services, rooms, attendance};
  Tournaments tournaments{services, arbiters};
  Ladder ladder{services, rooms, attendance, invitations};
  RefusedLines refused_lines{services};
  Play play{rooms};
  Chat chat{services, rooms};
  Records records{services, rooms};
  Friends friends{services, invitations};
  Passwords passwords{services};
  SignIns sign_ins{services, passwords, attendance, invitations, games};
  Accounts accounts{services, passwords, sign_ins, attendance, matches, friends, games, arbiters};
  Moderation moderation{services, sign_ins, accounts, attendance, arbiters, programs};
  Housekeeping housekeeping{services, matches, accounts, passwords, moderation};
};

}  // namespace naval::hall
