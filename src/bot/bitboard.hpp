// Sets of cells as bare bits, for the inner loops. Bit `index_of(cell)` stands for each cell.
#pragma once

#include <array>
#include <bit>
#include <cstdint>
#include <type_traits>

#include "naval/bot/knowledge.hpp"

namespace naval::bot {

inline constexpr int longest_ship = 5;

constexpr Bits bit(int index) {
  return Bits{1} << index;
}

// From the top left corner.
constexpr Bits rectangle(int rows, int cols) {
  Bits cells = 0;
  for (int row = 0; row < rows; ++row) cells |= (bit(cols) - 1) << (row * side);
  return cells;
}

// The columns in which a ship of each size can begin and still end in the same row.
inline constexpr std::array<Bits, longest_ship + 1> room_across{0,
                                                                rectangle(side, side),
                                                                rectangle(side, side - 1),
                                                                rectangle(side, side - 2),
                                                                rectangle(side, side - 3),
                                                                rectangle(side, side - 4)};

inline constexpr Bits rim = rectangle(side, side) & ~(rectangle(side - 2, side - 2) << (side + 1));

// std::popcount is a library call unless the build names a processor, and this is twice as quick.
constexpr int count(Bits cells) {
  const auto by_nibble = [](std::uint64_t word) {
    word -= (word >> 1) & 0x5555555555555555;
    return (word & 0x3333333333333333) + ((word >> 2) & 0x3333333333333333);
  };
  const std::uint64_t sums =
      by_nibble(static_cast<std::uint64_t>(cells)) + by_nibble(static_cast<std::uint64_t>(cells >> 64));
  const std::uint64_t by_byte = (sums & 0x0f0f0f0f0f0f0f0f) + ((sums >> 4) & 0x0f0f0f0f0f0f0f0f);
  return static_cast<int>((by_byte * 0x0101010101010101) >> 56);
}

constexpr int lowest(Bits cells) {
  const auto low = static_cast<std::uint64_t>(cells);
  return low != 0 ? std::countr_zero(low) : 64 + std::countr_zero(static_cast<std::uint64_t>(cells >> 64));
}

// The index of the cell at this position in reading order.
constexpr int nth(Bits cells, int position) {
  auto word = static_cast<std::uint64_t>(cells);
  int base = 0;
  if (const int in_low = count(word); position >= in_low) {
    word = static_cast<std::uint64_t>(cells >> 64);
    position -= in_low;
    base = 64;
  }
  for (; position > 0; --position) word &= word - 1;
  return base + std::countr_zero(word);
}

template <typename Visit>
constexpr void for_each_index(Bits cells, Visit visit) {
  for (auto word = static_cast<std::uint64_t>(cells); word != 0; word &= word - 1) {
    visit(std::countr_zero(word));
  }
  for (auto word = static_cast<std::uint64_t>(cells >> 64); word != 0; word &= word - 1) {
    visit(64 + std::countr_zero(word));
  }
}

// Calls `use` with the size as a constant, so that the loops over a ship's cells can be unrolled.
template <int constant = longest_ship, typename Use>
constexpr auto with_size(int size, Use use) {
  if constexpr (constant > 1) {
    if (size != constant) return with_size<constant - 1>(size, use);
  }
  return use(std::integral_constant<int, constant>());
}

// The leftmost cells of the horizontal ships that fit in `room`.
constexpr Bits starts_across(Bits room, int size) {
  for (int length = 1; length < size; ++length) room &= room >> 1;
  return room & room_across[size];
}

// The top cells of the vertical ships that fit in `room`.
constexpr Bits starts_down(Bits room, int size) {
  for (int length = 1; length < size; ++length) room &= room >> side;
  return room & (bit((side - size + 1) * side) - 1);  // changes nothing, but shows the compiler the bounds
}

// The cells that share a side with one of these.
constexpr Bits beside(Bits cells) {
  const Bits sideways = ((cells & room_across[2]) << 1) | ((cells >> 1) & room_across[2]);
  return (sideways | (cells << side) | (cells >> side)) & room_across[1];
}

// These cells and all that touch them, diagonals included.
constexpr Bits around(Bits cells) {
  const Bits wide = cells | ((cells & room_across[2]) << 1) | ((cells >> 1) & room_across[2]);
  return (wide | (wide << side) | (wide >> side)) & room_across[1];
}

// The cells whose row and column add up to `remainder`, or with `mirrored` differ by it, modulo `period`.
// Every straight ship of `period` cells crosses exactly one of them.
constexpr Bits diagonals(int period, int remainder, bool mirrored = false) {
  Bits cells = 0;
  for (int row = 0; row < side; ++row) {
    for (int col = 0; col < side; ++col) {
      if ((row + (mirrored ? side - 1 - col : col)) % period == remainder) cells |= bit(row * side + col);
    }
  }
  return cells;
}

}  // namespace naval::bot
