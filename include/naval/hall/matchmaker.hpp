#pragma once

#include "naval/hall/attendance.hpp"
#include "naval/hall/games.hpp"

namespace naval::hall {

// Seats together those who ask for the same thing: a kind of public match, or a rematch.
class Matchmaker {
 public:
  Matchmaker(Services& services, Rooms& rooms, Attendance& attendance, Games& games)
      : services_(services), rooms_(rooms), attendance_(attendance), games_(games) {}

  Whereabouts find(const Asker& asker, const game::Rules& rules, int seats);
  // Never with somebody whom they are playing in another slow match.
  Whereabouts find_slow(const Asker& asker, const game::Rules& rules, int seats);
  // As `find`, but refused while a match with a seat that cannot be returned to is under way.
  Whereabouts find_unless_one_is_under_way(const Asker& asker, const game::Rules& rules, int seats);
  Whereabouts rematch(const Asker& asker);

 private:
  Whereabouts find(const Asker& asker, const game::Rules& rules, int seats,
                   const std::function<void()>& check);
  Whereabouts take_seat(const Asker& asker, const std::string& queue, const Rooms::Wish& wish,
                        const Room::Edit& sit, const std::set<PlayerId>& avoid = {});
  Party party_to_repeat(const Asker& asker);

  Services& services_;
  Rooms& rooms_;
  Attendance& attendance_;
  Games& games_;
  // What these two finds check must hold until the seat is taken.
  Mutex finding_slow_;
  Mutex finding_single_;
};

}  // namespace naval::hall
