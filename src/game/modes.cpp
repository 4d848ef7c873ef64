#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/game/action.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {
namespace {

using enum Rules::Pace;
using enum Rules::Opening;

// The duel and its kin differ only in their sea, fleet and shots.
constexpr Rules face_to_face(Rules rules) {
  rules.opening = when_ready;
  rules.board_each = rules.fleet_can_be_placed = true;
  rules.rated = !rules.is_custom;
  rules.shortest_countdown = Seconds(90);
  return rules;
}

// clang-format off
constexpr std::array named{
    Rules{.name = "solo", .grid = {10, 10}, .fleet = {tee, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .touch = false,
          .shots = 3, .fewest_seats = 1, .most_seats = 1, .pace = free, .old_refusals = true,
          .public_clock = Seconds(0)},
    Rules{.name = "minefield", .grid = {7, 7}, .fleet = {3, 3, 2, 2, 1, 1}, .bombs = 7, .most_seats = 4,
          .rated = true, .old_refusals = true},
    Rules{.name = "melee", .grid = {5, 5}, .fleet = {2, 2, 2}, .touch = false, .most_seats = most_seats,
          .pace = rounds, .opening = on_order, .old_refusals = true, .public_clock = Seconds(60)},
    face_to_face({.name = "duel", .grid = {10, 10}, .fleet = {5, 4, 3, 3, 2}, .old_refusals = true}),
    face_to_face({.name = "salvo", .grid = {10, 10}, .fleet = {5, 4, 3, 3, 2}, .shot_per_ship = true, .shots = 5}),
    face_to_face({.name = "russian", .grid = {10, 10}, .fleet = {4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, .touch = false,
                  .again = true}),
    face_to_face({.name = "portuguese", .grid = {10, 10}, .fleet = {tee, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1},
                  .touch = false, .shots = 3}),
    face_to_face({.name = "brazilian", .grid = {15, 15},
                  .fleet = {5, 4, 4, vee, vee, vee, vee, vee, 2, 2, 2, 1, 1, 1, 1}, .touch = false, .shots = 3}),
    face_to_face({.name = "custom", .grid = {10, 10}, .fleet = {5, 4, 3, 3, 2}, .is_custom = true}),
};
// clang-format on
static_assert(std::ranges::all_of(named, [](const Rules& mode) {
  return std::max(mode.grid.rows, mode.grid.cols) <= largest_side;
}));

}  // namespace

constinit const Rules& solo = named[0];
constinit const Rules& minefield = named[1];
constinit const Rules& melee = named[2];
constinit const Rules& duel = named[3];
constinit const Rules& custom = named.back();

std::span<const Rules> modes() {
  return named;
}

const Rules* find_mode(std::string_view name) {
  const auto* found = std::ranges::find(named, lower(name), &Rules::name);
  return found == named.end() ? nullptr : found;
}

}  // namespace naval::game
