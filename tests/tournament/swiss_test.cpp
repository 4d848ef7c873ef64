#include "playing.hpp"

namespace naval::tournament {

TEST_CASE("among equal scores the upper half by rating meets the lower") {
  Tournament cup = started({.format = Format::swiss}, 8);
  CHECK(play_round(cup) == Lists{{0, 4}, {1, 5}, {2, 6}, {3, 7}});
  CHECK(play_round(cup) == Lists{{0, 2}, {1, 3}, {4, 6}, {5, 7}});

  Tournament rated = started({.format = Format::swiss}, 4);
  rated.entrants = {{900}, {1200}, {1000}, {1500}};
  CHECK(play_round(rated) == Lists{{2, 3}, {0, 1}});
}

TEST_CASE("Swiss pairs by score and rating, and not by tie-break") {
  Tournament cup = started({.format = Format::swiss, .games = 3}, 8);
  add_result(cup, 1, {0, 3}, {4, 0});
  add_result(cup, 1, {1, 2}, {5, 1});
  add_result(cup, 1, {2, 3}, {6, 0});
  add_result(cup, 1, {3, 2}, {7, 1});
  REQUIRE(standings(cup)[1].entrant == 2);
  CHECK(play_round(cup) == Lists{{0, 2}, {1, 3}, {4, 6}, {5, 7}});
}

TEST_CASE("whoever shot second in a Swiss round shoots first against one who did not") {
  Tournament cup = started({.format = Format::swiss}, 4);
  add_result(cup, 1, {0, 1}, {2, 0});
  add_result(cup, 1, {1, 0}, {3, 1});
  CHECK(next_seating(begin_round(cup).front()) == std::vector{3, 0});
}

TEST_CASE("the bye goes to the lowest, scores 1, and comes to nobody twice") {
  Tournament cup = started({.format = Format::swiss, .rounds = 9}, 3);
  CHECK(play_round(cup).back() == std::vector{2});
  CHECK(scores(cup) == std::vector{1.0, 0.0, 1.0});
  CHECK(play_round(cup).back() == std::vector{1});
  CHECK(play_round(cup).back() == std::vector{0});
  CHECK(ending_of(cup) == Ending::no_new_pairings);
}

TEST_CASE("leaving and joining again earns no bye") {
  Tournament cup = started({.format = Format::swiss, .rounds = 7}, 7);
  play_round(cup);
  cup.entrants[5].withdrawn = true;
  play_round(cup);
  cup.entrants[5].withdrawn = false;
  CHECK(scores(cup)[5] == 0);
  const std::vector<int> bye = play_round(cup).back();
  REQUIRE(bye.size() == 1);
  CHECK(bye[0] != 5);
}

TEST_CASE("forfeiting earns no bye") {
  Tournament cup = started({.format = Format::swiss}, 5);
  const std::span<Pairing> round = begin_round(cup);
  win(cup.terms, round[0], 0);
  record_forfeit(cup.terms, round[1], std::vector{3});
  CHECK(play_round(cup).back() == std::vector{2});
}

TEST_CASE("a late joiner scores 0 for missed rounds, is not shown as absent, and gets no bye for it") {
  Tournament cup = started({.format = Format::swiss, .rounds = 5}, 4);
  play_round(cup);
  cup.entrants.emplace_back();
  CHECK(play_round(cup).back() == std::vector{3});
  const Standing late = standing_of(cup, 4);
  CHECK(late.score == 0);
  CHECK(late.played == 1);
  CHECK(late.forfeits == 0);
}

TEST_CASE("a late joiner sits out for nothing if the round can be paired in no other way") {
  Tournament cup = started({.format = Format::swiss, .rounds = 5}, 3);
  play_round(cup);
  play_round(cup);
  cup.entrants[0].withdrawn = true;
  cup.entrants.emplace_back();
  CHECK(play_round(cup) == Lists{{1, 2}, {3}});
  CHECK(scores(cup)[3] == 0);
}

TEST_CASE("a Swiss ends when those who have not met form two triangles") {
  Tournament cup = started({.format = Format::swiss, .rounds = 5}, 6);
  for (int round = 1; round <= 3; ++round)
    for (int one = 0; one < 3; ++one) add_result(cup, round, {one, 1}, {3 + (one + round) % 3, 0});
  CHECK(ending_of(cup) == Ending::no_new_pairings);
}

TEST_CASE("the largest Swiss is paired") {
  Tournament cup = started({.format = Format::swiss}, most_entrants(Format::swiss));
  CHECK(play_round(cup).back() == std::vector{499, 999});
}

}  // namespace naval::tournament
