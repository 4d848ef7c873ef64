// A fleet as a player asks for it.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"

namespace naval::game {
namespace {

Ship cells_named(Grid grid, const NamedShip& named) {
  const auto refusal = [&](BadShip::Why why) { return Refusal(BadShip{why, named.text()}); };
  Ship ship;
  for (const Cell cell : named.cells) {
    if (!grid.contains(cell)) throw refusal(BadShip::off_the_board);
    ship.add(cell);
  }
  if (named.by_ends) {
    const Cell from = named.cells.front();
    const Cell to = named.cells.back();
    if (from.row != to.row && from.col != to.col) throw refusal(BadShip::not_straight);
    return ship_between(from, to);
  }
  if (ship.size() != std::ssize(named.cells) || !shape_of(ship)) throw refusal(BadShip::no_shape);
  return ship;
}

}  // namespace

std::string NamedShip::text() const {
  return join(cells, by_ends ? "-" : "+", [](Cell cell) { return to_text(cell); });
}

std::optional<NamedShip> parse_named_ship(std::string_view word) {
  NamedShip named{.by_ends = word.find('-') != std::string_view::npos};
  const char joint = named.by_ends ? '-' : '+';
  for (const auto piece : split(word, {&joint, 1})) {
    const auto cell = parse_cell(piece);
    if (!cell) return std::nullopt;
    named.cells.push_back(*cell);
  }
  const auto joints = std::ranges::count(word, joint);
  if (std::ssize(named.cells) != joints + 1 || (named.by_ends && joints > 1)) return std::nullopt;
  return named;
}

NamedShip name_ship(const Ship& ship) {
  if (ship.size() > 1 && shape_of(ship).value_or(tee) <= longest_straight)
    return {{ship.nth(0), ship.nth(ship.size() - 1)}, true};
  NamedShip named;
  for (const Cell cell : ship) named.cells.push_back(cell);
  return named;
}

std::string placing_text(const Fleet& fleet) {
  return join(fleet, " ", [](const Ship& ship) { return name_ship(ship).text(); });
}

Fleet place_fleet(const Rules& rules, std::span<const NamedShip> ships) {
  std::vector<Shape> wanted(rules.fleet.begin(), rules.fleet.end());
  Fleet fleet;
  for (const NamedShip& named : ships) {
    const Ship ship = cells_named(rules.grid, named);
    const auto refusal = [&](BadShip::Why why) { return Refusal(BadShip{why, named.text(), ship.size()}); };
    const auto shape = shape_of(ship);
    const auto place = shape ? std::ranges::find(wanted, *shape) : wanted.end();
    if (place == wanted.end())
      throw refusal(shape > longest_straight ? BadShip::wrong_shape : BadShip::wrong_size);
    if (ship.overlaps(cells_of(fleet))) throw refusal(BadShip::overlaps);
    if (berth(rules, ship).overlaps(cells_of(fleet))) throw refusal(BadShip::touches);
    wanted.erase(place);
    fleet.push_back(ship);
  }
  if (!wanted.empty()) throw Refusal(MissingShip{wanted.front()});
  return fleet;
}

}  // namespace naval::game
