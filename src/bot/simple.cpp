#include "simple.hpp"

#include <algorithm>

#include "naval/bot/chart.hpp"
#include "naval/game/ships.hpp"

namespace naval::bot {
namespace {

using game::CellSet;

constexpr CellSet cells_where(const auto& holds) {
  CellSet cells;
  for (int index = 0; index < game::largest_side * game::largest_side; ++index) {
    if (holds(game::Cell::at(index))) cells.add(game::Cell::at(index));
  }
  return cells;
}

constexpr CellSet leftmost = cells_where([](game::Cell cell) { return cell.col == 0; });
constexpr CellSet white = cells_where([](game::Cell cell) { return (cell.row + cell.col) % 2 == 0; });

// The cells that have so many of these in a row, in any of the four directions.
CellSet next_to_a_row_of(int length, const CellSet& cells) {
  CellSet left = cells, right = cells, up = cells, down = cells;
  for (int step = 0; step < length; ++step) {
    left = ((left & cells) - leftmost) >> 1;
    right = ((right & cells) << 1) - leftmost;
    up = (up & cells) >> game::largest_side;
    down = (down & cells) << game::largest_side;
  }
  return left | right | up | down;
}

CellSet sharing_a_side(const CellSet& cells) {
  return next_to_a_row_of(1, cells);
}

// Each cell is from the first of the choices that still has one in `sensible`.
std::vector<game::Cell> order_from(std::initializer_list<CellSet> choices, const CellSet& sensible,
                                   CellSet fresh, int shots, Random& random) {
  const auto next_choice = [&] {
    const CellSet left = fresh & sensible;
    for (const CellSet& choice : choices) {
      if (left.overlaps(choice)) return left & choice;
    }
    return left.empty() ? fresh : left;
  };
  std::vector<game::Cell> order;
  while (std::ssize(order) < shots) fresh -= {order.emplace_back(game::random_cell(next_choice(), random))};
  return order;
}

// In melee nothing is said to sink, but every ship has two cells: a hit is spent once its seat was hit next
// door.
CellSet unpaired_hits(const game::View& view) {
  std::vector<CellSet> by_seat(view.seats().size());
  for (const game::Event& event : view.history()) {
    if (const auto* shot = std::get_if<game::Shot>(&event)) {
      for (const game::Seat target : shot->targets) by_seat[target].add(shot->cell);
    }
  }
  CellSet unpaired;
  for (std::size_t seat = 0; seat < by_seat.size(); ++seat) {
    if (!view.seats()[seat].out) unpaired |= by_seat[seat] - sharing_a_side(by_seat[seat]);
  }
  return unpaired;
}

bool lie_apart(const game::Rules& rules) {
  return rules.board_each && !rules.touch;
}

// Where more of the ships on these hits may be.
CellSet near(const CellSet& hits, const game::Rules& rules) {
  return std::ranges::count(rules.fleet, game::vee) > 0 ? hits.with_neighbours() : sharing_a_side(hits);
}

}  // namespace

CellSet fresh_cells(const game::View& view) {
  const game::Board& board = view.target_of(view.viewer().value());
  const CellSet all = view.rules().grid.cells();
  if (view.rules().pace != game::Rules::Pace::rounds) return all - board.fired_at() - board.own;
  const CellSet unbombed = all - board.water - board.hits;
  return unbombed.empty() ? all : unbombed;
}

std::vector<game::Cell> easy_order(const game::View& view, int shots, Random& random) {
  const game::Board& board = view.target_of(view.viewer().value());
  const CellSet wounds = board.hits - board.sunk;
  const CellSet fresh = fresh_cells(view);
  if (lie_apart(view.rules()))
    return order_from({wounds.with_neighbours()}, fresh - board.sunk.with_neighbours(), fresh, shots, random);
  // Even around ships that have sunk.
  return order_from({near(wounds, view.rules()), sharing_a_side(board.hits)}, fresh, fresh, shots, random);
}

std::vector<game::Cell> normal_order(const game::View& view, int shots, Random& random) {
  const CellSet fresh = fresh_cells(view);
  // The colour with less left to try, which is thus the one that it began with.
  const int whites = (fresh & white).size();
  const int blacks = fresh.size() - whites;
  const CellSet colour = whites == blacks && shots == 1 ? fresh : whites <= blacks ? white : fresh - white;
  if (view.rules().pace == game::Rules::Pace::rounds)
    return order_from({sharing_a_side(unpaired_hits(view)), colour}, fresh, fresh, shots, random);

  CellSet sensible = fresh;
  if (lie_apart(view.rules())) {
    sensible = {};
    for (const Place* place : Chart(view).places()) sensible |= place->cells;
  }
  const game::Board& board = view.target_of(view.viewer().value());
  CellSet wounds = board.hits - board.sunk;
  const CellSet line_ends = next_to_a_row_of(2, wounds) & sensible & fresh;
  // The rest of a salvo does not go to the sides of a line that may yet go on.
  if (!line_ends.empty()) wounds -= sharing_a_side(wounds);
  return order_from({line_ends, sharing_a_side(wounds), near(wounds, view.rules()), colour}, sensible, fresh,
                    shots, random);
}

}  // namespace naval::bot
