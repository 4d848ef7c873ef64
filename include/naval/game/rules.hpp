#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "naval/base/clock.hpp"
#include "naval/base/logfmt.hpp"
#include "naval/game/shape.hpp"

namespace naval::game {

// Raise it when a change would make old actions give other events, and let `Rules::version` choose between
// the old way and the new. Changing a mode's values needs no new version.
inline constexpr int newest_rules_version = 1;

// All that is to know about a kind of game. A match keeps its own copy, and a mode is a named one.
struct Rules {
  enum class Pace : std::uint8_t { free, turns, rounds };
  enum class Opening : std::uint8_t {
    when_full,   // starts the moment its seats are taken
    when_ready,  // counts down once full, and starts early if everyone is ready
    on_order,    // counts down once full or told to, and leaves behind whoever is not ready
  };

  std::string_view name;
  int version = newest_rules_version;
  Grid grid;
  Shapes fleet;  // of one seat, at the smallest table
  bool touch = true;
  bool again = false;          // a hit keeps the turn
  bool shot_per_ship = false;  // an order has no more cells than its player has ships afloat
  int shots = 1;               // the most cells in an order
  bool one_sided = false;      // the first to fire keeps every turn, as against the arena's target
  int bombs = 0;
  int fewest_seats = 2;
  int most_seats = 2;
  Pace pace = Pace::turns;
  Opening opening = Opening::when_full;
  bool board_each = false;  // or else one sea for all
  bool rated = false;
  bool fleet_can_be_placed = false;
  bool is_custom = false;     // each match has values of its own, so it has no public matches or standings
  bool old_refusals = false;  // of an order that is too long: the first clients rely on them
  Seconds public_clock{30};
  Seconds shortest_countdown{30};

  bool solitary() const { return most_seats == 1; }
  int usual_seats() const { return opening == Opening::on_order ? most_seats : fewest_seats; }
  // Whether all ships lie side by side. In rounds there is one sea too, but the fleets lie over one another.
  bool fleets_share_cells() const { return !board_each && pace != Pace::rounds; }
  // Or else all is dealt at the start.
  bool deals_on_sitting() const { return !fleets_share_cells(); }

  Shapes fleet_for(int seats) const;
  std::vector<int> ship_sizes(int seats) const;

  // Whether a shot meets the same sea and fleets, whatever the name, the version and the way to a seat.
  bool plays_like(const Rules& other) const;
  bool operator==(const Rules&) const = default;
};

// For a list that names the mode: null where that name says it all.
using CustomRules = std::shared_ptr<const Rules>;
CustomRules if_custom(const Rules& rules);

std::string_view to_text(Rules::Pace pace);
std::string_view to_text(Rules::Opening opening);

// The value of the field `shots`.
std::string shots_text(const Rules& rules);
// All that decides the course of a match, as the fields of a `mode` row.
std::string to_text(const Rules& rules);
// `rules`, with whichever fields of a `mode` row are given. None if this program could not play by the
// result.
std::optional<Rules> read_rules(const Fields& fields, Rules rules);

std::span<const Rules> modes();
// In any letter case. Null if there is none.
const Rules* find_mode(std::string_view name);

extern const Rules& solo;
extern const Rules& minefield;
extern const Rules& melee;
extern const Rules& duel;
extern const Rules& custom;

}  // namespace naval::game
