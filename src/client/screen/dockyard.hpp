#pragma once

#include <optional>

#include "key.hpp"
#include "naval/game/rules.hpp"

namespace naval::client {

// A fleet that is being arranged. Its ships stay on the board, but may lie across one another for a while.
class Dockyard {
 public:
  enum class Outcome { unchanged, moved, no_room_to_turn };

  explicit Dockyard(const game::Rules& rules) : rules_(rules) {}

  void take(const game::Fleet& fleet);
  Outcome press(const Key& key);

  const game::Fleet& fleet() const { return ships_; }
  game::Ship chosen() const { return ships_.empty() ? game::Ship{} : ships_[chosen_]; }
  // Where the chosen ship may not be.
  game::CellSet forbidden() const { return kept_from(chosen_); }
  // The cells of ships that are too close to another. The fleet is legal if there are none.
  game::CellSet clashes() const;

 private:
  game::CellSet kept_from(int ship) const;
  // With its first cell there, or as near as the board allows.
  Outcome put(const game::Form& form, game::Cell at);

  game::Rules rules_;
  game::Fleet ships_;
  int chosen_ = 0;
};

}  // namespace naval::client
