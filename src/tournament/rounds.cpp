// What holds for the rounds of every format.
#include <algorithm>
#include <array>
#include <bit>
#include <numeric>

#include "formats.hpp"

namespace naval::tournament {
namespace {

constexpr std::array<std::string_view, 4> format_names{"round-robin", "swiss", "knockout", "heats"};
constexpr int usual_heats = 5;

// Otherwise the start fixes who can meet whom, and those who withdraw keep their places.
bool is_drawn_each_round(Format format) {
  return format == Format::swiss || format == Format::heats;
}

std::optional<Tables> next_tables(const Tournament& tournament, Random& random) {
  switch (tournament.terms.format) {
    case Format::round_robin:
      return round_robin_tables(tournament);
    case Format::swiss:
      return swiss_tables(tournament);
    case Format::knockout:
      return knockout_tables(tournament);
    case Format::heats:
      return heat_tables(tournament, random);
  }
  return std::nullopt;
}

}  // namespace

std::string_view name_of(Format format) {
  return format_names.at(static_cast<std::size_t>(format));
}

std::optional<Format> format_named(std::string_view name) {
  const auto found = std::ranges::find(format_names, name);
  if (found == format_names.end()) return std::nullopt;
  return static_cast<Format>(found - format_names.begin());
}

int rounds_for(const Terms& terms, int entrants) {
  if (terms.rounds > 0 && is_drawn_each_round(terms.format)) return terms.rounds;
  if (entrants < fewest_entrants) return 0;
  const int halvings = std::bit_width(static_cast<unsigned>(entrants - 1));
  switch (terms.format) {
    case Format::round_robin:
      return entrants - 1 + entrants % 2;
    // Up to half as many rounds as entrants can always be paired without a repeat, by Dirac's theorem.
    case Format::swiss:
      return std::min(halvings + 1, (entrants + 1) / 2);
    case Format::knockout:
      return halvings;
    case Format::heats:
      return usual_heats;
  }
  return 0;
}

int rounds_begun(const Tournament& tournament) {
  return tournament.pairings.empty() ? 0 : tournament.pairings.back().round;
}

bool may_join(const Terms& terms, int begun) {
  return begun == 0 || (is_drawn_each_round(terms.format) && 2 * begun < terms.rounds);
}

std::variant<std::vector<Pairing>, Ending> next_round(const Tournament& tournament, Random& random) {
  const Terms& terms = tournament.terms;
  const int round = rounds_begun(tournament) + 1;
  if (round > terms.rounds) return Ending::all_rounds_played;
  if (is_drawn_each_round(terms.format) && std::ssize(remaining(tournament)) < fewest_entrants)
    return Ending::too_few_entrants;
  const std::optional<Tables> tables = next_tables(tournament, random);
  if (!tables) return Ending::no_new_pairings;

  std::vector<Pairing> pairings;
  for (const std::vector<int>& table : *tables) {
    Pairing pairing{.round = round, .table = static_cast<int>(pairings.size()) + 1};
    std::vector<int> withdrawn;
    for (const int entrant : table) {
      pairing.sides.push_back({entrant});
      if (tournament.entrants[entrant].withdrawn) withdrawn.push_back(entrant);
    }
    record_forfeit(terms, pairing, withdrawn);
    pairings.push_back(std::move(pairing));
  }
  return pairings;
}

bool is_seeded_above(const Tournament& tournament, int one, int other) {
  const int lead = tournament.entrants[one].rating - tournament.entrants[other].rating;
  return lead != 0 ? lead > 0 : one < other;
}

std::vector<int> by_seed(const Tournament& tournament) {
  std::vector<int> entrants(tournament.entrants.size());
  std::iota(entrants.begin(), entrants.end(), 0);
  std::ranges::sort(entrants, [&](int one, int other) { return is_seeded_above(tournament, one, other); });
  return entrants;
}

std::vector<int> remaining(const Tournament& tournament) {
  std::vector<int> entrants = by_seed(tournament);
  std::erase_if(entrants, [&](int entrant) { return tournament.entrants[entrant].withdrawn; });
  return entrants;
}

void share_first_shots(const Tournament& tournament, Tables& tables) {
  std::vector<int> surplus(tournament.entrants.size());
  for (const Pairing& pairing : tournament.pairings) {
    if (pairing.sides.size() != 2) continue;
    ++surplus[pairing.sides[0].entrant];
    --surplus[pairing.sides[1].entrant];
  }
  for (std::vector<int>& table : tables)
    if (surplus[table.front()] > surplus[table.back()]) std::swap(table.front(), table.back());
}

Meetings::Meetings(const Tournament& tournament)
    : entrants_(tournament.entrants.size()), counts_(entrants_ * entrants_) {
  for (const Pairing& pairing : tournament.pairings) {
    for (const Side& one : pairing.sides)
      for (const Side& other : pairing.sides)
        counts_[one.entrant * entrants_ + other.entrant] += &one != &other;
  }
}

}  // namespace naval::tournament
