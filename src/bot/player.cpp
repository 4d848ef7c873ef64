#include "naval/bot/player.hpp"

#include "naval/base/text.hpp"
#include "naval/bot/sampler.hpp"
#include "simple.hpp"

namespace naval::bot {
namespace {

game::Cell hard_shot(const game::View& view, Random& random) {
  if (view.mode().pace == game::Mode::Pace::rounds || view.seats().size() > 2)
    return normal_shot(view, random);
  const Knowledge known = Knowledge::from(view);
  return best_of(sample_odds(known, 1000, random).hit, known.untried());
}

}  // namespace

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

game::Fleet choose_fleet(Level /*level*/, const game::Mode& mode, Random& random) {
  return mode.deal_fleet(random);
}

}  // namespace naval::bot
