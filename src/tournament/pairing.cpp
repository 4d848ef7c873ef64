// The games of one pairing.
#include <algorithm>
#include <limits>

#include "naval/tournament/tournament.hpp"

namespace naval::tournament {
namespace {

constexpr int unplaced = std::numeric_limits<int>::max();

int place_in(std::span<const Placing> placings, const Side& side) {
  const auto found = std::ranges::find(placings, side.entrant, &Placing::entrant);
  return found == placings.end() ? unplaced : found->place;
}

// Whoever is not among the placings is below all who are, and gets nothing.
void settle_game(Pairing& pairing, std::span<const Placing> placings) {
  const int others = static_cast<int>(pairing.sides.size()) - 1;
  for (Side& side : pairing.sides) {
    const int place = place_in(placings, side);
    if (place == unplaced) continue;
    int below = 0;
    int equal = 0;
    for (const Side& other : pairing.sides) {
      below += place_in(placings, other) > place;
      equal += &other != &side && place_in(placings, other) == place;
    }
    side.points += 2 * below + equal;
    side.wins += below == others;
  }
  ++pairing.games;
  pairing.aborted = false;
}

// A draw among those who have not forfeited, or a win for the only one.
void settle_unplayed_game(Pairing& pairing) {
  std::vector<Placing> placings;
  for (const int entrant : next_seating(pairing)) placings.push_back({entrant, 1});
  settle_game(pairing, placings);
}

}  // namespace

bool is_decided(const Terms& terms, const Pairing& pairing) {
  const int games_left = terms.games - pairing.games;
  if (pairing.sides.size() < 2 || games_left <= 0) return true;
  return terms.format == Format::knockout &&
         std::abs(pairing.sides[0].wins - pairing.sides[1].wins) > games_left;
}

std::vector<int> next_seating(const Pairing& pairing) {
  std::vector<int> seating;
  for (const Side& side : pairing.sides)
    if (!side.forfeited) seating.push_back(side.entrant);
  if (!seating.empty()) std::ranges::rotate(seating, seating.begin() + pairing.games % std::ssize(seating));
  return seating;
}

void record_game(const Terms& terms, Pairing& pairing, std::span<const Placing> placings) {
  if (is_decided(terms, pairing)) return;
  for (Side& side : pairing.sides) side.played += place_in(placings, side) != unplaced;
  settle_game(pairing, placings);
}

void record_abort(const Terms& terms, Pairing& pairing) {
  if (is_decided(terms, pairing)) return;
  if (pairing.aborted) return settle_unplayed_game(pairing);
  pairing.aborted = true;
}

void record_forfeit(const Terms& terms, Pairing& pairing, std::span<const int> entrants) {
  if (is_decided(terms, pairing)) return;
  for (Side& side : pairing.sides) side.forfeited |= std::ranges::count(entrants, side.entrant) > 0;
  if (next_seating(pairing).size() >= 2) return;
  while (!is_decided(terms, pairing)) settle_unplayed_game(pairing);
}

}  // namespace naval::tournament
