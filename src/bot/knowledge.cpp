#include "naval/bot/knowledge.hpp"

#include <algorithm>

namespace naval::bot {

Knowledge Knowledge::at_start(const game::Rules& mode) {
  return {.grid = mode.grid,
          .rules = mode.solitary() ? Rules::solo : Rules::duel,
          .afloat = mode.ship_sizes(mode.fewest_seats)};
}

Knowledge Knowledge::from(const game::View& view) {
  Knowledge known = at_start(view.rules());
  const game::Seat seat = view.viewer().value();
  if (!view.rules().board_each) known.clear = view.target_of(seat).own;
  for (const game::Event& event : view.history()) {
    const auto* shot = std::get_if<game::Shot>(&event);
    if (shot == nullptr) continue;
    const bool hit = shot->result == game::ShotResult::hit || shot->result == game::ShotResult::sunk;
    if (shot->seat == seat) {
      known.learn(shot->cell, hit, shot->ship);
    } else if (!view.rules().board_each) {
      known.clear.add(shot->cell);  // nobody may fire at their own ship
    }
  }
  return known;
}

void Knowledge::learn(game::Cell cell, bool hit, game::Ship sunk_ship) {
  (hit ? hits : clear).add(cell);
  const auto size = std::ranges::find(afloat, sunk_ship.size());
  if (size == afloat.end()) return;
  afloat.erase(size);
  sunk.push_back(sunk_ship);
  hits -= sunk_ship;
  clear |= sunk_ship;
}

}  // namespace naval::bot
