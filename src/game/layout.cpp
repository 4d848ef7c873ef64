#include "naval/game/layout.hpp"

#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"

namespace naval::game {
namespace {

std::optional<CellSet> parse_cells(std::string_view text, std::string_view separator) {
  CellSet cells;
  for (const auto piece : split(text, separator)) {
    const auto cell = parse_cell(piece);
    if (!cell || !Grid{largest_side, largest_side}.contains(*cell)) return std::nullopt;
    cells.add(*cell);
  }
  return cells;
}

}  // namespace

CellSet cells_of(const Fleet& fleet) {
  CellSet cells;
  for (const Ship& ship : fleet) cells |= ship;
  return cells;
}

std::string ship_text(Ship ship) {
  return to_text(ship, "+");
}
std::string fleet_text(const Fleet& fleet) {
  return join(fleet, ",", ship_text);
}
std::string fleets_text(const Layout& layout) {
  return join(layout.fleets, "/", fleet_text);
}
std::string bombs_text(const Layout& layout) {
  return to_text(layout.bombs, ",");
}

std::optional<Ship> parse_ship(std::string_view text) {
  const auto cells = parse_cells(text, "+");
  return cells && !cells->empty() ? cells : std::nullopt;
}

std::optional<Fleet> parse_fleet(std::string_view text) {
  Fleet fleet;
  for (const auto piece : split(text, ",")) {
    const auto ship = parse_ship(piece);
    if (!ship) return std::nullopt;
    fleet.push_back(*ship);
  }
  return fleet;
}

std::optional<Layout> parse_layout(std::string_view fleets, std::string_view bombs, Seat first) {
  const auto bomb_cells = parse_cells(bombs, ",");
  if (!bomb_cells) return std::nullopt;
  Layout layout{.bombs = *bomb_cells, .first = first};
  for (const auto piece : split(fleets, "/")) {
    auto fleet = parse_fleet(piece);
    if (!fleet) return std::nullopt;
    layout.fleets.push_back(std::move(*fleet));
  }
  if (first < 0 || first >= static_cast<int>(layout.fleets.size())) return std::nullopt;
  return layout;
}

std::string commitment(std::string_view salt, const Layout& layout) {
  return sha256_hex(std::string(salt) + '|' + fleets_text(layout) + '|' + bombs_text(layout));
}

}  // namespace naval::game
