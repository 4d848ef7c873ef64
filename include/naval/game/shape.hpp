// The shapes of ships, and the list of them that a fleet must have.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <vector>

#include "naval/game/layout.hpp"

namespace naval::game {

// A straight ship is its length.
enum Shape : std::uint8_t {
  longest_straight = 8,
  tee,  // a bar of three with a stem of two
  vee,  // three cells that meet at their corners, as in B1+A2+B3
};

constexpr int size_of(Shape shape) {
  return shape == tee ? 5 : shape == vee ? 3 : shape;
}

// Largest first.
class Shapes {
 public:
  static constexpr int most = 20;

  constexpr Shapes() = default;
  constexpr Shapes(std::initializer_list<int> shapes) {
    for (const int shape : shapes) add(static_cast<Shape>(shape));
  }

  constexpr void add(Shape shape) {
    const auto rank = [](Shape of) { return std::pair(size_of(of), of); };
    int place = count_++;
    for (; place > 0 && rank(shapes_.at(place - 1)) < rank(shape); --place)
      shapes_.at(place) = shapes_.at(place - 1);
    shapes_.at(place) = shape;
  }
  constexpr const Shape* begin() const { return shapes_.data(); }
  constexpr const Shape* end() const { return shapes_.data() + count_; }
  constexpr int size() const { return count_; }
  int cells() const;
  bool operator==(const Shapes&) const = default;

 private:
  std::array<Shape, most> shapes_{};
  std::uint8_t count_ = 0;
};

std::string to_text(Shape shape);
std::string to_text(const Shapes& shapes);  // T,4,3
// These two take either letter case, and the second any order.
std::optional<Shape> parse_shape(std::string_view text);
std::optional<Shapes> parse_shapes(std::string_view text);

// A shape in one of its rotations, in the top left corner of the board.
struct Form {
  Ship cells;
  Grid box;

  // Where the top left corner of its box can be on that board.
  Grid corners(Grid grid) const {
    return {std::max(0, grid.rows - box.rows + 1), std::max(0, grid.cols - box.cols + 1)};
  }
  // The same, with all its cells in `room`.
  CellSet corners_within(Grid grid, const CellSet& room) const;
  Ship at(Cell corner) const { return cells << corner.index(); }
};

// Each once. Every one is a quarter turn from the one before.
std::span<const Form> forms_of(Shape shape);
// The top left corner of the box around a ship.
Cell corner_of(const Ship& ship);
// None if no ship looks like that.
std::optional<Shape> shape_of(const Ship& ship);

// The ways in which a shape fits on a board, each once.
int count_placements(Grid grid, Shape shape);
Ship nth_placement(Grid grid, Shape shape, int position);
std::vector<Ship> placements(Grid grid, Shape shape);
inline std::vector<Ship> straight_placements(Grid grid, int size) {
  return placements(grid, static_cast<Shape>(size));
}

// The rectangle with these corners.
Ship ship_between(Cell from, Cell to);

}  // namespace naval::game
