#include "naval/game/ladder.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "support/catch.hpp"

namespace naval::game {
namespace {

// Its strength is the rating that it deserves.
struct Contender {
  int strength;
  Rating rating;
  bool is_anchor = false;
  int last_met = -1;
};

// Pairs them as the server does when all are free, and decides each match by lot, by their true strengths.
class Simulation {
 public:
  Simulation(const std::vector<int>& strengths, std::uint64_t seed)
      : programs_(strengths.size()), random_(seed) {
    for (const int strength : strengths) all_.push_back({strength});
    for (const Anchor& anchor : anchors(duel)) all_.push_back({anchor.rating.shown(), anchor.rating, true});
  }

  void play(int matches_each) {
    for (int round = 0; round < matches_each; ++round) {
      std::vector<int> free(all_.size());
      std::iota(free.begin(), free.end(), 0);
      std::rotate(free.begin(), free.begin() + random_.below(programs_), free.begin() + programs_);
      while (!all_[free.front()].is_anchor) pair_first(free);
    }
  }

  std::span<Contender> programs() { return std::span(all_).first(programs_); }
  int against_anchors = 0;

 private:
  void pair_first(std::vector<int>& free) {
    const int first = free.front();
    free.erase(free.begin());
    std::vector<Rival> rivals;
    rivals.reserve(free.size());
    for (const int other : free)
      rivals.push_back({all_[other].rating, all_[other].is_anchor, other == all_[first].last_met});
    const int second = free.at(choose_rival(all_[first].rating, rivals, random_));
    Contender& one = all_[first];
    Contender& other = all_[second];
    const bool won = random_.below(1'000'000) < 1e6 * chance_of_beating(Rating::settled_at(one.strength),
                                                                        Rating::settled_at(other.strength));
    const auto after =
        rate(std::array{one.rating, other.rating}, std::array{won ? 1 : 2, won ? 2 : 1}, Among::programs);
    one.rating = after[0];
    one.last_met = second;
    if (other.is_anchor) return void(++against_anchors);
    other.rating = after[1];
    other.last_met = first;
    std::erase(free, second);
  }

  const int programs_;
  SeededRandom random_;
  std::vector<Contender> all_;
};

// Within its margin of the estimate, which lies as far above a rating as above a settled one.
bool covers_its_strength(const Contender& program) {
  return std::abs(program.rating.mu - Rating::settled_at(program.strength).mu) <= 2 * program.rating.sigma;
}

TEST_CASE("the ladder puts programs of known strength in the right order") {
  const int matches = GENERATE(100, 300, 1000);
  constexpr int runs = 50;
  const std::vector strengths{1500, 1600, 1700, 1800, 1900, 2000, 2100, 2200, 2300, 2400};
  int neighbours_right = 0;
  int all_right = 0;
  int covered = 0;
  double squared_error = 0;
  double margins = 0;
  for (int seed = 1; seed <= runs; ++seed) {
    Simulation ladder(strengths, seed);
    ladder.play(matches);
    const auto programs = ladder.programs();
    int right = 0;
    for (std::size_t each = 0; each < programs.size(); ++each) {
      right += each > 0 && programs[each].rating.shown() > programs[each - 1].rating.shown() ? 1 : 0;
      covered += covers_its_strength(programs[each]) ? 1 : 0;
      squared_error += std::pow(programs[each].rating.shown() - programs[each].strength, 2);
      margins += programs[each].rating.margin();
    }
    neighbours_right += right;
    all_right += right == 9 ? 1 : 0;
  }
  const double ratings = runs * 10;
  const double error = std::sqrt(squared_error / ratings);
  CAPTURE(matches, all_right, error, margins / ratings);
  CHECK(neighbours_right / (runs * 9.0) >= (matches == 100 ? 0.85 : (matches == 300 ? 0.97 : 0.995)));
  CHECK(covered / ratings >= 0.9);
  CHECK(error < (matches == 100 ? 140 : (matches == 300 ? 60 : 25)));
}

TEST_CASE("a lone program gets the rating that it deserves, and follows a change") {
  const int strength = GENERATE(1300, 1900, 2310, 2500);
  Simulation ladder({strength}, strength);
  ladder.play(1000);
  Contender& program = ladder.programs().front();
  CHECK(std::abs(program.rating.shown() - strength) < 70);
  program.strength += 150;
  ladder.play(2000);
  CHECK(std::abs(program.rating.shown() - program.strength) < 70);
}

TEST_CASE("the anchors hold a crowd of weak programs to the scale") {
  Simulation ladder(std::vector(40, 1500), 1);
  ladder.play(600);
  double sum = 0;
  for (const Contender& program : ladder.programs()) sum += program.rating.shown();
  CHECK(std::abs(sum / 40 - 1500) < 40);
  CHECK(ladder.against_anchors < 600 * 40 / 2);
}

TEST_CASE("each ladder has anchors of its own, in the order of their levels") {
  for (const Rules& mode : modes()) {
    if (!has_ladder(mode)) continue;
    const auto [easy, normal, hard] = anchors(mode);
    CAPTURE(mode.name);
    CHECK(easy.rating.shown() < 2000);
    CHECK(normal.rating.shown() == 2000);
    CHECK(hard.rating.shown() > 2000);
    CHECK((hard.rating.shown() == anchors(duel).back().rating.shown()) == (mode == duel));
  }
}

TEST_CASE("opponents are of like strength, and varied") {
  const auto at = Rating::settled_at;
  const std::vector<Rival> rivals{{at(2000)}, {at(2000), false, true}, {at(1400)}, {at(2050), true}};
  SeededRandom random(1);
  std::array<int, 4> met{};
  for (int draw = 0; draw < 4000; ++draw) ++met.at(choose_rival(at(2000), rivals, random));
  CHECK(met[0] > 3 * met[1]);
  CHECK(met[1] > 2 * met[2]);
  CHECK(met[3] > 1000);
}

}  // namespace
}  // namespace naval::game
