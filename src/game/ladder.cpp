#include "naval/game/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace naval::game {
namespace {

constexpr int rating_of_normal = 2000;

// The shares of matches won that docs/performance.md gives.
struct Spread {
  std::string_view mode;
  double hard_beats_normal;
  double normal_beats_easy;
};
// A mode that has not been measured takes the first.
constexpr auto spreads = std::to_array<Spread>({
    {"duel", 0.778, 0.823},
    {"salvo", 0.756, 0.741},
    {"russian", 0.795, 0.882},
    {"portuguese", 0.907, 0.941},
    {"brazilian", 0.960, 0.849},
    {"minefield", 0.565, 0.677},
});

// In rating points, to the nearest ten.
int lead_that_wins(double share) {
  const auto log_odds = [](double chance) { return std::log(chance / (1 - chance)); };
  const double worth_of_ten = log_odds(chance_of_beating(Rating::settled_at(10), Rating::settled_at(0)));
  return 10 * static_cast<int>(std::lround(log_odds(share) / worth_of_ten));
}

constexpr double appeal_of_a_rematch = 0.25;
constexpr double appeal_of_an_anchor = 1.0 / 3;  // the three together are like one program

double draw_fraction(Random& random) {
  return std::ldexp(static_cast<double>(random.next() >> 11), -53);
}

// Programs that met only each other would grow sure of ratings that are all off the scale together.
double share_kept_for_anchors(const Rating& own) {
  return std::clamp(own.sigma / 2, 0.25, 0.6);
}

}  // namespace

Anchors anchors(const Rules& mode) {
  const auto* found = std::ranges::find(spreads, mode.name, &Spread::mode);
  const Spread& spread = found == spreads.end() ? spreads.front() : *found;
  return {{{"easy", Rating::settled_at(rating_of_normal - lead_that_wins(spread.normal_beats_easy))},
           {"normal", Rating::settled_at(rating_of_normal)},
           {"hard", Rating::settled_at(rating_of_normal + lead_that_wins(spread.hard_beats_normal))}}};
}

int choose_rival(const Rating& own, std::span<const Rival> rivals, Random& random) {
  const bool anchors_only = draw_fraction(random) < share_kept_for_anchors(own);
  std::vector<double> appeal;
  appeal.reserve(rivals.size());
  for (const Rival& rival : rivals) {
    const double chance = chance_of_beating(own, rival.rating);
    const double of_its_kind = rival.is_anchor ? appeal_of_an_anchor : (anchors_only ? 0 : 1);
    appeal.push_back(std::pow(chance * (1 - chance), 2) * of_its_kind *
                     (rival.met_last ? appeal_of_a_rematch : 1));
  }
  std::partial_sum(appeal.begin(), appeal.end(), appeal.begin());
  const double drawn = appeal.back() * draw_fraction(random);
  return static_cast<int>(std::upper_bound(appeal.begin(), appeal.end() - 1, drawn) - appeal.begin());
}

}  // namespace naval::game
