#include "naval/bot/player.hpp"

#include <algorithm>
#include <array>

#include "hard.hpp"
#include "hiding.hpp"
#include "naval/base/text.hpp"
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

std::vector<game::Cell> choose_order(Level level, const game::View& view, Random& random) {
  const int shots = std::max(1, view.shots_due());  // none are due where nobody takes turns
  if (level == Level::easy) return easy_order(view, shots, random);
  return level == Level::normal ? normal_order(view, shots, random) : hard_order(view, shots, random);
}

game::Fleet choose_fleet(Level level, const game::Rules& mode, Random& random) {
  return level == Level::hard ? hide_fleet(mode, random) : game::deal_fleet(mode, random);
}

}  // namespace naval::bot
