#include "naval/game/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>
#include <vector>

namespace naval::game {
namespace {

constexpr int rating_of_normal = 2000;

// How `easy` and `hard` are rated beside it, by the matches that they win against it: see docs/bots.md.
struct Spread {
  std::string_view mode;
  int easy;
  int hard;
};
// A mode that has not been measured takes the first.
constexpr auto spreads = std::to_array<Spread>({
    {"duel", 1620, 2240},
});

// One match in so many is against an anchor, or else a crowd of programs could drift off the scale together.
constexpr int matches_to_an_anchor = 4;
constexpr double appeal_of_a_rematch = 0.25;

}  // namespace

Anchors anchors(const Rules& mode) {
  const auto* found = std::ranges::find(spreads, mode.name, &Spread::mode);
  const Spread& spread = found == spreads.end() ? spreads.front() : *found;
  return {{{"easy", Rating::settled_at(spread.easy)},
           {"normal", Rating::settled_at(rating_of_normal)},
           {"hard", Rating::settled_at(spread.hard)}}};
}

int choose_rival(const Rating& own, std::span<const Rival> rivals, Random& random) {
  const bool anchors_only = random.below(matches_to_an_anchor) == 0;
  std::vector<double> appeal;
  appeal.reserve(rivals.size());
  for (const Rival& rival : rivals) {
    const double chance = chance_of_beating(own, rival.rating);
    const double evenness = std::pow(4 * chance * (1 - chance), 4);
    appeal.push_back(
        anchors_only && !rival.is_anchor ? 0 : evenness * (rival.met_last ? appeal_of_a_rematch : 1));
  }
  std::partial_sum(appeal.begin(), appeal.end(), appeal.begin());
  const double drawn = appeal.back() * std::ldexp(static_cast<double>(random.next() >> 11), -53);
  return static_cast<int>(std::upper_bound(appeal.begin(), appeal.end() - 1, drawn) - appeal.begin());
}

}  // namespace naval::game
