#pragma once

#include <array>
#include <bit>
#include <compare>
#include <cstdint>
#include <initializer_list>
#include <iterator>
#include <optional>
#include <string>
#include <string_view>

namespace naval::game {

// Of rows, and of columns.
inline constexpr int smallest_side = 5;
inline constexpr int largest_side = 16;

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

// Bit `cell.index()` stands for each cell, so a word holds four rows. Iteration is in reading order.
class CellSet {
 public:
  using Words = std::array<std::uint64_t, 4>;

  class Iterator {
   public:
    explicit constexpr Iterator(const Words& left) : left_(left) { skip_empty_words(); }
    constexpr Cell operator*() const { return Cell::at(64 * word_ + std::countr_zero(left_[word_])); }
    constexpr void operator++() {
      left_[word_] &= left_[word_] - 1;
      skip_empty_words();
    }
    constexpr bool operator==(std::default_sentinel_t /*end*/) const { return word_ == 4; }

   private:
    constexpr void skip_empty_words() {
      while (word_ < 4 && left_[word_] == 0) ++word_;
    }

    Words left_;
    int word_ = 0;
  };

  constexpr CellSet() = default;
  constexpr CellSet(std::initializer_list<Cell> cells) {
    for (const Cell cell : cells) add(cell);
  }
  static constexpr CellSet from_words(const Words& words) {
    CellSet cells;
    cells.words_ = words;
    return cells;
  }

  constexpr const Words& words() const { return words_; }
  constexpr bool empty() const { return (words_[0] | words_[1] | words_[2] | words_[3]) == 0; }
  int size() const;
  constexpr bool contains(Cell cell) const { return (words_[word_of(cell)] & bit_of(cell)) != 0; }
  constexpr bool includes(const CellSet& other) const { return (other - *this).empty(); }
  constexpr bool overlaps(const CellSet& other) const { return !(*this & other).empty(); }
  constexpr void add(Cell cell) { words_[word_of(cell)] |= bit_of(cell); }

  constexpr CellSet operator|(const CellSet& other) const {
    const Words &one = words_, &two = other.words_;
    return from_words({one[0] | two[0], one[1] | two[1], one[2] | two[2], one[3] | two[3]});
  }
  constexpr CellSet operator&(const CellSet& other) const {
    const Words &one = words_, &two = other.words_;
    return from_words({one[0] & two[0], one[1] & two[1], one[2] & two[2], one[3] & two[3]});
  }
  constexpr CellSet operator-(const CellSet& other) const {
    const Words &one = words_, &two = other.words_;
    return from_words({one[0] & ~two[0], one[1] & ~two[1], one[2] & ~two[2], one[3] & ~two[3]});
  }
  constexpr CellSet& operator|=(const CellSet& other) { return *this = *this | other; }
  constexpr CellSet& operator&=(const CellSet& other) { return *this = *this & other; }
  constexpr CellSet& operator-=(const CellSet& other) { return *this = *this - other; }
  // Each cell's index grows, or shrinks, by so much. One that passes a side comes back in at the other.
  CellSet operator<<(int steps) const;
  CellSet operator>>(int steps) const;
  bool operator==(const CellSet&) const = default;

  constexpr Iterator begin() const { return Iterator(words_); }
  static constexpr std::default_sentinel_t end() { return {}; }

  // Counting from 0, in reading order.
  Cell nth(int position) const;

  // These cells and all that touch them, diagonals included, on the largest board.
  CellSet with_neighbours() const;

 private:
  static constexpr unsigned word_of(Cell cell) { return static_cast<unsigned>(cell.index()) / 64 % 4; }
  static constexpr std::uint64_t bit_of(Cell cell) {
    return std::uint64_t{1} << static_cast<unsigned>(cell.index()) % 64;
  }

  Words words_{};
};

struct Grid {
  int rows = 0;
  int cols = 0;

  constexpr bool contains(Cell cell) const {
    return cell.row >= 0 && cell.row < rows && cell.col >= 0 && cell.col < cols;
  }
  constexpr int size() const { return rows * cols; }
  CellSet cells() const;
  bool operator==(const Grid&) const = default;
};

// "A1" is top left.
std::string to_text(Cell cell);
std::string to_text(CellSet cells, std::string_view separator);

// A letter of either case and a number from 1 to 99. The cell may be off the board: check it with a Grid.
std::optional<Cell> parse_cell(std::string_view text);

}  // namespace naval::game
