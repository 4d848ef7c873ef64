#include "naval/game/shape.hpp"

#include <numeric>

#include "naval/base/text.hpp"

namespace naval::game {
namespace {

std::vector<Form> turned_every_way(Form form) {
  std::vector<Form> forms;
  do {
    forms.push_back(form);
    form = {{}, {form.box.cols, form.box.rows}};
    for (const Cell cell : forms.back().cells) form.cells.add({cell.col, form.box.cols - 1 - cell.row});
  } while (form.cells != forms.front().cells);
  return forms;
}

}  // namespace

int Shapes::cells() const {
  return std::transform_reduce(begin(), end(), 0, std::plus(), size_of);
}

std::string to_text(Shape shape) {
  return shape == tee ? "T" : shape == vee ? "V" : std::to_string(size_of(shape));
}

std::string to_text(const Shapes& shapes) {
  return join(shapes, ",", [](Shape shape) { return to_text(shape); });
}

std::optional<Shape> parse_shape(std::string_view text) {
  if (lower(text) == "t") return tee;
  if (lower(text) == "v") return vee;
  const auto length = parse_integer(text).value_or(0);
  return length >= 1 && length <= longest_straight ? std::optional(static_cast<Shape>(length)) : std::nullopt;
}

std::optional<Shapes> parse_shapes(std::string_view text) {
  Shapes shapes;
  for (const auto word : split(text, ",")) {
    const auto shape = parse_shape(word);
    if (!shape || shapes.size() == Shapes::most) return std::nullopt;
    shapes.add(*shape);
  }
  return shapes.size() > 0 ? std::optional(shapes) : std::nullopt;
}

CellSet Form::corners_within(Grid grid, const CellSet& room) const {
  CellSet fitting = corners(grid).cells();
  for (const Cell cell : cells) fitting &= room >> cell.index();
  return fitting;
}

std::span<const Form> forms_of(Shape shape) {
  static const auto by_shape = [] {
    std::array<std::vector<Form>, vee + 1> all;
    for (int length = 1; length <= longest_straight; ++length)
      all.at(length) = turned_every_way({Grid{1, length}.cells(), {1, length}});
    all[tee] = turned_every_way({parse_ship("A1+A2+A3+B2+C2").value(), {3, 3}});
    all[vee] = turned_every_way({parse_ship("B1+A2+B3").value(), {2, 3}});
    return all;
  }();
  return by_shape.at(shape);
}

Cell corner_of(const Ship& ship) {
  Cell corner = ship.nth(0);
  for (const Cell cell : ship) corner.col = std::min(corner.col, cell.col);
  return corner;
}

std::optional<Shape> shape_of(const Ship& ship) {
  if (ship.empty()) return std::nullopt;
  const Ship in_the_corner = ship >> corner_of(ship).index();
  for (int number = 1; number <= vee; ++number) {
    const auto shape = static_cast<Shape>(number);
    if (std::ranges::count(forms_of(shape), in_the_corner, &Form::cells) > 0) return shape;
  }
  return std::nullopt;
}

int count_placements(Grid grid, Shape shape) {
  int count = 0;
  for (const Form& form : forms_of(shape)) count += form.corners(grid).size();
  return count;
}

Ship nth_placement(Grid grid, Shape shape, int position) {
  const Form* form = forms_of(shape).data();
  while (position >= form->corners(grid).size()) position -= (form++)->corners(grid).size();
  const int in_a_row = form->corners(grid).cols;
  return form->at({position / in_a_row, position % in_a_row});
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
