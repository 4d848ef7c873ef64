#pragma once

#include "naval/hall/attendance.hpp"
#include "naval/hall/games.hpp"

namespace naval::hall {

// Taking a seat of one's own choice, and getting ready.
class Seating {
 public:
  Seating(Services& services, Rooms& rooms, Attendance& attendance, Games& games)
      : services_(services), rooms_(rooms), attendance_(attendance), games_(games) {}

  // A match for one. It takes up the one that waits for them, if there is one.
  Whereabouts play_alone(const Asker& asker, const game::Rules& rules);
  Whereabouts create(const Asker& asker, const Rooms::Wish& wish, const Room::Edit& also = {});
  Whereabouts join(const Asker& asker, MatchId match, std::string_view code);

  // The seat that this returns is the computer player's.
  Whereabouts add_bot(const Asker& asker, bot::Level level);
  // No ships stands for a random fleet.
  void place(const Asker& asker, std::span<const game::NamedShip> ships);
  void ready(const Asker& asker);
  void start(const Asker& asker);
  void unseat(const Asker& asker, Seat seat);
  // What is left out stays.
  Whereabouts set_terms(const Asker& asker, std::optional<int> seats, std::optional<Seconds> clock);
  // Throws Refusal unless they have a seat in the match that the request is about, and that is a room.
  Whereabouts change_own_room(const Asker& asker, const Room::Edit& edit);

 private:
  Services& services_;
  Rooms& rooms_;
  Attendance& attendance_;
  Games& games_;
};

}  // namespace naval::hall
