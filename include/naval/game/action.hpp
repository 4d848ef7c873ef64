#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <span>

#include "naval/game/layout.hpp"

namespace naval::game {

inline constexpr int most_seats = 10;
inline constexpr int most_cells_in_an_order = 3;

// One thing that happened to a match. A match is its rules, its layout and its actions.
struct Action {
  enum class Kind : std::uint8_t {
    fire,
    timeout,  // the clock of the turn or round ran out
    resign,   // by one seat or, where play is in rounds, by several together
    abort,
  };

  // Refuses more cells than any order may have.
  static Action fire(Seat seat, std::span<const Cell> cells);
  static Action fire(Seat seat, Cell cell) { return fire(seat, {&cell, 1}); }
  static Action timeout() { return Action(Kind::timeout); }
  static Action resign(Seat seat) { return resign({&seat, 1}); }
  static Action resign(std::span<const Seat> seats);
  static Action abort() { return Action(Kind::abort); }

  Kind kind() const { return kind_; }
  Seat seat() const;  // the lowest, if there are several
  std::vector<Seat> seats() const;
  int seat_count() const { return std::popcount(seat_bits_); }
  std::span<const Cell> cells() const { return {cells_.data(), cell_count_}; }

  bool operator==(const Action&) const = default;

 private:
  explicit Action(Kind kind) : kind_(kind) {}

  // Ten bytes in all, since every running match keeps all of its actions.
  Kind kind_;
  std::uint8_t cell_count_ = 0;
  std::uint16_t seat_bits_ = 0;
  std::array<Cell, most_cells_in_an_order> cells_{};
};

}  // namespace naval::game
