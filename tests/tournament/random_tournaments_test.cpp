// Seeded tournaments of every format, with late joins, withdrawals, forfeits, draws and aborted games.
#include <map>
#include <numeric>
#include <set>

#include "playing.hpp"

namespace naval::tournament {
namespace {

class RandomTournament {
 public:
  RandomTournament(const Terms& terms, int entrants, int seed)
      : cup(started(terms, entrants)), random_(seed) {
    for (Entrant& entrant : cup.entrants) entrant.rating = random_rating();
  }

  // Shows `check` each round before it is played. Nobody comes or goes after the last.
  template <typename Check>
  Ending play(const Check& check) {
    while (true) {
      auto next = next_round(cup, random_);
      if (const Ending* ending = std::get_if<Ending>(&next)) return *ending;
      auto& round = std::get<std::vector<Pairing>>(next);
      check(round);
      for (Pairing& pairing : round) {
        while (!is_decided(cup.terms, pairing)) play_game(pairing);
        const std::vector<int> table = entrants_of(pairing);
        for (const int entrant : table) ++rounds_of[entrant];
        seen.insert(table);
        cup.pairings.push_back(pairing);
      }
      REQUIRE(rounds_begun(cup) <= cup.terms.rounds);
      come_and_go();
    }
  }

  std::vector<int> present() const {
    std::vector<int> entrants;
    for (int entrant = 0; entrant < std::ssize(cup.entrants); ++entrant)
      if (!cup.entrants[entrant].withdrawn) entrants.push_back(entrant);
    return entrants;
  }

  Tournament cup;
  std::set<std::vector<int>> seen;  // every table so far, byes too
  std::map<int, int> rounds_of;

 private:
  bool one_in(int times) { return random_.below(times) == 0; }
  int random_rating() { return 1000 + 10 * random_.below(20); }

  void play_game(Pairing& pairing) {
    const std::vector<int> seating = next_seating(pairing);
    if (one_in(10)) return record_abort(cup.terms, pairing);
    std::vector<int> absent;
    std::vector<Placing> placings;
    for (const int entrant : seating) {
      if (one_in(12)) absent.push_back(entrant);
      placings.push_back({entrant, 1 + random_.below(6)});
    }
    absent.empty() ? record_game(cup.terms, pairing, placings) : record_forfeit(cup.terms, pairing, absent);
  }

  void come_and_go() {
    const bool open = may_join(cup.terms, rounds_begun(cup));
    for (Entrant& entrant : cup.entrants)
      entrant.withdrawn = entrant.withdrawn ? !(open && one_in(2)) : one_in(4 * cup.terms.rounds);
    while (open && one_in(3)) cup.entrants.push_back({random_rating()});
  }

