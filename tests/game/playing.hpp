// Sets up matches from boards drawn as text, and shows what comes of them as text.
#pragma once

#include <fmt/core.h>

#include <cctype>
#include <map>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/game/custom.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"
#include "naval/game/ships.hpp"
#include "naval/game/view.hpp"

namespace naval::game::test {

using Drawing = std::vector<std::string>;

// The cells of each character but '.', in the order of the characters.
inline std::map<char, CellSet> shapes_in(const Drawing& drawing) {
  std::map<char, CellSet> shapes;
  for (int row = 0; row < std::ssize(drawing); ++row) {
    for (int col = 0; col < std::ssize(drawing[row]); ++col) {
      if (drawing[row][col] != '.') shapes[drawing[row][col]].add({row, col});
    }
  }
  return shapes;
}

// One drawing a seat, in which each letter is a ship.
inline Layout maps(const std::vector<Drawing>& drawings) {
  Layout layout;
  for (const Drawing& drawing : drawings) {
    Fleet& fleet = layout.fleets.emplace_back();
    for (const auto& shape : shapes_in(drawing)) fleet.push_back(shape.second);
  }
  return layout;
}

// One drawing for all: `owners` has each seat's letters, and * is a bomb.
inline Layout sea(const Drawing& drawing, const std::vector<std::string>& owners) {
  auto shapes = shapes_in(drawing);
  Layout layout{.bombs = shapes['*']};
  for (const std::string& letters : owners) {
    Fleet& fleet = layout.fleets.emplace_back();
    for (const char letter : letters) fleet.push_back(shapes.at(letter));
  }
  return layout;
}

inline std::string described(const Event& event) {
  return std::visit(
      Overloaded{
          [](const Dealt& dealt) { return fmt::format("fleet {}", dealt.seat); },
          [](const Turn& turn) {
            return fmt::format("turn {}{}", turn.seat,
                               turn.shots == 1 ? "" : fmt::format(" of {}", turn.shots));
          },
          [](const Round& round) {
            return fmt::format("round {} points {}", round.number, join(round.points));
          },
          [](const Shot& shot) {
            return fmt::format("{} {} {}{}{} ={}", shot.seat, to_text(shot.cell), to_text(shot.result),
                               shot.targets.empty() ? "" : " " + join(shot.targets),
                               shot.ship.empty() ? "" : " " + ship_text(shot.ship), shot.points);
          },
          [](const Damage& damage) { return fmt::format("damage {} {}", damage.seat, to_text(damage.cell)); },
          [](const Passed& passed) { return fmt::format("passed {}", passed.seat); },
          [](const Out& out) {
            return fmt::format("out {} {}{}", out.seat, to_text(out.reason),
                               out.wrecks.empty() ? "" : " " + fleet_text(out.wrecks));
          },
          [](const Over& over) {
            return over.aborted() ? std::string("aborted") : "places " + join(over.places);
          },
      },
      event);
}

inline std::string placed(std::string_view text, const Rules& rules = duel) {
  std::vector<NamedShip> ships;
  for (const auto ship : split(text)) ships.push_back(parse_named_ship(ship).value());
  try {
    return fleet_text(place_fleet(rules, ships));
  } catch (const Refusal& refusal) {
    const auto* bad = std::get_if<BadShip>(&refusal.cause);
    if (bad == nullptr) return "missing " + to_text(std::get<MissingShip>(refusal.cause).shape);
    constexpr std::array causes{"off", "bent", "shapeless", "size", "shape", "touch", "overlap"};
    return fmt::format("{} {}", causes.at(bad->why), bad->name);
  }
}

inline Rules house_rules(std::string_view options) {
  const Fields typed(options);
  const auto option = [&](std::string_view key) {
    return typed.has(key) ? std::optional<std::string>(typed.text(key)) : std::nullopt;
  };
  return customise({option("size"), option("fleet"), option("touch"), option("shots"), option("again")});
}

// Each option is within its range, but the fleet may not fit.
inline std::string random_options(Random& random) {
  std::vector<int> fleet(1 + random.below(Shapes::most));
  const int longest = 1 + random.below(vee);
  for (int& shape : fleet) shape = random.below(6) == 0 ? tee + random.below(2) : 1 + random.below(longest);
  const int shots = random.below(7);
  const int rows = 5 + random.below(12);
  const int cols = 5 + random.below(12);
  return fmt::format("size={}x{} fleet={} touch={} shots={} again={}", rows, cols,
                     join(fleet, ",", [](int shape) { return to_text(static_cast<Shape>(shape)); }),
                     random.below(2) == 0 ? "yes" : "no",
                     shots == 6 ? "ships" : std::to_string(std::max(shots, 1)), shots == 0 ? "yes" : "no");
}

inline Rules random_rules(Random& random) {
  while (true) {
    try {
      return house_rules(random_options(random));
    } catch (const Refusal&) {
    }
  }
}

using Cause = Refusal::Cause;

inline Cause bad_cell(BadCell::Why why, std::string_view cell) {
  return BadCell{why, parse_cell(cell).value()};
}

class Game {
 public:
  Game(const Rules& mode, const Layout& layout) : mode_(mode), now_(replay(mode, layout, {})) {}

  // These return all the events that follow, parted by "; ".
  std::string act(const Action& action) {
    auto step = now_.state->after(action);
    now_.state = std::move(step.next);
    now_.reports.insert(now_.reports.end(), step.reports.begin(), step.reports.end());
    return join(step.reports, "; ", [](const Report& report) { return described(report.event); });
  }
  std::string fire(Seat seat, std::string_view cells) { return act(shot(seat, cells)); }
  std::string timeout() { return act(Action::timeout()); }
  std::string resign(Seat seat) { return act(Action::resign(seat)); }
  // One cell for each player who is to move, in turn or in seat order. Returns the events of the last.
  std::string play(std::string_view cells) {
    std::string events;
    for (const auto cell : split(cells)) {
      Seat seat = 0;
      while (seat < most_seats - 1 && !state().awaits(seat)) ++seat;
      events = fire(seat, cell);
    }
    return events;
  }

  std::optional<Refusal::Cause> fault(Seat seat, std::string_view cells) const {
    try {
      state().after(shot(seat, cells));
      return std::nullopt;
    } catch (const Refusal& refusal) {
      return refusal.cause;
    }
  }

  // The top rows of a board, as the viewer sees them.
  Drawing seen_by(Viewer viewer, int rows, int board = 0) const {
    const View view(mode_, state().seats(), viewer, now_.reports);
    Drawing drawing;
    for (int row = 0; row < rows; ++row) drawing.push_back(view.row_marks(view.boards().at(board), row));
    return drawing;
  }

  const State& state() const { return *now_.state; }

 private:
  static Action shot(Seat seat, std::string_view text) {
    std::vector<Cell> cells;
    for (const auto word : split(text)) cells.push_back(parse_cell(word).value());
    return Action::fire(seat, cells);
  }

  Rules mode_;
  Replay now_;
};

}  // namespace naval::game::test
