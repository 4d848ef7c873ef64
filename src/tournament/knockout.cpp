#include "formats.hpp"

namespace naval::tournament {
namespace {

// Seeds from 0, top to bottom of the bracket, in which the best two can meet only in the final: 0 3 1 2.
std::vector<int> bracket_for(int entrants) {
  std::vector<int> bracket{0};
  while (std::ssize(bracket) < entrants) {
    std::vector<int> doubled;
    const int last = 2 * static_cast<int>(bracket.size()) - 1;
    for (const int seed : bracket) doubled.insert(doubled.end(), {seed, last - seed});
    bracket = std::move(doubled);
  }
  return bracket;
}

Tables opening_tables(const Tournament& tournament) {
  const std::vector<int> seeds = by_seed(tournament);
  const std::vector<int> bracket = bracket_for(static_cast<int>(seeds.size()));
  Tables tables(bracket.size() / 2);
  for (std::size_t line = 0; line < bracket.size(); ++line)
    if (bracket[line] < std::ssize(seeds)) tables[line / 2].push_back(seeds[bracket[line]]);
  return tables;
}

}  // namespace

int survivor(const Tournament& tournament, const Pairing& pairing) {
  const Side& one = pairing.sides.front();
  const Side& other = pairing.sides.back();
  if (one.wins != other.wins && !(one.forfeited && other.forfeited))
    return one.wins > other.wins ? one.entrant : other.entrant;
  return is_seeded_above(tournament, one.entrant, other.entrant) ? one.entrant : other.entrant;
}

Tables knockout_tables(const Tournament& tournament) {
  const int last_round = rounds_begun(tournament);
  if (last_round == 0) return opening_tables(tournament);
  Tables tables;
  for (const Pairing& pairing : tournament.pairings) {
    if (pairing.round != last_round) continue;
    if (pairing.table % 2 == 1) tables.emplace_back();
    tables.back().push_back(survivor(tournament, pairing));
  }
  share_first_shots(tournament, tables);
  return tables;
}

}  // namespace naval::tournament
