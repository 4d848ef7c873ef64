#pragma once

#include <exception>
#include <optional>
#include <string>
#include <utility>

#include "naval/game/layout.hpp"

namespace naval::game {

enum class Fault {
  over,
  out,
  not_your_turn,
  already_aimed,
  wrong_round,
  no_such_action,
  one_cell_only,
  too_many_cells,
  off_the_board,
  repeated,
  own_ship,
  ship_off_the_board,
  ship_not_straight,
  ship_wrong_size,
  ships_overlap,
  ship_missing,
};

// What the rules throw at an action or a fleet that they do not allow. It names only what the player
// gave or already knows.
struct Refusal : std::exception {
  explicit Refusal(Fault fault, std::string subject = {}, int number = 0)
      : fault(fault), subject(std::move(subject)), number(number) {}
  const char* what() const noexcept override { return "the rules do not allow that action"; }

  Fault fault;
  std::string subject;  // the cell or ship at fault
  int number;           // a ship's size, the running round, or the seat whose turn it is
};

}  // namespace naval::game
