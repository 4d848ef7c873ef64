// The shapes of ships, and the list of them that a fleet must have.
#pragma once

#include <algorithm>
#include <array>
#include <initializer_list>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naval/game/layout.hpp"

namespace naval::game {

// A straight ship is its length.
enum Shape : std::uint8_t { longest_straight = 8, tee };  // a T is a bar of three with a stem of two

constexpr int size_of(Shape shape) {
  return shape == tee ? 5 : shape;
}

// Largest first.
class Shapes {
 public:
  static constexpr int most = 20;

  constexpr Shapes() = default;
  constexpr Shapes(std::initializer_list<int> shapes) {
    for (const int shape : shapes) add(static_cast<Shape>(shape));
  }

  constexpr void add(Shape shape) { shapes_.at(count_++) = shape; }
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
std::optional<Shapes> parse_shapes(std::string_view text);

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
