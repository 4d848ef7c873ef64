#pragma once

#include <exception>
#include <string>
#include <utility>
#include <variant>

#include "naval/game/layout.hpp"

namespace naval::game {

// The refusals that need no facts.
enum class Fault { over, out, no_such_action, one_cell_only, too_many_cells };

struct NotYourTurn {
  Seat seat = 0;     // whose turn it is
  std::string name;  // the rules know only seats, so the hall fills this in
  bool operator==(const NotYourTurn&) const = default;
};
struct AlreadyAimed {
  Cell cell;
  int round = 0;
  bool operator==(const AlreadyAimed&) const = default;
};
struct WrongRound {
  int running = 0;
  bool operator==(const WrongRound&) const = default;
};
struct BadCell {
  enum Why { off_the_board, repeated, own_ship };
  Why why;
  Cell cell;
  bool operator==(const BadCell&) const = default;
};
struct BadShip {
  enum Why { off_the_board, not_straight, wrong_size, overlaps };
  Why why;
  ShipEnds ends;
  bool operator==(const BadShip&) const = default;
};
struct MissingShip {
  int size = 0;
  bool operator==(const MissingShip&) const = default;
};

// What the rules throw at an action or a fleet that they do not allow. It names only what the player
// gave or already knows.
struct Refusal : std::exception {
  using Cause = std::variant<Fault, NotYourTurn, AlreadyAimed, WrongRound, BadCell, BadShip, MissingShip>;

  explicit Refusal(Cause cause) : cause(std::move(cause)) {}
  const char* what() const noexcept override { return "the rules do not allow that action"; }

  Cause cause;
};

}  // namespace naval::game
