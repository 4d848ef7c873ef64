#pragma once

#include "naval/hall/party.hpp"

namespace naval::hall {

// A copy of a match so far, to be replayed and analysed under no lock.
struct Transcript {
  game::Reports reports() const;
  // All that the viewer may know of it, with the scene at its end.
  Delivery retell(game::Viewer viewer) const;

  Party party;
  Started started;
  game::Layout layout;
  std::string salt;
  std::vector<game::Action> actions;
  bool over = false;
  Counted counted = Counted::yes;
};

}  // namespace naval::hall
