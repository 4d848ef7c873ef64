#include "naval/game/view.hpp"

#include <algorithm>

#include "naval/base/overloaded.hpp"

namespace naval::game {

char Board::mark(Cell cell) const {
  if (own.contains(cell)) return own_hit.contains(cell) ? '-' : '+';
  for (const auto& [place, seat] : first_hit) {
    if (place == cell) return static_cast<char>('0' + seat);
  }
  if (sunk.contains(cell)) return '#';
  if (hits.contains(cell)) return 'x';
  if (bombs.contains(cell)) return '*';
  return water.contains(cell) ? '~' : '.';
}

View::View(const Rules& rules, int seats, Viewer viewer) : rules_(rules), viewer_(viewer), seats_(seats) {
  if (rules.board_each) {
    for (Seat seat = 0; seat < seats; ++seat) boards_.push_back({.owner = seat});
  } else {
    boards_.emplace_back();
  }
}

View::View(const Rules& rules, int seats, Viewer viewer, const Reports& reports)
    : View(rules, seats, viewer) {
  see(reports);
}

void View::see(const Reports& reports) {
  for (const Report& report : reports) {
    if (report.visible_to(viewer_)) see(report.event);
  }
}

void View::see(const Event& event) {
  const auto see_points = [&](const std::vector<int>& points) {
    for (std::size_t seat = 0; seat < seats_.size(); ++seat) seats_[seat].points = points.at(seat);
  };
  std::visit(Overloaded{
                 [&](const Dealt& dealt) { home_of(dealt.seat).own = cells_of(dealt.ships); },
                 [&](const Turn& turn) {
                   turn_ = turn.seat;
                   shots_due_ = turn.shots;
                 },
                 [&](const Round& round) {
                   round_ = round.number;
                   see_points(round.points);
                 },
                 [&](const Shot& shot) { see_shot(shot); },
                 [&](const Damage& damage) { home_of(damage.seat).own_hit.add(damage.cell); },
                 [](const Passed&) {},
                 [&](const Out& out) {
                   seats_.at(out.seat) = {out.points, out.reason};
                   if (out.seat != viewer_) home_of(out.seat).sunk |= cells_of(out.wrecks);
                 },
                 [&](const Over& over) {
                   over_ = over;
                   turn_.reset();
                   round_.reset();
                   see_points(over.points);
                 },
             },
             event);
  history_.push_back(event);
}

void View::see_shot(const Shot& shot) {
  seats_.at(shot.seat).points = shot.points;
  Board& board = boards_[target_index(shot.seat)];
  if (shot.result == ShotResult::water) {
    // A piece that was destroyed earlier answers as water, but the hit stays on the map.
    if (!board.hits.contains(shot.cell)) board.water.add(shot.cell);
  } else if (shot.result == ShotResult::bomb) {
    board.bombs.add(shot.cell);
  } else if (viewer_ && std::ranges::count(shot.targets, *viewer_) > 0) {
    board.own_hit.add(shot.cell);
  } else {
    board.hits.add(shot.cell);
    board.sunk |= shot.ship;
    if (rules_.pace == Rules::Pace::rounds) board.first_hit.emplace_back(shot.cell, shot.targets.at(0));
  }
}

std::string View::row_marks(const Board& board, int row) const {
  std::string marks;
  for (int col = 0; col < rules_.grid.cols; ++col) marks += board.mark({row, col});
  return marks;
}

}  // namespace naval::game
