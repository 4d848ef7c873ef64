#include "playing.hpp"

namespace naval::tournament {

TEST_CASE("the first shot alternates within a pairing, but not for a game played again") {
  Tournament cup = started({.format = Format::round_robin, .games = 4}, 2);
  Pairing& pairing = begin_round(cup).front();
  CHECK(next_seating(pairing) == std::vector{0, 1});
  win(cup.terms, pairing, 0);
  CHECK(next_seating(pairing) == std::vector{1, 0});
  record_abort(cup.terms, pairing);
  CHECK(next_seating(pairing) == std::vector{1, 0});
  win(cup.terms, pairing, 0);
  CHECK(next_seating(pairing) == std::vector{0, 1});
}

TEST_CASE("a pairing scores once all its games are played, and its games count at once") {
  Tournament cup = started({.format = Format::round_robin, .games = 3}, 2);
  Pairing& pairing = begin_round(cup).front();
  win(cup.terms, pairing, 1);
  win(cup.terms, pairing, 1);
  CHECK(scores(cup) == std::vector{0.0, 0.0});
  CHECK(column(cup, &Standing::wins) == std::vector{0, 2});
  win(cup.terms, pairing, 0);
  CHECK(scores(cup) == std::vector{0.0, 1.0});
  CHECK(column(cup, &Standing::played) == std::vector{3, 3});
}

TEST_CASE("each aborted game is played once more, and then drawn") {
  Tournament cup = started({.format = Format::swiss, .games = 2}, 2);
  Pairing& pairing = begin_round(cup).front();
  for (const int settled : {0, 1, 1, 2}) {
    record_abort(cup.terms, pairing);
    CHECK(pairing.games == settled);
  }
  CHECK(scores(cup) == std::vector{0.5, 0.5});
  CHECK(column(cup, &Standing::played) == std::vector{0, 0});
}

TEST_CASE("a forfeit gives away the remaining games, and no others") {
  const int won_first = GENERATE(0, 1, 2, 3);
  Tournament cup = started({.format = Format::round_robin, .games = 4}, 2);
  Pairing& pairing = begin_round(cup).front();
  for (int game = 0; game < won_first; ++game) win(cup.terms, pairing, 0);
  record_forfeit(cup.terms, pairing, std::vector{0});
  CHECK(column(cup, &Standing::wins) == std::vector{won_first, 4 - won_first});
  CHECK(column(cup, &Standing::played) == std::vector{won_first, won_first});
  CHECK(column(cup, &Standing::forfeits) == std::vector{1, 0});
  CHECK(scores(cup)[0] == std::vector{0.0, 0.0, 0.5, 1.0}[won_first]);
}

TEST_CASE("two who both forfeit score 0, whoever led") {
  const Format format = GENERATE(Format::round_robin, Format::swiss, Format::knockout);
  Tournament cup = started({.format = format, .games = 3}, 2);
  Pairing& pairing = begin_round(cup).front();
  win(cup.terms, pairing, 1);
  record_forfeit(cup.terms, pairing, std::vector{0, 1});
  CHECK(is_decided(cup.terms, pairing));
  CHECK(scores(cup) == std::vector{0.0, 0.0});
}

TEST_CASE("a knockout pairing stops once decided, and nothing changes it then") {
  Tournament cup = started({.format = Format::knockout, .games = 5}, 2);
  Pairing& pairing = begin_round(cup).front();
  for (const int winner : {1, 0, 1, 1}) {
    CHECK_FALSE(is_decided(cup.terms, pairing));
    win(cup.terms, pairing, winner);
  }
  CHECK(is_decided(cup.terms, pairing));
  const Pairing decided = pairing;
  win(cup.terms, pairing, 0);
  record_abort(cup.terms, pairing);
  record_forfeit(cup.terms, pairing, std::vector{1});
  CHECK(pairing == decided);
}

TEST_CASE("a heat scores the share of the table placed below, equals counting half") {
  Tournament cup = started({.format = Format::heats, .seats = 5}, 5);
  record_game(cup.terms, begin_round(cup).front(),
              std::vector<Placing>{{0, 4}, {1, 2}, {2, 1}, {3, 2}, {4, 5}});
  CHECK(scores(cup) == std::vector{0.25, 0.625, 1.0, 0.625, 0.0});
  CHECK(column(cup, &Standing::wins) == std::vector{0, 0, 1, 0, 0});
  CHECK(column(cup, &Standing::rank) == std::vector{4, 2, 1, 2, 5});
}

TEST_CASE("a heat goes on without those who forfeit, until one is left") {
  Tournament cup = started({.format = Format::heats, .games = 3, .seats = 3}, 3);
  Pairing& pairing = begin_round(cup).front();
  record_forfeit(cup.terms, pairing, std::vector{2});
  CHECK(next_seating(pairing).size() == 2);
  win(cup.terms, pairing, 0);
  CHECK(scores(cup) == std::vector{1.0, 0.5, 0.0});
  record_forfeit(cup.terms, pairing, std::vector{0});
  CHECK(is_decided(cup.terms, pairing));
  CHECK(scores(cup) == std::vector{1.0, 2.5, 0.0});
}

}  // namespace naval::tournament
