// How each format makes a round, and what they share.
#pragma once

#include "naval/tournament/tournament.hpp"

namespace naval::tournament {

// The entrants at each table, in the order in which they first shoot.
using Tables = std::vector<std::vector<int>>;

Tables round_robin_tables(const Tournament& tournament);
std::optional<Tables> swiss_tables(const Tournament& tournament);
Tables knockout_tables(const Tournament& tournament);
Tables heat_tables(const Tournament& tournament, Random& random);

bool is_seeded_above(const Tournament& tournament, int one, int other);
std::vector<int> by_seed(const Tournament& tournament);
// Those who have not withdrawn, by seed.
std::vector<int> remaining(const Tournament& tournament);

// At each table of two, puts first whoever has begun fewer of their pairings.
void share_first_shots(const Tournament& tournament, Tables& tables);

// Who goes on from a decided pairing of a knockout.
int survivor(const Tournament& tournament, const Pairing& pairing);

// How often each two entrants have been paired.
class Meetings {
 public:
  explicit Meetings(const Tournament& tournament);
  int between(int one, int other) const { return counts_[one * entrants_ + other]; }

 private:
  std::size_t entrants_;
  std::vector<int> counts_;
};

}  // namespace naval::tournament
