#include "naval/game/cell.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::game {

Cell CellSet::nth(int position) const {
  Iterator cell = begin();
  for (; position > 0; --position) ++cell;
  return *cell;
}

CellSet CellSet::with_neighbours() const {
  CellSet grown;
  for (const Cell cell : *this) {
    for (int row = std::max(0, cell.row - 1); row <= std::min(largest_side - 1, cell.row + 1); ++row) {
      for (int col = std::max(0, cell.col - 1); col <= std::min(largest_side - 1, cell.col + 1); ++col) {
        grown.add({row, col});
      }
    }
  }
  return grown;
}

CellSet Grid::cells() const {
  const CellSet::Bits one_row = (CellSet::Bits{1} << cols) - 1;
  CellSet::Bits all = 0;
  for (int row = 0; row < rows; ++row) all |= one_row << (row * largest_side);
  return CellSet::from_bits(all);
}

std::string to_text(Cell cell) {
  return static_cast<char>('A' + cell.row) + std::to_string(cell.col + 1);
}

std::string to_text(CellSet cells, std::string_view separator) {
  return join(cells, separator, [](Cell cell) { return to_text(cell); });
}

std::optional<Cell> parse_cell(std::string_view text) {
  if (text.size() < 2 || text.size() > 3) return std::nullopt;
  const int row = text[0] - (text[0] >= 'a' ? 'a' : 'A');
  const auto column = parse_integer(text.substr(1));
  if (row < 0 || row >= 26 || !column || *column < 1) return std::nullopt;
  return Cell(row, static_cast<int>(*column) - 1);
}

}  // namespace naval::game
