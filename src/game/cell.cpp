#include "naval/game/cell.hpp"

#include "naval/base/text.hpp"

namespace naval::game {
namespace {

constexpr std::uint64_t first_column = 0x0001'0001'0001'0001;
constexpr std::uint64_t last_column = first_column << (largest_side - 1);
constexpr int rows_in_a_word = 64 / largest_side;

}  // namespace

int CellSet::size() const {
  int count = 0;
  for (const std::uint64_t word : words_) count += word == 0 ? 0 : std::popcount(word);
  return count;
}

CellSet CellSet::operator<<(int steps) const {
  const int whole = steps / 64;
  const int part = steps % 64;
  Words moved{};
  for (int word = whole; word < 4; ++word) {
    moved[word] = words_[word - whole] << part;
    if (part > 0 && word > whole) moved[word] |= words_[word - whole - 1] >> (64 - part);
  }
  return from_words(moved);
}

CellSet CellSet::operator>>(int steps) const {
  const int whole = steps / 64;
  const int part = steps % 64;
  Words moved{};
  for (int word = whole; word < 4; ++word) {
    moved[word - whole] = words_[word] >> part;
    if (part > 0 && word < 3) moved[word - whole] |= words_[word + 1] << (64 - part);
  }
  return from_words(moved);
}

Cell CellSet::nth(int position) const {
  int word = 0;
  while (word < 3 && position >= std::popcount(words_[word])) position -= std::popcount(words_[word++]);
  std::uint64_t left = words_[word];
  for (; position > 0; --position) left &= left - 1;
  return Cell::at(64 * word + std::countr_zero(left));
}

CellSet CellSet::with_neighbours() const {
  CellSet wide = *this;
  for (std::uint64_t& word : wide.words_)
    word |= ((word & ~last_column) << 1) | ((word & ~first_column) >> 1);
  return wide | (wide << largest_side) | (wide >> largest_side);
}

CellSet Grid::cells() const {
  if (cols <= 0) return {};
  const std::uint64_t one_row = (std::uint64_t{1} << cols) - 1;
  CellSet::Words all{};
  for (int row = 0; row < rows; ++row)
    all[row / rows_in_a_word] |= one_row << (row % rows_in_a_word * largest_side);
  return CellSet::from_words(all);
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
