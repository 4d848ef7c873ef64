#include "naval/bot/chart.hpp"

#include <numeric>

namespace naval::bot {
namespace {

std::vector<Place> list_places(game::Shape shape) {
  constexpr game::Grid largest{game::largest_side, game::largest_side};
  std::vector<Place> places;
  places.reserve(game::count_placements(largest, shape));
  for (int rotation = 0; const game::Form& form : game::forms_of(shape)) {
    for (const game::Cell corner : form.corners(largest).cells()) {
      const game::Ship ship = form.at(corner);
      places.push_back({shape, rotation, corner, ship, ship.with_neighbours() - ship});
    }
    ++rotation;
  }
  return places;
}

}  // namespace

const std::vector<Place>& places_of(game::Shape shape) {
  static const auto by_shape = [] {
    std::array<std::vector<Place>, shape_count> all;
    for (int each = 1; each < shape_count; ++each) all[each] = list_places(static_cast<game::Shape>(each));
    return all;
  }();
  return by_shape.at(shape);
}

Chart::Chart(const game::Rules& rules) : touch(rules.touch), untried(rules.grid.cells()), open(untried) {
  for (const game::Shape shape : rules.fleet) ++afloat.at(shape);
}

Chart::Chart(const game::View& view) : Chart(view.rules()) {
  for (const game::Event& event : view.history()) {
    const auto* shot = std::get_if<game::Shot>(&event);
    if (shot != nullptr && shot->seat == view.viewer()) learn(*shot);
  }
}

void Chart::learn(const game::Shot& shot) {
  untried -= {shot.cell};
  open -= {shot.cell};
  if (shot.result != game::ShotResult::water) hits.add(shot.cell);
  if (shot.result != game::ShotResult::sunk) return;
  hits -= shot.ship;
  if (!touch) open -= shot.ship.with_neighbours();
  --afloat.at(game::shape_of(shot.ship).value());
}

int Chart::ships() const {
  return std::reduce(afloat.begin(), afloat.end());
}

std::vector<const Place*> Chart::places() const {
  const game::CellSet room = open | hits;
  std::vector<const Place*> found;
  for (int shape = 1; shape < shape_count; ++shape) {
    if (afloat[shape] == 0) continue;
    for (const Place& place : places_of(static_cast<game::Shape>(shape))) {
      // One that lay on hits alone would have sunk.
      if (room.includes(place.cells) && place.cells.overlaps(open) && (touch || !place.ring.overlaps(hits)))
        found.push_back(&place);
    }
  }
  return found;
}

}  // namespace naval::bot
