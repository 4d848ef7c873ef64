#pragma once

#include <algorithm>
#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "naval/game/layout.hpp"

namespace naval::game {

inline constexpr int most_seats = 10;
inline constexpr int most_cells_in_an_order = 5;

// One thing that happened to a match. A match is its rules, its layout and its actions.
struct Action {
  enum class Kind : std::uint8_t {
    fire,
    timeout,  // the clock of the turn or round ran out
    resign,   // by one seat or, where play is in rounds, by several together
    abort,
  };

  // Of more cells than any order may have it keeps only the fact, for the rules to refuse.
  static Action fire(Seat seat, std::span<const Cell> cells);
  static Action fire(Seat seat, Cell cell) { return fire(seat, {&cell, 1}); }
  static Action timeout() { return Action(Kind::timeout); }
  static Action resign(Seat seat) { return resign({&seat, 1}); }
  static Action resign(std::span<const Seat> seats);
  static Action abort() { return Action(Kind::abort); }

  Kind kind() const { return static_cast<Kind>(kind_); }
  Seat seat() const;  // the lowest, if there are several
  std::vector<Seat> seats() const;
  int seat_count() const { return std::popcount(unsigned{seat_bits_}); }
  int cells_named() const { return cells_named_; }
  std::span<const Cell> cells() const {
    return std::span(cells_).first(std::min(cells_named(), most_cells_in_an_order));
  }

  bool operator==(const Action&) const = default;

 private:
  explicit Action(Kind kind) : kind_(static_cast<std::uint16_t>(kind)) {}

  // Twelve bytes in all, since every running match keeps all of its actions.
  std::uint16_t kind_ : 2;
  std::uint16_t cells_named_ : 3 = 0;
  std::uint16_t seat_bits_ : most_seats = 0;
  std::array<Cell, most_cells_in_an_order> cells_{};
};

}  // namespace naval::game
