#pragma once

#include "naval/hall/attendance.hpp"
#include "naval/store/programs.hpp"

namespace naval::hall {

// Which accounts are programs, and which of those offer themselves to be challenged.
class Programs {
 public:
  struct Offer {
    std::string name;
    std::optional<game::Rating> rating;
    bool free = false;
    ModeSet modes;
  };

  Programs(Services& services, Attendance& attendance);

  void mark(const Asker& asker);
  // After whatever may have marked a program, or changed its name.
  void reload();

  // Those that offer this mode, or any if none is given, which has the ratings of `duel`. Best first.
  std::vector<Offer> offers(const Session& asker, const game::Rules* mode);

 private:
  Services& services_;
  Attendance& attendance_;
  Mutex reloading_;
};

// The modes in which any of its connections takes challenges. None for a person.
ModeSet modes_offered_by(const Player& player);

}  // namespace naval::hall
