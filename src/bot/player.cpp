#include "naval/bot/player.hpp"

#include <array>

#include "hard.hpp"
#include "naval/base/text.hpp"
#include "naval/bot/knowledge.hpp"
#include "naval/game/ships.hpp"
#include "simple.hpp"

namespace naval::bot {

std::string_view to_text(Level level) {
  constexpr std::array names{"easy", "normal", "hard"};
  return names.at(static_cast<std::size_t>(level));
}

std::optional<Level> parse_level(std::string_view name) {
  for (const Level level : {Level::easy, Level::normal, Level::hard}) {
    if (to_text(level) == lower(name)) return level;
  }
  return std::nullopt;
}

game::Cell choose_shot(Level level, const game::View& view, Random& random) {
  if (level == Level::easy) return easy_shot(view, random);
  return level == Level::normal ? normal_shot(view, random) : hard_shot(view, random);
}

std::vector<game::Cell> choose_order(Level level, const game::View& view, Random& random) {
  const game::Grid grid = view.rules().grid;
  if (view.shots_due() <= 1 && std::max(grid.rows, grid.cols) <= side)
    return {choose_shot(level, view, random)};
  const game::Board& target = view.target_of(view.viewer().value());
  const game::CellSet near_wounds = (target.hits - target.sunk).with_neighbours();
  std::vector<game::Cell> order;
  for (game::CellSet fresh = fresh_cells(view); std::ssize(order) < view.shots_due(); fresh -= {order.back()})
    order.push_back(game::random_cell(fresh.overlaps(near_wounds) ? fresh & near_wounds : fresh, random));
  return order;
}

game::Fleet choose_fleet(Level level, const game::Rules& mode, Random& random) {
  return level == Level::hard && mode.plays_like(game::duel) ? elusive_fleet(random)
                                                             : game::deal_fleet(mode, random);
}

}  // namespace naval::bot
