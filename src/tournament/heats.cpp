#include <algorithm>

#include "formats.hpp"

namespace naval::tournament {
namespace {

Tables drawn_by_lot(std::vector<int> entrants, int seats, Random& random) {
  const int count = static_cast<int>(entrants.size());
  // Nobody sits alone, even if that makes one table of three where there should be two seats.
  Tables tables(std::min((count + seats - 1) / seats, count / 2));
  for (int drawn = 0; drawn < count; ++drawn) {
    std::swap(entrants[drawn], entrants[drawn + random.below(count - drawn)]);
    tables[drawn % tables.size()].push_back(entrants[drawn]);
  }
  return tables;
}

// The earlier meetings of `entrant` with those at a table, if they sat there in the place of `replaced`.
int repeats_at(const Meetings& meetings, const std::vector<int>& table, int entrant, int replaced) {
  int repeats = 0;
  for (const int other : table)
    if (other != replaced) repeats += meetings.between(entrant, other);
  return repeats;
}

// Swaps `entrant` with the first at another table with whom that makes fewer repeats.
bool swap_for_the_better(const Meetings& meetings, Tables& tables, const std::vector<int>& home,
                         int& entrant) {
  const int repeats = repeats_at(meetings, home, entrant, entrant);
  if (repeats == 0) return false;
  for (std::vector<int>& away : tables) {
    if (&away == &home) continue;
    for (int& other : away) {
      if (repeats_at(meetings, away, entrant, other) + repeats_at(meetings, home, other, entrant) <
          repeats + repeats_at(meetings, away, other, other)) {
        std::swap(entrant, other);
        return true;
      }
    }
  }
  return false;
}

}  // namespace

Tables heat_tables(const Tournament& tournament, Random& random) {
  const Meetings meetings(tournament);
  Tables tables = drawn_by_lot(remaining(tournament), tournament.terms.seats, random);
  for (bool swapped = true; swapped;) {
    swapped = false;
    for (std::vector<int>& table : tables)
      for (int& entrant : table) swapped |= swap_for_the_better(meetings, tables, table, entrant);
  }
  return tables;
}

}  // namespace naval::tournament
