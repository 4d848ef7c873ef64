#pragma once

#include "naval/hall/rooms.hpp"

namespace naval::hall {

// Coming to a match, looking on, and going.
class Attendance {
 public:
  Attendance(Services& services, Rooms& rooms) : services_(services), rooms_(rooms) {}

  // Brings somebody who has signed in to the match that they were at, or else to a result that they missed,
  // or else to the match that waits for them. `may_have_moved_on` from those that they are out of.
  std::optional<Whereabouts> arrive(const Asker& asker, std::optional<MatchId> waiting,
                                    bool may_have_moved_on);
  // For a session that its player no longer has.
  void depart(Session& session, Player& player);

  Whereabouts return_to(const Asker& asker, MatchId match);
  Whereabouts watch(const Asker& asker, MatchId match, std::string_view code);
  void leave(const Asker& asker);
  // After coming to a match, or leaving one: a connection follows only its current match, and its player
  // keeps no other seat that they are free to leave.
  void move_on(const Asker& asker);
  // False if they have no seat in a room.
  bool leave_room(const Player& player);

  // The seat in which they are in play, or waiting for the start.
  std::optional<Whereabouts> held_seat(const Player& player);
  void announce_name(const Player& player);

  // From now on, those who leave are not missed: their seats are for the next start to deal with.
  void freeze() { frozen_ = true; }

 private:
  void stop_following(Session& session, const Player& player, MatchId match);

  Services& services_;
  Rooms& rooms_;
  std::atomic<bool> frozen_ = false;
};

}  // namespace naval::hall
