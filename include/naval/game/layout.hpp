// Where the ships and bombs of a match are, and the text in which that is stored, hashed and revealed.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naval/game/cell.hpp"

namespace naval::game {

using Seat = int;
using Ship = CellSet;
using Fleet = std::vector<Ship>;

struct Layout {
  std::vector<Fleet> fleets;  // by seat
  CellSet bombs;
  Seat first = 0;  // who has the first turn, where there are turns

  bool operator==(const Layout&) const = default;
};

CellSet cells_of(const Fleet& fleet);

std::string ship_text(Ship ship);               // A1+A2
std::string fleet_text(const Fleet& fleet);     // A1+A2,C4
std::string fleets_text(const Layout& layout);  // A1+A2,C4/B1+B2,G7
std::string bombs_text(const Layout& layout);   // D4,E1

std::optional<Ship> parse_ship(std::string_view text);
std::optional<Fleet> parse_fleet(std::string_view text);
std::optional<Layout> parse_layout(std::string_view fleets, std::string_view bombs, Seat first = 0);

// The hash that is published as a match starts: SHA-256 of "SALT|FLEETS|BOMBS", in hex.
std::string commitment(std::string_view salt, const Layout& layout);

}  // namespace naval::game
