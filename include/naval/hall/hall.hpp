// The living server: players, open and running matches, and their clocks.
//
// Locks are taken in this order, and never two of a kind:
//   Player::requests → Lobby → Match → Roster's announcing → any other
// Only Player::requests is held while waiting for the disk, and the store's writer never takes it.
#pragma once

#include "naval/hall/accounts.hpp"
#include "naval/hall/friends.hpp"
#include "naval/hall/housekeeping.hpp"
#include "naval/hall/play.hpp"
#include "naval/hall/records.hpp"

namespace naval::hall {

struct Hall {
  // Takes up the matches that were under way.
  Hall(const Settings& settings, store::Store& store, const Clock& clock, Random& random);
  // Stops the store too, since what it has waiting calls back into the hall.
  ~Hall();

  // Before the connections are closed: stops the clocks, and turns away work that would take long.
  void wind_down();

  Services services;
  GameTable table;
  Lobby lobby{services, table};
  Accounts accounts{services, lobby};
  Friends friends{services};
  Play play{lobby};
  Records records{services, lobby};
  Housekeeping housekeeping{services, lobby, accounts};
};

}  // namespace naval::hall
