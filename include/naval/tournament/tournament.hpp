// The rules of tournaments, as pure functions of the terms, the entrants and the pairings so far.
#pragma once

#include <optional>
#include <span>
#include <string_view>
#include <variant>
#include <vector>

#include "naval/base/random.hpp"

namespace naval::tournament {

enum class Format { round_robin, swiss, knockout, heats };

std::string_view name_of(Format format);
std::optional<Format> format_named(std::string_view name);

constexpr int fewest_entrants = 2;
constexpr int most_games = 1000;
constexpr int most_entrants(Format format) {
  return format == Format::round_robin ? 100 : 1000;
}

struct Terms {
  Format format = Format::swiss;
  int rounds = 0;  // as asked for, or 0; from the start on, what `rounds_for` then gave
  int games = 1;   // in each pairing
  int seats = 2;   // at a table of heats
};

// Entrants are known by their index in `Tournament::entrants`. Seeds go by rating, and then by that index.
struct Entrant {
  int rating = 0;          // fixed at the start, or on joining late
  bool withdrawn = false;  // cleared on joining again
};

// One entrant's part in a pairing.
struct Side {
  int entrant = 0;
  int wins = 0;    // games, with those that the others forfeited
  int played = 0;  // games that they sat through to a result
  int points = 0;  // over all games: 2 for each entrant placed below, and 1 for each equal
  bool forfeited = false;

  bool operator==(const Side&) const = default;
};

// Who meet at one table in one round, and the tally of their games. A bye has one side.
struct Pairing {
  int round = 1;
  int table = 1;
  std::vector<Side> sides;
  int games = 0;         // settled: played, drawn or forfeited. The next is number `games + 1`
  bool aborted = false;  // the next game has been aborted once

  bool operator==(const Pairing&) const = default;
};

struct Tournament {
  Terms terms;
  std::vector<Entrant> entrants;  // in order of entry, without those who left before the start
  std::vector<Pairing> pairings;  // by round, then table
};

// One pairing

bool is_decided(const Terms& terms, const Pairing& pairing);

// The entrants of an undecided pairing's next game, in the order in which they shoot.
std::vector<int> next_seating(const Pairing& pairing);

struct Placing {
  int entrant = 0;
  int place = 1;  // lower is better, and equals share one
};

// These three leave a decided pairing as it is.
void record_game(const Terms& terms, Pairing& pairing, std::span<const Placing> placings);
// The game is to be played once more; the second time it is drawn.
void record_abort(const Terms& terms, Pairing& pairing);
// Of the remaining games. Name all who are absent in one call, since the last one left wins.
void record_forfeit(const Terms& terms, Pairing& pairing, std::span<const int> entrants);

// The whole tournament

// How many rounds a tournament has that starts with so many entrants.
int rounds_for(const Terms& terms, int entrants);

int rounds_begun(const Tournament& tournament);

// Whether one may join, or join again, once `begun` rounds have begun.
bool may_join(const Terms& terms, int begun);

struct Standing {
  int entrant = 0;
  int rank = 1;
  double score = 0;
  int wins = 0;          // games
  int played = 0;        // games
  int forfeits = 0;      // pairings
  double opponents = 0;  // the sum of their scores
};

// Best first, and equals by seed. It may be asked for at any time.
std::vector<Standing> standings(const Tournament& tournament);

enum class Ending {
  all_rounds_played,
  too_few_entrants,  // Swiss and heats: fewer than two are left
  no_new_pairings,   // Swiss: any further round would repeat a pairing or a bye
};

// For a tournament whose pairings are all decided. Byes come decided, and so do the pairings of those who
// have withdrawn from a round robin or a knockout: a whole round may. Only heats use `random`. A Swiss round
// of 1,000 entrants takes about a second.
std::variant<std::vector<Pairing>, Ending> next_round(const Tournament& tournament, Random& random);

}  // namespace naval::tournament