  SeededRandom random_;
};

std::vector<int> field_sizes(int most) {
  std::vector<int> sizes;
  for (int size = 2; size < most; size += 1 + size / 20 * 2) sizes.push_back(size);
  sizes.push_back(most);
  return sizes;
}

std::vector<int> seated_in(const std::vector<Pairing>& round) {
  std::vector<int> seated;
  for (const Pairing& pairing : round)
    for (const Side& side : pairing.sides) seated.push_back(side.entrant);
  std::ranges::sort(seated);
  return seated;
}

void check_ranks(const Tournament& cup) {
  const std::vector<Standing> table = standings(cup);
  REQUIRE(table.size() == cup.entrants.size());
  const auto merit = [](const Standing& row) { return std::tuple(row.score, row.wins, row.opponents); };
  CHECK(std::ranges::is_sorted(table, {}, &Standing::rank));
  for (const Standing& row : table)
    CHECK(row.rank ==
          1 + std::ranges::count_if(table, [&](auto& other) { return merit(other) > merit(row); }));
}

double total_score(const Tournament& cup) {
  const std::vector<double> all = scores(cup);
  return std::accumulate(all.begin(), all.end(), 0.0);
}

// Each is worth one point.
int contested_pairings(const Tournament& cup) {
  return std::ranges::count_if(cup.pairings, [](const Pairing& pairing) {
    return pairing.sides.size() == 2 && !(pairing.sides[0].forfeited && pairing.sides[1].forfeited);
  });
}

double squared_gap(const std::vector<double>& score, int one, int other) {
  return (score[one] - score[other]) * (score[one] - score[other]);
}

// By trying every way: the least sum of squared gaps with which all of `left` can be paired anew.
std::optional<double> least_gaps(const RandomTournament& swiss, const std::vector<double>& score,
                                 const std::vector<int>& left) {
  if (left.empty()) return 0;
  std::optional<double> least;
  for (std::size_t partner = 1; partner < left.size(); ++partner) {
    if (swiss.seen.contains({left[0], left[partner]})) continue;
    std::vector<int> rest(left.begin() + 1, left.end());
    std::erase(rest, left[partner]);
    const std::optional<double> others = least_gaps(swiss, score, rest);
    if (!others) continue;
    const double gaps = *others + squared_gap(score, left[0], left[partner]);
    least = std::min(gaps, least.value_or(gaps));
  }
  return least;
}

// For fields that are too large for that.
bool a_swap_brings_scores_closer(const RandomTournament& swiss, const Lists& tables) {
  const std::vector<double> score = scores(swiss.cup);
  const auto are_new = [&](int one, int other) {
    return !swiss.seen.contains({std::min(one, other), std::max(one, other)});
  };
  for (const std::vector<int>& one : tables) {
    for (const std::vector<int>& other : tables) {
      if (&one == &other || one.size() + other.size() < 4) continue;
      const double gaps = squared_gap(score, one[0], one[1]) + squared_gap(score, other[0], other[1]);
      for (const int side : {0, 1}) {
        if (squared_gap(score, one[0], other[side]) + squared_gap(score, one[1], other[1 - side]) < gaps &&
            are_new(one[0], other[side]) && are_new(one[1], other[1 - side]))
          return true;
      }
    }
  }
  return false;
}

std::vector<int> without(std::vector<int> entrants, int resting) {
  std::erase(entrants, resting);
  return entrants;
}

// Those whose bye would leave a round without a repeat.
std::vector<int> possible_byes(const RandomTournament& swiss, const std::vector<double>& score) {
  std::vector<int> possible = swiss.present();
  std::erase_if(possible, [&](int entrant) {
    return swiss.seen.contains({entrant}) || !least_gaps(swiss, score, without(swiss.present(), entrant));
  });
  return possible;
}

}  // namespace

TEST_CASE("in any round robin all meet once, and shoot first as often as second") {
  const int entrants = GENERATE(from_range(field_sizes(most_entrants(Format::round_robin))));
  CAPTURE(entrants);
  RandomTournament league({.format = Format::round_robin, .games = 1 + entrants % 3}, entrants, entrants);
  std::vector<int> everyone = league.present();
  std::vector<int> surplus(entrants);
  const Ending ending = league.play([&](const std::vector<Pairing>& round) {
    CHECK(seated_in(round) == everyone);
    for (const Pairing& pairing : round) {
      ++surplus[pairing.sides.front().entrant];
      --surplus[pairing.sides.back().entrant];
    }
  });
  CHECK(ending == Ending::all_rounds_played);
  CHECK(league.seen.size() == league.cup.pairings.size());
  CHECK(std::ssize(league.seen) == entrants * (entrants - 1) / 2 + entrants % 2 * entrants);
  CHECK(std::ranges::all_of(surplus, [](int first_shots) { return std::abs(first_shots) <= 1; }));
  CHECK(total_score(league.cup) == contested_pairings(league.cup));
  check_ranks(league.cup);
}

TEST_CASE(
    "any Swiss seats all who are there, repeats no pairing or bye, and pays no bye for a missed round") {
  const int entrants = GENERATE(from_range(field_sizes(200)));
  CAPTURE(entrants);
  RandomTournament swiss({.format = Format::swiss, .rounds = 7, .games = 1 + entrants % 3}, entrants,
                         entrants);
  int paid_byes = 0;
  swiss.play([&](const std::vector<Pairing>& round) {
    CHECK(seated_in(round) == swiss.present());
    CHECK(round.size() == (swiss.present().size() + 1) / 2);
    CHECK_FALSE(a_swap_brings_scores_closer(swiss, tables_of(round)));
    const Pairing& last = round.back();
    paid_byes += last.sides.size() == 1 && swiss.rounds_of[last.sides[0].entrant] == last.round - 1;
  });
  CHECK(swiss.seen.size() == swiss.cup.pairings.size());
  CHECK(total_score(swiss.cup) == contested_pairings(swiss.cup) + paid_byes);
  check_ranks(swiss.cup);
}

TEST_CASE("a small Swiss is paired as well as brute force can, and ends only when that finds no round") {
  int dead_ends = 0;
  for (int seed = 0; seed < 240; ++seed) {
    CAPTURE(seed);
    RandomTournament swiss({.format = Format::swiss, .rounds = 3 + seed % 7}, 2 + seed % 8, seed);
    const Ending ending = swiss.play([&](const std::vector<Pairing>& round) {
      const std::vector<double> score = scores(swiss.cup);
      const std::vector<int> forfeits = column(swiss.cup, &Standing::forfeits);
      const auto claim = [&](int entrant) {
        return std::tuple(swiss.rounds_of[entrant]<rounds_begun(swiss.cup), forfeits[entrant]> 0,
                          score[entrant]);
      };
      std::vector<int> playing = swiss.present();
      double gaps = 0;
      for (const std::vector<int>& table : tables_of(round)) {
        CHECK_FALSE(swiss.seen.contains(table));
        gaps += squared_gap(score, table.front(), table.back());
        if (table.size() == 2) continue;
        std::erase(playing, table[0]);
        for (const int other : possible_byes(swiss, score)) CHECK(claim(table[0]) <= claim(other));
      }
      CHECK(least_gaps(swiss, score, playing) == gaps);
    });
    CHECK((ending == Ending::all_rounds_played) == (rounds_begun(swiss.cup) == swiss.cup.terms.rounds));
    if (ending == Ending::too_few_entrants) CHECK(swiss.present().size() < 2);
    if (ending != Ending::no_new_pairings) continue;
    ++dead_ends;
    CHECK_FALSE(least_gaps(swiss, scores(swiss.cup), swiss.present()));
    CHECK(possible_byes(swiss, scores(swiss.cup)).empty());
  }
  CHECK(dead_ends > 20);
}

TEST_CASE("any knockout halves its field each round, down to a final") {
  const int entrants = GENERATE(from_range(field_sizes(200)));
  CAPTURE(entrants);
  RandomTournament knockout({.format = Format::knockout, .games = 1 + 2 * (entrants % 3)}, entrants,
                            entrants);
  const Tournament& cup = knockout.cup;
  const Ending ending = knockout.play([&](const std::vector<Pairing>& round) {
    const int number = round.front().round;
    const std::vector<int> seated = seated_in(round);
    CHECK(round.size() == std::size_t{1} << (cup.terms.rounds - number));
    CHECK(std::ssize(seated) == (number == 1 ? entrants : 2 * std::ssize(round)));
    CHECK(std::ranges::adjacent_find(seated) == seated.end());
    for (const int entrant : seated) CHECK(knockout.rounds_of[entrant] == number - 1);
    for (const Standing& row : standings(cup))
      if (row.score == number - 1) CHECK(std::ranges::binary_search(seated, row.entrant));
  });
  CHECK(ending == Ending::all_rounds_played);
  const std::vector<Side>& finalists = cup.pairings.back().sides;
  CHECK(std::ranges::count(scores(cup), cup.terms.rounds) ==
        !(finalists[0].forfeited && finalists[1].forfeited));
  check_ranks(cup);
}

TEST_CASE("any heats seat all who are there, at tables that differ by at most one") {
  const int entrants = GENERATE(from_range(field_sizes(200)));
  const int seats = GENERATE(2, 3, 4, 8);
  CAPTURE(entrants, seats);
  RandomTournament heats({.format = Format::heats, .games = 1 + entrants % 2, .seats = seats}, entrants,
                         entrants);
  heats.play([&](const std::vector<Pairing>& round) {
    CHECK(seated_in(round) == heats.present());
    std::set<int> sizes;
    for (const Pairing& pairing : round) sizes.insert(static_cast<int>(pairing.sides.size()));
    CHECK(*sizes.begin() >= 2);
    CHECK(*sizes.rbegin() <= std::min(*sizes.begin() + 1, std::max(seats, 3)));
    CHECK((std::ssize(round) - 1) * seats < std::ssize(heats.present()));
  });
  for (const Standing& row : standings(heats.cup))
    CHECK(row.score <= heats.rounds_of[row.entrant] * heats.cup.terms.games);
  check_ranks(heats.cup);
}

}  // namespace naval::tournament
