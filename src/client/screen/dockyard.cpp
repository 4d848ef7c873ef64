#include "dockyard.hpp"

#include <algorithm>

#include "naval/game/ships.hpp"

namespace naval::client {

void Dockyard::take(const game::Fleet& fleet) {
  ships_ = fleet;
  std::erase_if(ships_, [](const game::Ship& ship) { return ship.empty() || !game::shape_of(ship); });
  chosen_ = 0;
}

Dockyard::Outcome Dockyard::press(const Key& key) {
  const int count = static_cast<int>(ships_.size());
  if (count == 0) return Outcome::unchanged;
  if (key.is(Key::Kind::tab) || key.is(' ')) chosen_ = (chosen_ + 1) % count;
  if (key.is(Key::Kind::back_tab)) chosen_ = (chosen_ + count - 1) % count;
  const game::Ship ship = chosen();
  const game::Cell first = ship.nth(0);
  const auto forms = game::forms_of(*game::shape_of(ship));
  const auto form = std::ranges::find(forms, ship >> game::corner_of(ship).index(), &game::Form::cells);
  if (key.is('r') || (key.is(Key::Kind::cell) && ship.contains(key.cell())))
    return put(form + 1 == forms.end() ? forms.front() : form[1], first);
  if (key.is(Key::Kind::cell)) {
    const auto there =
        std::ranges::find_if(ships_, [&](const auto& each) { return each.contains(key.cell()); });
    if (there == ships_.end()) return put(*form, key.cell());
    chosen_ = static_cast<int>(there - ships_.begin());
  }
  if (key.downward() == 0 && key.rightward() == 0) return Outcome::unchanged;
  return put(*form, {first.row + key.downward(), first.col + key.rightward()});
}

game::CellSet Dockyard::clashes() const {
  game::CellSet cells;
  for (int ship = 0; ship < std::ssize(ships_); ++ship) cells |= ships_[ship] & kept_from(ship);
  return cells;
}

game::CellSet Dockyard::kept_from(int ship) const {
  game::CellSet others;
  for (int other = 0; other < std::ssize(ships_); ++other) {
    if (other != ship) others |= ships_[other];
  }
  return game::berth(rules_, others);
}

Dockyard::Outcome Dockyard::put(const game::Form& form, game::Cell at) {
  const game::Grid corners = form.corners(rules_.grid);
  if (corners.size() == 0) return Outcome::no_room_to_turn;
  ships_[chosen_] = form.at({std::clamp<int>(at.row, 0, corners.rows - 1),
                             std::clamp(at.col - form.cells.nth(0).col, 0, corners.cols - 1)});
  return Outcome::moved;
}

}  // namespace naval::client
