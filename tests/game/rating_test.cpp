#include "naval/game/rating.hpp"

#include "support/catch.hpp"

namespace naval::game {
namespace {

void check_ratings(const std::vector<Rating>& before, const std::vector<int>& places,
                   const std::vector<Rating>& expected) {
  const auto after = rate(before, places);
  REQUIRE(after.size() == expected.size());
  for (std::size_t seat = 0; seat < after.size(); ++seat) {
    CHECK(after[seat].mu == Approx(expected[seat].mu).epsilon(0).margin(1e-6));
    CHECK(after[seat].sigma == Approx(expected[seat].sigma).epsilon(0).margin(1e-6));
  }
}

TEST_CASE("ratings agree with those of openskill 5.0.1") {
  check_ratings({{}, {}}, {1, 2}, {{27.635389, 8.065901}, {22.364611, 8.065901}});
  check_ratings({{}, {}, {}}, {1, 2, 3},
                {{27.869049, 8.205243}, {25.717262, 8.058224}, {21.413689, 8.058224}});
  check_ratings({{}, {}, {}}, {1, 2, 2},
                {{27.869049, 8.205243}, {23.565476, 8.058224}, {23.565476, 8.058224}});
  check_ratings({{20, 6}, {30, 3}, {25, 1}}, {1, 2, 3},
                {{22.962263, 5.899073}, {29.880216, 2.980857}, {24.930551, 1.003233}});
}

TEST_CASE("a new player is shown as 1000") {
  CHECK(Rating{}.shown() == 1000);
  CHECK(Rating{27.635389, 8.065901}.shown() == 1138);
}

TEST_CASE("a shared first place is no win") {
  CHECK(is_win(std::vector{2, 1}, 1));
  CHECK_FALSE(is_win(std::vector{2, 1}, 0));
  CHECK_FALSE(is_win(std::vector{1, 1, 3}, 0));
}

}  // namespace
}  // namespace naval::game
