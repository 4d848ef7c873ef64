#include <set>

#include "playing.hpp"

namespace naval::tournament {

TEST_CASE("formats are known by their names") {
  for (const std::string_view name : {"round-robin", "swiss", "knockout", "heats"})
    CHECK(name_of(format_named(name).value()) == name);
  CHECK(format_named("knockout") == Format::knockout);
  CHECK_FALSE(format_named("league"));
}

TEST_CASE("the entrants set the rounds, unless the organiser of a Swiss or of heats did") {
  CHECK(rounds_for({Format::round_robin, 3}, 24) == 23);
  CHECK(rounds_for({Format::round_robin}, 5) == 5);
  CHECK(rounds_for({Format::knockout, 9}, 8) == 3);
  CHECK(rounds_for({Format::knockout}, 9) == 4);
  CHECK(rounds_for({Format::swiss}, 2) == 1);
  CHECK(rounds_for({Format::swiss}, 6) == 3);
  CHECK(rounds_for({Format::swiss}, 24) == 6);
  CHECK(rounds_for({Format::swiss, 9}, 4) == 9);
  CHECK(rounds_for({Format::heats}, 24) == 5);
  CHECK(rounds_for({Format::heats, 2}, 24) == 2);
}

TEST_CASE("late joining is for Swiss and heats, until half the rounds have begun") {
  for (const Format format : {Format::swiss, Format::heats}) {
    CHECK(may_join({format, 0}, 0));
    CHECK(may_join({format, 4}, 1));
    CHECK_FALSE(may_join({format, 4}, 2));
    CHECK(may_join({format, 5}, 2));
    CHECK_FALSE(may_join({format, 5}, 3));
  }
  for (const Format format : {Format::round_robin, Format::knockout}) {
    CHECK(may_join({format, 9}, 0));
    CHECK_FALSE(may_join({format, 9}, 1));
  }
}

TEST_CASE("ranks go by score, then games won, then the opponents' scores, and equals share one") {
  Tournament cup = started({.format = Format::swiss, .games = 3}, 8);
  add_result(cup, 1, {0, 2}, {4, 1});
  add_result(cup, 1, {1, 2}, {5, 1});
  add_result(cup, 1, {2, 3}, {6, 0});
  add_result(cup, 1, {3, 2}, {7, 1});
  CHECK(column(cup, &Standing::rank) == std::vector{2, 2, 1, 2, 5, 5, 8, 5});
  add_result(cup, 2, {5, 3}, {6, 0});
  CHECK(column(cup, &Standing::opponents) == std::vector<double>{0, 1, 0, 0, 1, 1, 2, 1});
  CHECK(column(cup, &Standing::rank) == std::vector{4, 3, 2, 4, 6, 1, 8, 6});
}

TEST_CASE("in a round robin a bye scores 0, and whoever withdraws forfeits to all whom they have not met") {
  Tournament cup = started({.format = Format::round_robin}, 3);
  CHECK(play_round(cup) == Lists{{1, 2}, {0}});
  CHECK(scores(cup) == std::vector{0.0, 1.0, 0.0});
  cup.entrants[0].withdrawn = true;
  begin_round(cup);
  begin_round(cup);
  CHECK(scores(cup) == std::vector{0.0, 2.0, 1.0});
  CHECK(column(cup, &Standing::forfeits) == std::vector{2, 0, 0});
  CHECK(ending_of(cup) == Ending::all_rounds_played);
}

TEST_CASE("a knockout gives its byes to the top seeds, and keeps the best two for the final") {
  Tournament cup = started({.format = Format::knockout}, 6);
  CHECK(play_round(cup) == Lists{{0}, {3, 4}, {1}, {2, 5}});
  CHECK(play_round(cup) == Lists{{0, 3}, {1, 2}});
  CHECK(play_round(cup) == Lists{{0, 1}});
  CHECK(scores(cup) == std::vector<double>{3, 2, 1, 1, 0, 0});
  CHECK(ending_of(cup) == Ending::all_rounds_played);
}

TEST_CASE("an undecided knockout pairing goes to the higher seed, which is the higher rating") {
  Tournament cup = started({.format = Format::knockout}, 4);
  cup.entrants = {{1000}, {1100}, {1200}, {1300}};
  const std::span<Pairing> round = begin_round(cup);
  REQUIRE(tables_of(round) == Lists{{0, 3}, {1, 2}});
  record_abort(cup.terms, round[0]);
  record_abort(cup.terms, round[0]);
  record_forfeit(cup.terms, round[1], std::vector{1, 2});
  CHECK(scores(cup) == std::vector<double>{0, 0, 0, 1});
  CHECK(play_round(cup) == Lists{{2, 3}});
  CHECK(scores(cup) == std::vector<double>{0, 0, 2, 1});
}

TEST_CASE("heats of two seat an odd entrant at a table of three") {
  Tournament cup = started({.format = Format::heats, .seats = 2}, 5);
  const Lists tables = play_round(cup);
  REQUIRE(tables.size() == 2);
  CHECK(tables[0].size() == 3);
}

TEST_CASE("heats repeat no meeting where there is room to spare") {
  Tournament cup = started({.format = Format::heats, .rounds = 4, .seats = 4}, GENERATE(32, 47, 200));
  std::set<std::pair<int, int>> met;
  int repeats = 0;
  for (int round = 0; round < cup.terms.rounds; ++round) {
    for (const std::vector<int>& table : play_round(cup)) {
      for (const int one : table)
        for (const int other : table) repeats += one < other && !met.emplace(one, other).second;
    }
  }
  CHECK(repeats == 0);
}

TEST_CASE("Swiss and heats end when one entrant is left") {
  Tournament cup = started({.format = GENERATE(Format::swiss, Format::heats), .rounds = 3}, 2);
  play_round(cup);
  cup.entrants[1].withdrawn = true;
  CHECK(ending_of(cup) == Ending::too_few_entrants);
}

}  // namespace naval::tournament
