#pragma once

#include <exception>
#include <string>
#include <utility>
#include <variant>

#include "naval/game/shape.hpp"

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
struct WrongCount {
  int due = 0;
  bool too_many = false;
  bool operator==(const WrongCount&) const = default;
};
struct BadCell {
  enum Why { off_the_board, repeated, named_twice, own_ship };
  Why why;
  Cell cell;
  bool operator==(const BadCell&) const = default;
};
struct BadShip {
  enum Why { off_the_board, not_straight, no_shape, wrong_size, wrong_shape, touches, overlaps };
  Why why;
  std::string name;
  int length = 0;
  bool operator==(const BadShip&) const = default;
};
struct MissingShip {
  Shape shape{};
  bool operator==(const MissingShip&) const = default;
};
struct BadRules {
  enum Why {
    size,
    ship,
    ship_count,
    ship_too_long,
    no_room,
    no_room_apart,
    too_tight,
    touch,
    shots,
    again,
    again_in_a_salvo,
  };
  Why why;
  std::string word;  // the part of the option that is at fault, if one is
  bool operator==(const BadRules&) const = default;
};

// What the rules throw at an action, a fleet or house rules that they do not allow. It names only what the
// player gave or already knows.
struct Refusal : std::exception {
  using Cause = std::variant<Fault, NotYourTurn, AlreadyAimed, WrongRound, WrongCount, BadCell, BadShip,
                             MissingShip, BadRules>;

  explicit Refusal(Cause cause) : cause(std::move(cause)) {}
  const char* what() const noexcept override { return "the rules do not allow that action"; }

  Cause cause;
};

}  // namespace naval::game
