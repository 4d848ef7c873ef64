#include <algorithm>
#include <cmath>

#include "formats.hpp"
#include "matching.hpp"

namespace naval::tournament {
namespace {

struct Contender {
  int entrant = 0;
  int half_points = 0;
  int rounds = 0;  // in which they were paired
  bool forfeited = false;
  bool had_bye = false;
};

// By score and then by seed. Tie-breaks have no say.
std::vector<Contender> contenders(const Tournament& tournament) {
  std::vector<Contender> all(tournament.entrants.size());
  for (const Standing& standing : standings(tournament)) {
    all[standing.entrant] = {.entrant = standing.entrant,
                             .half_points = static_cast<int>(std::lround(2 * standing.score)),
                             .forfeited = standing.forfeits > 0};
  }
  for (const Pairing& pairing : tournament.pairings) {
    for (const Side& side : pairing.sides) {
      ++all[side.entrant].rounds;
      all[side.entrant].had_bye |= pairing.sides.size() == 1;
    }
  }
  std::vector<Contender> field;
  for (const int entrant : remaining(tournament)) field.push_back(all[entrant]);
  std::ranges::stable_sort(field, std::greater(), &Contender::half_points);
  return field;
}

// From the bottom up; but staying away must not pay, so those who have forfeited or missed a round come last.
std::vector<Contender> in_line_for_the_bye(std::vector<Contender> field, int rounds) {
  std::erase_if(field, [](const Contender& contender) { return contender.had_bye; });
  std::ranges::reverse(field);
  std::ranges::stable_sort(field, {}, [&](const Contender& contender) {
    return std::pair(contender.rounds < rounds, contender.forfeited);
  });
  return field;
}

// Scores are as close as can be, by the sum of the squares of their gaps. Among equal scores the upper half
// meets the lower, in order; and across a gap, the last above it meets the first below.
std::optional<Tables> pair_off(const std::vector<Contender>& field, const Meetings& meetings, int rounds) {
  // No pair further apart is needed. So many others lie between them that with one of those pairs they can
  // swap partners without a repeat, which brings the scores no further apart.
  const int reach = 4 * rounds + 1;
  const int count = static_cast<int>(field.size());
  std::vector<int> half_group;
  for (const Contender& contender : field) {
    const auto group =
        std::ranges::equal_range(field, contender.half_points, std::greater(), &Contender::half_points);
    half_group.push_back(static_cast<int>(group.size()) / 2);
  }
  const std::int64_t above_any_order = std::int64_t{count} * count;
  const auto partners = cheapest_matching(count, [&](int upper, int lower) -> std::optional<std::int64_t> {
    if (meetings.between(field[upper].entrant, field[lower].entrant) > 0) return std::nullopt;
    const std::int64_t gap = field[upper].half_points - field[lower].half_points;
    const int out_of_order = std::abs(lower - upper - (gap == 0 ? half_group[upper] : 0));
    if (std::min(lower - upper, out_of_order) > reach) return std::nullopt;
    return gap * gap * above_any_order + out_of_order;
  });
  if (!partners) return std::nullopt;

  Tables tables;
  for (int upper = 0; upper < count; ++upper) {
    const int lower = (*partners)[upper];
    if (upper < lower) tables.push_back({field[upper].entrant, field[lower].entrant});
  }
  return tables;
}

std::optional<Tables> pair_off_with_a_bye(const std::vector<Contender>& field, const Meetings& meetings,
                                          int rounds) {
  for (const Contender& resting : in_line_for_the_bye(field, rounds)) {
    std::vector<Contender> others = field;
    others.erase(std::ranges::find(others, resting.entrant, &Contender::entrant));
    if (std::optional<Tables> tables = pair_off(others, meetings, rounds)) {
      tables->push_back({resting.entrant});
      return tables;
    }
  }
  return std::nullopt;
}

}  // namespace

std::optional<Tables> swiss_tables(const Tournament& tournament) {
  const std::vector<Contender> field = contenders(tournament);
  const Meetings meetings(tournament);
  const int rounds = rounds_begun(tournament);
  std::optional<Tables> tables = field.size() % 2 == 0 ? pair_off(field, meetings, rounds)
                                                       : pair_off_with_a_bye(field, meetings, rounds);
  if (tables) share_first_shots(tournament, *tables);
  return tables;
}

}  // namespace naval::tournament
