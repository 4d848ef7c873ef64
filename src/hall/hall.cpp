#include "naval/hall/hall.hpp"

namespace naval::hall {

Hall::Hall(const Settings& settings, store::Store& store, const Clock& clock, Random& random)
    : services(settings, store, clock, random) {
  lobby.recover();
  housekeeping.start();
}

void Hall::wind_down() {
  lobby.freeze();
  services.scheduler.stop();
  services.bots.stop();
  housekeeping.stop();
  accounts.stop();
  records.stop();
}

Hall::~Hall() {
  wind_down();
  lobby.give_back_numbers();
  services.store.stop();
}

}  // namespace naval::hall
