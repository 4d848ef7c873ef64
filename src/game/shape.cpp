#include "naval/game/shape.hpp"

#include <numeric>

#include "naval/base/text.hpp"

namespace naval::game {
namespace {

constexpr int rotations = 4;

Ship nth_tee(Grid grid, int position) {
  const int top = position / rotations / (grid.cols - 2);
  const int left = position / rotations % (grid.cols - 2);
  const auto across = [&](int row) { return ship_between({top + row, left}, {top + row, left + 2}); };
  const auto down = [&](int col) { return ship_between({top, left + col}, {top + 2, left + col}); };
  const int bar = position % 2 * 2;
  return position % rotations < 2 ? across(bar) | down(1) : down(bar) | across(1);
}

}  // namespace

int Shapes::cells() const {
  return std::transform_reduce(begin(), end(), 0, std::plus(), size_of);
}

std::string to_text(Shape shape) {
  return shape == tee ? "T" : std::to_string(size_of(shape));
}

std::string to_text(const Shapes& shapes) {
  return join(shapes, ",", [](Shape shape) { return to_text(shape); });
}

std::optional<Shapes> parse_shapes(std::string_view text) {
  Shapes shapes;
  for (const auto word : split(text, ",")) {
    const auto length = parse_integer(word).value_or(0);
    if (shapes.size() == Shapes::most || (word != "T" && (length < 1 || length > longest_straight)))
      return {};
    shapes.add(word == "T" ? tee : static_cast<Shape>(length));
  }
  return shapes.size() > 0 ? std::optional(shapes) : std::nullopt;
}

int count_placements(Grid grid, Shape shape) {
  if (shape == tee) return rotations * (grid.rows - 2) * (grid.cols - 2);
  const int across = grid.rows * std::max(0, grid.cols - shape + 1);
  return shape == 1 ? across : across + std::max(0, grid.rows - shape + 1) * grid.cols;
}

Ship nth_placement(Grid grid, Shape shape, int position) {
  if (shape == tee) return nth_tee(grid, position);
  const int in_a_row = std::max(0, grid.cols - shape + 1);
  if (position < grid.rows * in_a_row) {
    const Cell from(position / in_a_row, position % in_a_row);
    return ship_between(from, {from.row, from.col + shape - 1});
  }
  position -= grid.rows * in_a_row;
  const Cell from(position / grid.cols, position % grid.cols);
  return ship_between(from, {from.row + shape - 1, from.col});
}

std::vector<Ship> placements(Grid grid, Shape shape) {
  std::vector<Ship> ships(count_placements(grid, shape));
  int position = 0;
  for (Ship& ship : ships) ship = nth_placement(grid, shape, position++);
  return ships;
}

Ship ship_between(Cell from, Cell to) {
  Ship ship;
  for (int row = std::min(from.row, to.row); row <= std::max(from.row, to.row); ++row) {
    for (int col = std::min(from.col, to.col); col <= std::max(from.col, to.col); ++col) ship.add({row, col});
  }
  return ship;
}

}  // namespace naval::game
