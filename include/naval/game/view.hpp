#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/game/event.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

// What a viewer knows of one board.
struct Board {
  std::optional<Seat> owner;  // none for a sea that all share
  CellSet water;
  CellSet bombs;
  CellSet hits;  // on others' ships, sunk or not
  CellSet sunk;  // others' ships that were sunk or wrecked
  CellSet own;
  CellSet own_hit;
  std::vector<std::pair<Cell, Seat>> first_hit;  // in rounds: the lowest seat that was hit on each cell

  // One of . ~ * x # + - or a seat's digit, as the `board` request shows it.
  char mark(Cell cell) const;
  CellSet fired_at() const { return water | bombs | hits | sunk | own_hit; }
  bool operator==(const Board&) const = default;
};

// What one seat, or a watcher, knows of a match. It is built from the events that they were told and from
// nothing else, so whatever is drawn or decided from a view cannot give away a hidden ship.
class View {
 public:
  struct SeatView {
    int points = 0;
    std::optional<OutReason> out;
    bool operator==(const SeatView&) const = default;
  };

  View(const Rules& rules, int seats, Viewer viewer);
  // Having seen those of the reports that are for this viewer.
  View(const Rules& rules, int seats, Viewer viewer, const Reports& reports);

  void see(const Event& event);
  void see(const Reports& reports);

  const Rules& rules() const { return rules_; }
  Viewer viewer() const { return viewer_; }
  const std::vector<SeatView>& seats() const { return seats_; }
  const std::vector<Board>& boards() const { return boards_; }
  // The board on which this seat's shots land.
  const Board& target_of(Seat shooter) const { return boards_[target_index(shooter)]; }
  std::optional<Seat> turn() const { return turn_; }
  // How many cells the order of this turn must name. 0 when it is nobody's turn.
  int shots_due() const { return turn_ ? shots_due_ : 0; }
  std::optional<int> round() const { return round_; }
  const std::optional<Over>& over() const { return over_; }
  // All that was seen, in order.
  const std::vector<Event>& history() const { return history_; }

  std::string row_marks(const Board& board, int row) const;

  bool operator==(const View&) const = default;

 private:
  std::size_t target_index(Seat shooter) const { return rules_.board_each ? 1 - shooter : 0; }
  Board& home_of(Seat seat) { return boards_[rules_.board_each ? seat : 0]; }
  void see_shot(const Shot& shot);

  Rules rules_;
  Viewer viewer_;
  std::vector<SeatView> seats_;
  std::vector<Board> boards_;
  std::optional<Seat> turn_;
  int shots_due_ = 0;
  std::optional<int> round_;
  std::optional<Over> over_;
  std::vector<Event> history_;
};

}  // namespace naval::game
