#include "naval/arena/player.hpp"

#include <algorithm>
#include <stdexcept>

namespace naval::arena {

game::Fleet random_fleet(const game::Rules& rules, Random& random) {
  return rules.solitary() ? game::deal_layout(rules, 1, random).fleets.front()
                          : game::deal_fleet(rules, random);
}

game::Fleet rim_fleet(const game::Rules& rules, Random& random) {
  constexpr int most_tries = 10'000'000;
  game::CellSet inland;
  for (const game::Cell cell : game::Grid{rules.grid.rows - 2, rules.grid.cols - 2}.cells())
    inland.add({cell.row + 1, cell.col + 1});
  std::vector<std::vector<game::Ship>> places;
  for (const game::Shape shape : rules.fleet) {
    places.push_back(game::placements(rules.grid, shape));
    std::erase_if(places.back(), [&](game::Ship ship) { return ship.overlaps(inland); });
  }
  game::Fleet fleet;
  for (int tries = 0; fleet.size() < places.size(); ++tries) {
    const auto& choices = places[fleet.size()];
    if (choices.empty() || tries == most_tries) throw std::domain_error("the fleet does not fit on the rim");
    const game::Ship ship = choices[random.below(static_cast<int>(choices.size()))];
    game::berth(rules, ship).overlaps(game::cells_of(fleet)) ? fleet.clear() : fleet.push_back(ship);
  }
  return fleet;
}

Player computer(bot::Level level) {
  return {std::string(bot::to_text(level)), std::bind_front(bot::choose_order, level),
          std::bind_front(bot::choose_fleet, level)};
}

}  // namespace naval::arena
