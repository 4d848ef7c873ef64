#include "naval/game/rules.hpp"

#include <array>

namespace naval::game {
namespace {

constexpr std::array<std::string_view, 3> paces{"free", "turns", "rounds"};
constexpr std::array<std::string_view, 3> openings{"full", "ready", "order"};

}  // namespace

Shapes Rules::fleet_for(int seats) const {
  if (!fleets_share_cells() || seats <= fewest_seats) return fleet;
  // A larger table shares out as many cells, in ships of one.
  Shapes singles;
  while (singles.size() < std::min(fleet.cells() * fewest_seats / seats, Shapes::most)) singles.add(Shape{1});
  return singles;
}

std::vector<int> Rules::ship_sizes(int seats) const {
  std::vector<int> sizes;
  for (const Shape shape : fleet_for(seats)) sizes.push_back(size_of(shape));
  return sizes;
}

std::string_view to_text(Rules::Pace pace) {
  return paces.at(static_cast<std::size_t>(pace));
}

std::string_view to_text(Rules::Opening opening) {
  return openings.at(static_cast<std::size_t>(opening));
}

}  // namespace naval::game
