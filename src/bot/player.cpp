#include "naval/bot/player.hpp"

#include <array>

#include "hard.hpp"
#include "naval/base/text.hpp"
#include "simple.hpp"

#include "naval/game/ships.hpp"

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

game::Fleet choose_fleet(Level level, const game::Rules& mode, Random& random) {
  return level == Level::hard && mode.plays_like(game::duel) ? elusive_fleet(random)
                                                             : game::deal_fleet(mode, random);
}

}  // namespace naval::bot
