// A match under the real rules, with what each seat sees of it.
#pragma once

#include <initializer_list>
#include <string_view>

#include "naval/base/text.hpp"
#include "naval/bot/knowledge.hpp"
#include "naval/bot/player.hpp"
#include "naval/game/state.hpp"

namespace naval::bot::test {

inline constexpr std::array all_levels{Level::easy, Level::normal, Level::hard};

struct Table {
  std::unique_ptr<game::State> state;
  std::vector<game::View> views;
  game::Reports reports;

  Table(const game::Rules& mode, const game::Layout& layout)
      : state(game::begin(mode, layout)), reports(state->opening()) {
    for (game::Seat seat = 0; seat < state->seats(); ++seat) {
      views.emplace_back(mode, state->seats(), seat, reports);
    }
  }

  void act(const game::Action& action) {
    auto step = state->after(action);
    state = std::move(step.next);
    for (game::View& view : views) view.see(step.reports);
    reports.insert(reports.end(), step.reports.begin(), step.reports.end());
  }

  void fire(game::Seat seat, std::string_view cells) {
    std::vector<game::Cell> order;
    for (const auto cell : split(cells)) order.push_back(game::parse_cell(cell).value());
    act(game::Action::fire(seat, order));
  }

  game::Seat awaited() const {
    game::Seat seat = 0;
    while (!state->awaits(seat)) ++seat;
    return seat;
  }

  std::vector<game::Cell> move(Level level, Random& random) {
    const game::Seat seat = awaited();
    auto order = choose_order(level, views[seat], random);
    act(game::Action::fire(seat, order));
    return order;
  }

  // Seat 0 plays at one level, and the others at another.
  void play_out(Level level, Level others, Random& random) {
    while (!state->over()) move(awaited() == 0 ? level : others, random);
  }
};

inline game::Layout layout_of(std::string_view fleets) {
  return game::parse_layout(fleets, "").value();
}

// `.` is untried, `~` water and `x` a hit. Missing rows and columns are off the board.
inline Knowledge drawn(std::vector<int> afloat, std::initializer_list<std::string_view> rows) {
  Knowledge known{.grid = {0, static_cast<int>(rows.begin()->size())}, .afloat = std::move(afloat)};
  for (const std::string_view row : rows) {
    for (int col = 0; col < known.grid.cols; ++col) {
      if (row[col] != '.') known.learn({known.grid.rows, col}, row[col] == 'x');
    }
    ++known.grid.rows;
  }
  return known;
}

}  // namespace naval::bot::test
