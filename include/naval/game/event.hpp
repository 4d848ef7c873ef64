// What the rules report. These events are the only way in which anything about a layout gets out.
#pragma once

#include <optional>
#include <string_view>
#include <variant>
#include <vector>

#include "naval/game/layout.hpp"

namespace naval::game {

enum class ShotResult : std::uint8_t { water, hit, sunk, bomb };
enum class OutReason : std::uint8_t { sunk, resigned, timeout };

std::string_view to_text(ShotResult result);
std::string_view to_text(OutReason reason);

struct Dealt {
  Seat seat = 0;
  Fleet ships;
  bool operator==(const Dealt&) const = default;
};

struct Turn {
  Seat seat = 0;
  int shots = 1;  // how many cells the order must name
  bool operator==(const Turn&) const = default;
};

struct Round {
  int number = 0;
  std::vector<int> points;
  bool operator==(const Round&) const = default;
};

struct Shot {
  Seat seat = 0;
  Cell cell;
  ShotResult result = ShotResult::water;
  int points = 0;             // the shooter's total
  std::vector<Seat> targets;  // the seats hit, lowest first; none in solo
  Ship ship;                  // when sunk
  bool operator==(const Shot&) const = default;
};

struct Damage {
  Seat seat = 0;
  Cell cell;
  bool operator==(const Damage&) const = default;
};

struct Passed {
  Seat seat = 0;
  bool operator==(const Passed&) const = default;
};

struct Out {
  Seat seat = 0;
  OutReason reason = OutReason::sunk;
  int points = 0;
  Fleet wrecks;
  bool operator==(const Out&) const = default;
};

struct Over {
  std::vector<int> places;  // none if aborted
  std::vector<int> points;
  Layout layout;

  bool aborted() const { return places.empty(); }
  bool operator==(const Over&) const = default;
};

using Event = std::variant<Dealt, Turn, Round, Shot, Damage, Passed, Out, Over>;

// Somebody's seat, or none for a watcher.
using Viewer = std::optional<Seat>;

struct Report {
  Event event;
  std::optional<Seat> only_for;

  bool visible_to(Viewer viewer) const { return !only_for || only_for == viewer; }
  bool operator==(const Report&) const = default;
};

using Reports = std::vector<Report>;

}  // namespace naval::game
