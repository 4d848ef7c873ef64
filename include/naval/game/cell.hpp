#pragma once

#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>

namespace naval::game {

// No board has more rows or columns than this.
inline constexpr int largest_side = 10;

// Row and column count from 0.
struct Cell {
  std::int8_t row = 0;
  std::int8_t col = 0;

  constexpr Cell() = default;
  constexpr Cell(int row, int col) : row(static_cast<std::int8_t>(row)), col(static_cast<std::int8_t>(col)) {}

  // The same on every size of board.
  constexpr int index() const { return row * largest_side + col; }
  static constexpr Cell at(int index) { return {index / largest_side, index % largest_side}; }

  auto operator<=>(const Cell&) const = default;
};

// Bit `cell.index()` stands for each cell. Iteration is in reading order.
class CellSet {
 public:
  using Bits = __uint128_t;

  class Iterator {
   public:
    explicit constexpr Iterator(Bits left) : left_(left) {}
    constexpr Cell operator*() const {
      const auto low = static_cast<std::uint64_t>(left_);
      return Cell::at(low != 0 ? std::countr_zero(low)
                               : 64 + std::countr_zero(static_cast<std::uint64_t>(left_ >> 64)));
    }
    constexpr void operator++() { left_ &= left_ - 1; }
    bool operator==(const Iterator&) const = default;

   private:
    Bits left_;
  };

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) add(cell);
  }
  static constexpr CellSet from_bits(Bits bits) {
    CellSet cells;
    cells.bits_ = bits;
    return cells;
  }

  constexpr Bits bits() const { return bits_; }
  constexpr bool empty() const { return bits_ == 0; }
  constexpr int size() const {
    return std::popcount(static_cast<std::uint64_t>(bits_)) +
           std::popcount(static_cast<std::uint64_t>(bits_ >> 64));
  }
  constexpr bool contains(Cell cell) const { return ((bits_ >> cell.index()) & 1) != 0; }
  constexpr bool includes(CellSet other) const { return (other.bits_ & ~bits_) == 0; }
  constexpr bool overlaps(CellSet other) const { return (bits_ & other.bits_) != 0; }
  constexpr void add(Cell cell) { bits_ |= Bits{1} << cell.index(); }

  constexpr CellSet operator|(CellSet other) const { return from_bits(bits_ | other.bits_); }
  constexpr CellSet operator&(CellSet other) const { return from_bits(bits_ & other.bits_); }
  constexpr CellSet operator-(CellSet other) const { return from_bits(bits_ & ~other.bits_); }
  constexpr CellSet& operator|=(CellSet other) { return *this = *this | other; }
  constexpr CellSet& operator-=(CellSet other) { return *this = *this - other; }
  bool operator==(const CellSet&) const = default;

  constexpr Iterator begin() const { return Iterator(bits_); }
  static constexpr Iterator end() { return Iterator(0); }

  // Counting from 0, in reading order.
  Cell nth(int position) const;

  // These cells and all that touch them, diagonals included, on the largest board.
  CellSet with_neighbours() const;

 private:
  Bits bits_ = 0;
};

struct Grid {
  int rows = 0;
  int cols = 0;

  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  CellSet cells() const;
  bool operator==(const Grid&) const = default;
};

// "A1" is top left.
std::string to_text(Cell cell);
std::string to_text(CellSet cells, std::string_view separator);

// A letter of either case and a number from 1 to 99. The cell may be off the board: check it with a Grid.
std::optional<Cell> parse_cell(std::string_view text);

}  // namespace naval::game
