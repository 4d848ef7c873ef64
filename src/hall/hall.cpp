#include "naval/hall/hall.hpp"

namespace naval::hall {

Hall::Hall(const Settings& settings, store::Store& store, const Clock& clock, Random& random)
    : services(settings, store, clock, random) {
  matches.recover();
  rooms.recover();
  attendance.unseat_the_banned();
  arbiters.recover();
  slow_clocks.start();
  housekeeping.start();
}

void Hall::wind_down() {
  attendance.freeze();
  arbiters.stop();
  ladder.stop();
  services.scheduler.stop();
  services.errands.stop();
  services.bots.stop();
  services.playing_out.stop();
  services.lists.stop();
  housekeeping.stop();
  passwords.stop();
  records.stop();
}

Hall::~Hall() {
  wind_down();
  services.numbers.give_back_unused();
  services.store.stop();
  services.delivery.stop();
  services.watchers.stop();
  friends.stop();
}

}  // namespace naval::hall
