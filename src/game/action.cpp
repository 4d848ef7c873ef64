#include "naval/game/action.hpp"

#include <algorithm>
#include <bit>

#include "naval/game/refusal.hpp"

namespace naval::game {
namespace {

std::uint16_t seat_bit(Seat seat) {
  if (seat < 0 || seat >= most_seats) throw Refusal(Fault::no_such_action);
  return static_cast<std::uint16_t>(1U << seat);
}

}  // namespace

Action Action::fire(Seat seat, std::span<const Cell> cells) {
  Action action(Kind::fire);
  action.seat_bits_ = seat_bit(seat);
  action.cells_named_ = std::min<std::size_t>(cells.size(), most_cells_in_an_order + 1);
  std::ranges::copy(cells.first(action.cells().size()), action.cells_.begin());
  return action;
}

Action Action::resign(std::span<const Seat> seats) {
  Action action(Kind::resign);
  for (const Seat seat : seats) action.seat_bits_ |= seat_bit(seat);
  return action;
}

Seat Action::seat() const {
  return std::countr_zero(unsigned{seat_bits_});
}

std::vector<Seat> Action::seats() const {
  std::vector<Seat> seats;
  for (unsigned left = seat_bits_; left != 0; left &= left - 1) seats.push_back(std::countr_zero(left));
  return seats;
}

}  // namespace naval::game
