#pragma once

#include <memory>
#include <span>
#include <string_view>

#include "naval/base/clock.hpp"
#include "naval/base/random.hpp"
#include "naval/game/layout.hpp"

namespace naval::game {

class State;

// Stored with each match. Raise it when a change would make old actions give other events, and keep the
// old rules for the old matches.
inline constexpr int rules_version = 1;

// All that the rest of the server knows about a kind of game.
struct Mode {
  enum class Pace { free, turns, rounds };
  enum class Opening {
    when_full,   // starts the moment its seats are taken
    when_ready,  // counts down once full, and starts early if everyone is ready
    on_order,    // counts down once full or told to, and leaves behind whoever is not ready
  };

  std::string_view name;
  Grid grid;
  int fewest_seats = 2;
  int most_seats = 2;
  Pace pace = Pace::turns;
  Opening opening = Opening::when_full;
  bool board_each = false;  // or else one sea for all
  bool rated = false;
  bool fleet_can_be_placed = false;
  Seconds public_clock{30};
  Seconds shortest_countdown{30};

  // The sizes of one seat's ships, largest first.
  std::vector<int> (*ship_sizes)(int seats) = nullptr;
  // A fleet for somebody who sits down. Null where all is dealt at the start.
  Fleet (*deal_fleet)(Random& random) = nullptr;
  // The layout at the start, given a fleet for each seat: those from `deal_fleet`, or else empty ones.
  Layout (*deal)(std::vector<Fleet> fleets, Random& random) = nullptr;
  std::unique_ptr<State> (*begin)(std::shared_ptr<const Layout> layout) = nullptr;

  bool solitary() const { return most_seats == 1; }
  int usual_seats() const { return opening == Opening::on_order ? most_seats : fewest_seats; }
};

extern const Mode solo;
extern const Mode minefield;
extern const Mode melee;
extern const Mode duel;

std::span<const Mode* const> modes();

// In any letter case. Null if there is none.
const Mode* find_mode(std::string_view name);

// A layout in which nobody chose anything.
Layout deal_layout(const Mode& mode, int seats, Random& random);

}  // namespace naval::game
