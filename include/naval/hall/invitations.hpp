#pragma once

#include "naval/hall/seating.hpp"

namespace naval::hall {

class Invitations {
 public:
  Invitations(Services& services, Rooms& rooms, Seating& seating)
      : services_(services), rooms_(rooms), seating_(seating) {}

  void invite(const Asker& asker, std::string_view name);
  // Opens a private match, and invites a friend or a program that offers itself. If refused, it does neither.
  Whereabouts challenge(const Asker& asker, std::string_view name, const Rooms::Wish& wish);
  void decline(const Asker& asker, MatchId match);
  // Those that still stand, to somebody who signs in.
  void repeat(const Asker& guest);
  // Those made to a player who has blocked somebody or been blocked, or no longer.
  void reconsider(PlayerId guest);

 private:
  Services& services_;
  Rooms& rooms_;
  Seating& seating_;
};

}  // namespace naval::hall
