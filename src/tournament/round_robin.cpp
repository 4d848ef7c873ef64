#include "formats.hpp"

namespace naval::tournament {

// An odd number stand in a circle, and pair off across it on either side of a pivot, who moves on each round.
// The pivot has the bye, or meets the one entrant outside the circle.
Tables round_robin_tables(const Tournament& tournament) {
  const std::vector<int> seeds = by_seed(tournament);
  const int entrants = static_cast<int>(seeds.size());
  const int circle = entrants - 1 + entrants % 2;
  const int pivot = rounds_begun(tournament);

  Tables tables;
  // Everyone is once at each distance on each side, and so shoots first against half of the circle.
  for (int distance = 1; distance <= circle / 2; ++distance)
    tables.push_back({seeds[(pivot + distance) % circle], seeds[(pivot + circle - distance) % circle]});
  std::vector<int>& last = tables.emplace_back(1, seeds[pivot]);
  if (entrants > circle) last.insert(pivot % 2 == 0 ? last.end() : last.begin(), seeds.back());
  return tables;
}

}  // namespace naval::tournament
