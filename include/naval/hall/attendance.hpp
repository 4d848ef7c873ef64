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
  // So that coming to them cannot fail for as long as these are held. Throws if the store does.
  std::vector<MatchPtr> wake_live_matches(const Player& player);
  // For a session that its player no longer has.
  void depart(Session& session, Player& player);

  // For a connection that takes several live matches: brings it to all of its player's.
  void follow_live_seats(const Asker& asker);

  // Makes a match in which they have or had a seat the current one.
  Whereabouts open(const Asker& asker, MatchId match);
  Whereabouts watch(const Asker& asker, MatchId match, std::string_view code);
  void close(const Asker& asker);
  void leave(const Asker& asker);
  // After coming to a match, or leaving one: a connection follows only its current match, and its live ones
  // if it takes several; and its player is let off the seats that nobody is at.
  void move_on(const Asker& asker);
  // False if they have no seat in such a room, or it is a tournament's.
  bool leave_room(const Player& player, MatchId room);
  // From the stored rooms. Any other frees a seat as soon as its player is gone.
  void unseat_the_banned();

  // For one request about a match in which the player has a seat: the session gets its events until the
  // returned pointer is let go, on any thread. Throws Refusal.
  [[nodiscard]] std::shared_ptr<void> visit(Session& session, MatchId match);

  // A seat that binds them.
  std::optional<Whereabouts> live_seat(const Player& player);
  std::optional<Whereabouts> whereabouts(MatchId match, PlayerId player);
  void announce_name(const Player& player);

  // From now on, those who leave are not missed: their seats are for the next start to deal with.
  void freeze() { frozen_ = true; }

 private:
  Whereabouts return_to(const Asker& asker, MatchId match);
  void stop_following(Session& session, const Player& player, MatchId match);

  Services& services_;
  Rooms& rooms_;
  std::atomic<bool> frozen_ = false;
};

}  // namespace naval::hall
