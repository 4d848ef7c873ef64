#include <array>

#include "naval/base/text.hpp"
#include "naval/game/mode.hpp"

namespace naval::game {

std::span<const Mode* const> modes() {
  static constexpr std::array all{&solo, &minefield, &melee, &duel};
  return all;
}

const Mode* find_mode(std::string_view name) {
  const std::string wanted = lower(name);
  for (const Mode* mode : modes()) {
    if (mode->name == wanted) return mode;
  }
  return nullptr;
}

Layout deal_layout(const Mode& mode, int seats, Random& random) {
  std::vector<Fleet> fleets(seats);
  if (mode.deal_fleet != nullptr) {
    for (Fleet& fleet : fleets) fleet = mode.deal_fleet(random);
  }
  return mode.deal(std::move(fleets), random);
}

}  // namespace naval::game
