#include "naval/game/ships.hpp"

#include <algorithm>

#include "naval/game/refusal.hpp"

namespace naval::game {
namespace {

using Wanted = std::span<const Shape>;

// All work is counted, and never timed, so that the same rules always get the same verdict.
constexpr int even_tries = 1000;
constexpr int ships_for_a_sample = 20'000;
constexpr int fleets_for_a_sample = 8;
constexpr int ships_for_a_deal = 10 * ships_for_a_sample;
constexpr int stirs = 20;

// Trying only the clashing ship again would favour some fleets, so a clash starts the whole deal again.
std::optional<Fleet> try_evenly(const Rules& rules, Wanted shapes, Random& random) {
  Fleet fleet;
  fleet.reserve(shapes.size());
  CellSet taken;
  for (int tries = 0; fleet.size() < shapes.size();) {
    const Shape shape = shapes[fleet.size()];
    const Ship ship = nth_placement(rules.grid, shape, random.below(count_placements(rules.grid, shape)));
    if (ship.overlaps(taken)) {
      if (++tries == even_tries) return std::nullopt;
      fleet.clear();
      taken = {};
    } else {
      fleet.push_back(ship);
      taken |= berth(rules, ship);
    }
  }
  return fleet;
}

// Any of the places that the other ships leave. Empty if there is none.
Ship random_place(const Rules& rules, Shape shape, const CellSet& others, Random& random) {
  const CellSet room = rules.grid.cells() - berth(rules, others);
  const auto forms = forms_of(shape);
  std::array<CellSet, 4> corners;
  int count = 0;
  for (std::size_t form = 0; form < forms.size(); ++form)
    count += (corners.at(form) = forms[form].corners_within(rules.grid, room)).size();
  if (count == 0) return {};
  int position = random.below(count);
  std::size_t form = 0;
  while (position >= corners.at(form).size()) position -= corners.at(form++).size();
  return forms[form].at(corners.at(form).nth(position));
}

// Each ship takes a place that is left, and a dead end starts again. `budget` counts the ships down.
std::optional<Fleet> try_in_order(const Rules& rules, Wanted shapes, int& budget, Random& random) {
  Fleet fleet;
  fleet.reserve(shapes.size());
  CellSet taken;
  while (fleet.size() < shapes.size()) {
    if (--budget < 0) return std::nullopt;
    fleet.push_back(random_place(rules, shapes[fleet.size()], taken, random));
    taken |= fleet.back();
    if (!fleet.back().empty()) continue;
    fleet.clear();
    taken = {};
  }
  return fleet;
}

// It asks for several fleets, so that a lucky one does not let in rules that are slow to deal.
Fleet sample_of(const Rules& rules, Wanted shapes) {
  SeededRandom random(0);
  int budget = ships_for_a_sample;
  for (int found = 1; auto fleet = try_in_order(rules, shapes, budget, random); ++found) {
    if (found == fleets_for_a_sample) return std::move(*fleet);
  }
  throw Refusal(BadRules{BadRules::too_tight});
}

Fleet deal_in_order(const Rules& rules, Wanted shapes, Random& random) {
  int budget = ships_for_a_deal;
  auto fleet = try_in_order(rules, shapes, budget, random);
  return fleet ? std::move(*fleet) : sample_of(rules, shapes);
}

Fleet deal_evenly(const Rules& rules, Wanted shapes, Random& random) {
  if (auto fleet = try_evenly(rules, shapes, random)) return std::move(*fleet);
  // Gibbs sampling: moving one ship after another to any free place evens out the chances of the fleets.
  Fleet fleet = deal_in_order(rules, shapes, random);
  for (int stir = 0; stir < stirs; ++stir) {
    for (std::size_t ship = 0; ship < fleet.size(); ++ship)
      fleet[ship] = random_place(rules, shapes[ship], cells_of(fleet) - fleet[ship], random);
  }
  return fleet;
}

// The long ships of all seats are one deal, so that no seat has the pick of the board.
std::vector<Fleet> deal_side_by_side(const Rules& rules, int seats, Random& random) {
  const Shapes each = rules.fleet_for(seats);
  std::vector<Shape> long_ones;
  for (const Shape shape : each) {
    if (shape > 1) long_ones.insert(long_ones.end(), seats, shape);
  }
  Fleet ships = deal_evenly(rules, long_ones, random);
  for (int count = each.size() * seats; std::ssize(ships) < count;) {
    ships.push_back({random_cell(rules.grid.cells() - berth(rules, cells_of(ships)), random)});
  }
  std::vector<Fleet> fleets(seats);
  for (std::size_t ship = 0; ship < ships.size(); ++ship) fleets[ship % seats].push_back(ships[ship]);
  return fleets;
}

}  // namespace

Fleet sample_fleet(const Rules& rules) {
  return sample_of(rules, rules.fleet);
}

Fleet deal_fleet(const Rules& rules, Random& random) {
  return deal_evenly(rules, rules.fleet, random);
}

Layout deal(const Rules& rules, std::vector<Fleet> fleets, Random& random) {
  const int seats = static_cast<int>(fleets.size());
  if (rules.solitary()) return {.fleets = {deal_in_order(rules, rules.fleet, random)}};
  Layout layout{rules.deals_on_sitting() ? std::move(fleets) : deal_side_by_side(rules, seats, random)};
  if (rules.pace == Rules::Pace::turns) layout.first = random.below(seats);
  CellSet free = rules.grid.cells();
  for (const Fleet& fleet : layout.fleets) free -= cells_of(fleet);
  while (layout.bombs.size() < rules.bombs) layout.bombs.add(random_cell(free - layout.bombs, random));
  return layout;
}

Layout deal_layout(const Rules& rules, int seats, Random& random) {
  std::vector<Fleet> fleets(seats);
  if (rules.deals_on_sitting()) std::ranges::generate(fleets, [&] { return deal_fleet(rules, random); });
  return deal(rules, std::move(fleets), random);
}

Cell random_cell(const CellSet& cells, Random& random) {
  return cells.nth(random.below(cells.size()));
}

}  // namespace naval::game
