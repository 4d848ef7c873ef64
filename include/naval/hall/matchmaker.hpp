#pragma once

#include "naval/hall/attendance.hpp"

namespace naval::hall {

// Seats together those who ask for the same thing: a kind of public match, or a rematch.
class Matchmaker {
 public:
  Matchmaker(Services& services, Rooms& rooms, Attendance& attendance)
      : services_(services), rooms_(rooms), attendance_(attendance) {}

  Whereabouts find(const Asker& asker, const game::Rules& rules, int seats);
  // The same, but refused while a match with a seat that cannot be returned to is under way.
  Whereabouts find_unless_one_is_under_way(const Asker& asker, const game::Rules& rules, int seats);
  Whereabouts rematch(const Asker& asker);

 private:
  Whereabouts find(const Asker& asker, const game::Rules& rules, int seats,
                   const std::function<void()>& check);
  Whereabouts take_seat(const Asker& asker, const std::string& queue, const Rooms::Wish& wish,
                        const Room::Edit& sit);
  Party party_to_repeat(const Asker& asker);

  Services& services_;
  Rooms& rooms_;
  Attendance& attendance_;
  Mutex one_at_a_time_;
};

}  // namespace naval::hall
