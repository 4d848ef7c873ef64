#include <algorithm>
#include <tuple>

#include "formats.hpp"

namespace naval::tournament {
namespace {

// Scores are added up in whole units, so that equal ones compare equal: 1 to 16 all divide half a point.
using Units = std::int64_t;
constexpr Units point = 2 * 720720;

struct Tally {
  Standing standing;
  Units score = 0;
  Units opponents = 0;
  int rounds = 0;

  auto merit() const { return std::tuple(score, standing.wins, opponents); }
};

bool all_forfeited(const Pairing& pairing) {
  return std::ranges::all_of(pairing.sides, &Side::forfeited);
}

Units head_to_head(const Pairing& pairing, const Side& side) {
  if (all_forfeited(pairing)) return 0;
  const int lead = 2 * side.wins - pairing.sides[0].wins - pairing.sides[1].wins;
  return lead > 0 ? point : (lead == 0 ? point / 2 : 0);
}

Units score_after(const Tournament& tournament, const Pairing& pairing, const Side& side,
                  const Tally& before) {
  const Format format = tournament.terms.format;
  const auto others = std::ssize(pairing.sides) - 1;
  if (format == Format::heats) return before.score + side.points * point / (2 * others);
  if (!is_decided(tournament.terms, pairing)) return before.score;
  if (format == Format::knockout) {
    const bool survived = survivor(tournament, pairing) == side.entrant && !all_forfeited(pairing);
    return survived ? pairing.round * point : before.score;
  }
  if (others > 0) return before.score + head_to_head(pairing, side);
  const bool missed_no_round = before.rounds == pairing.round - 1;
  return before.score + (format == Format::swiss && missed_no_round ? point : 0);
}

std::vector<Tally> tally_by_entrant(const Tournament& tournament) {
  std::vector<Tally> tallies(tournament.entrants.size());
  for (const Pairing& pairing : tournament.pairings) {
    for (const Side& side : pairing.sides) {
      Tally& tally = tallies[side.entrant];
      tally.score = score_after(tournament, pairing, side, tally);
      tally.standing.wins += side.wins;
      tally.standing.played += side.played;
      tally.standing.forfeits += side.forfeited;
      ++tally.rounds;
    }
  }
  for (const Pairing& pairing : tournament.pairings) {
    if (!is_decided(tournament.terms, pairing)) continue;
    for (const Side& side : pairing.sides) {
      for (const Side& other : pairing.sides)
        if (&other != &side) tallies[side.entrant].opponents += tallies[other.entrant].score;
    }
  }
  return tallies;
}

}  // namespace

std::vector<Standing> standings(const Tournament& tournament) {
  const std::vector<Tally> tallies = tally_by_entrant(tournament);
  std::vector<int> order = by_seed(tournament);
  std::ranges::stable_sort(order, std::greater(), [&](int entrant) { return tallies[entrant].merit(); });

  std::vector<Standing> table;
  for (const int entrant : order) {
    const Tally& tally = tallies[entrant];
    const bool shares = !table.empty() && tallies[table.back().entrant].merit() == tally.merit();
    Standing standing = tally.standing;
    standing.entrant = entrant;
    standing.rank = shares ? table.back().rank : static_cast<int>(table.size()) + 1;
    standing.score = static_cast<double>(tally.score) / point;
    standing.opponents = static_cast<double>(tally.opponents) / point;
    table.push_back(standing);
  }
  return table;
}

}  // namespace naval::tournament
