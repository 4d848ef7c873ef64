// naval-bench train: learns the weights with which `hard` aims, and prints them as src/bot/weights.cpp.
//
// It is natural policy gradient. The learner draws among its prospects, favouring those that weigh more. The
// shots still to come after each choice are then regressed on how that choice differed from the usual one,
// and the weights move against the coefficients. The regression also has terms for the state of the board and
// for the luck of each shot, which average to nothing but account for most of the noise.
#include <fmt/format.h>

#include <algorithm>
#include <cmath>
#include <utility>

#include <boost/math/statistics/univariate_statistics.hpp>
#include "bots_regression.hpp"
#include "naval/bench/command.hpp"
#include "naval/bot/aim.hpp"
#include "naval/game/ships.hpp"

namespace naval::bench {
namespace {

class Learner {
 public:
  Learner() {
    for (bot::Traits& weights : weights_) weights[0] = 12;  // close to taking the likeliest cell
  }

  const bot::Weights& weights() const { return weights_; }

  // The shots that the game took, with its luck taken out.
  double play(Random& random) {
    const game::Fleet fleet = game::deal_fleet(game::duel, random);
    bot::Knowledge known = bot::Knowledge::at_start(game::duel);
    moves_.clear();
    while (!known.afloat.empty()) {
      if (!shoot(fleet, known, random)) return play(random);  // a tangle too rare to learn from
    }

    double to_come = 0;
    for (auto move = moves_.rbegin(); move != moves_.rend(); ++move) {
      to_come += 1;
      // Charging for a favourite choice keeps the learner trying the others.
      fits_[move->situation].add(move->terms, to_come + curiosity * move->favour);
      for (int term = first_luck; term < term_count; ++term) {
        to_come -= fitted_[move->situation][term] * move->terms[term];
      }
    }
    return to_come;
  }

  void learn(double rate) {
    Fit::Vector ridge;
    ridge.fill(1);
    std::fill_n(ridge.begin(), bot::trait_count, 100);
    for (int situation = 0; situation < bot::situation_count; ++situation) {
      fitted_[situation] = std::exchange(fits_[situation], {}).solve(ridge);
      for (int trait = 0; trait < bot::trait_count; ++trait) {
        weights_[situation][trait] -= static_cast<float>(rate * fitted_[situation][trait]);
      }
    }
  }

 private:
  static constexpr double curiosity = 0.008;
  static constexpr int first_state = bot::trait_count;
  static constexpr int first_luck = first_state + 9;
  static constexpr int term_count = first_luck + 15;
  using Fit = Regression<term_count>;

  struct Move {
    int situation = 0;
    double favour = 0;  // how much more the choice weighed than the usual one
    Fit::Vector terms{};
  };

  bool shoot(const game::Fleet& fleet, bot::Knowledge& known, Random& random) {
    const auto counted = bot::count_odds(known);
    if (!counted) return false;
    const bot::CountedOdds& odds = *counted;
    Move& move = moves_.emplace_back(Move{bot::situation_of(known)});
    const game::Cell cell = choose(bot::prospects_of(known, odds), move, random);
    const auto struck = std::ranges::find_if(fleet, [&](game::Ship ship) { return ship.contains(cell); });
    const game::Ship ship = struck == fleet.end() ? game::Ship{} : *struck;
    note_state(known, odds, move);
    note_luck(known, odds, cell, ship, move);
    known.learn(cell, !ship.empty(), (ship - known.hits).size() == 1 ? ship : game::Ship{});
    return true;
  }

  game::Cell choose(const std::vector<bot::Prospect>& prospects, Move& move, Random& random) const {
    const bot::Traits& weights = weights_[move.situation];
    bot::CellMap shares{};
    const std::size_t size = prospects.size();
    for (std::size_t each = 0; each < size; ++each) shares[each] = prospects[each].worth(weights);
    const float most = *std::max_element(shares.begin(), shares.begin() + size);
    float total = 0;
    for (std::size_t each = 0; each < size; ++each) total += shares[each] = std::exp(shares[each] - most);

    std::size_t chosen = 0;
    float drawn = total * static_cast<float>(random.next() >> 40) * 0x1p-24F;
    while (chosen + 1 < size && drawn >= shares[chosen]) drawn -= shares[chosen++];

    bot::Prospect difference = prospects[chosen];
    for (std::size_t each = 0; each < size; ++each) {
      const float share = shares[each] / total;
      if (share < 1e-6F) continue;
      for (int trait = 0; trait < bot::trait_count; ++trait) {
        difference.traits[trait] -= share * prospects[each].traits[trait];
      }
    }
    std::ranges::copy(difference.traits, move.terms.begin());
    move.favour = difference.worth(weights);
    return difference.cell;
  }

  static void note_state(const bot::Knowledge& known, const bot::CountedOdds& odds, Move& move) {
    double* term = &move.terms[first_state];
    const bot::CellMap& small = odds.unharmed[known.afloat.back()];
    *term++ = 10;
    *term++ = std::log(odds.fleets);
    *term++ = known.hits.size();
    *term++ = known.untried().size() / 10.0;
    *term++ = static_cast<double>(std::ranges::count_if(small, [](float chance) { return chance > 0; })) / 10;
    for (int size = 2; size <= 5; ++size)
      *term++ = static_cast<double>(std::ranges::count(known.afloat, size));
  }

  // For each kind of ship: whether the shot found it, less the chance that it would.
  static void note_luck(const bot::Knowledge& known, const bot::CountedOdds& odds, game::Cell cell,
                        game::Ship struck, Move& move) {
    double* term = &move.terms[first_luck];
    const auto note = [&](bool found, float chance) {
      const double luck = (found ? 1.0 : 0.0) - chance;
      *term++ = luck;
      *term++ = luck * std::log((chance + 1e-3F) / std::max(1 - chance, 1e-3F));
      *term++ = luck * known.untried().size() / 10;
    };
    const bool wounded = struck.overlaps(known.hits);
    note(wounded, odds.wounded[bot::index_of(cell)]);
    for (int size = 2; size <= 5; ++size)
      note(!wounded && struck.size() == size, odds.unharmed[size][bot::index_of(cell)]);
  }

  bot::Weights weights_{};
  std::vector<Fit> fits_ = std::vector<Fit>(bot::situation_count);
  std::array<Fit::Vector, bot::situation_count> fitted_{};
  std::vector<Move> moves_;
};

void print_weights(const bot::Weights& weights) {
  fmt::print("#include \"naval/bot/aim.hpp\"\n\nnamespace naval::bot {{\n\n// clang-format off\n");
  fmt::print("constinit const Weights learnt_weights{{{{\n");
  for (const bot::Traits& row : weights) {
    const auto half = row.begin() + bot::trait_count / 2;
    fmt::print("  {{{:.2f},\n   {:.2f}}},\n", fmt::join(row.begin(), half, ", "),
               fmt::join(half, row.end(), ", "));
  }
  fmt::print("}}}};\n// clang-format on\n\n}}  // namespace naval::bot\n");
}

int run_train(const ReadFlags& read_flags) {
  std::int64_t rounds = 100;
  std::int64_t games = 13'000;
  std::int64_t seed = 1;
  read_flags({{"--rounds", "How often to change the weights", Option::Number{&rounds, 2, 10'000}},
              {"--games", "How many games to play in a round", Option::Number{&games, 2, 10'000'000}},
              {"--seed", "The same seed plays the same games", Option::Number{&seed, 0, 1'000'000'000}}});

  Learner learner;
  SeededRandom random(seed);
  bot::Weights mean{};  // over the later rounds, which evens out their noise
  const std::int64_t early_rounds = rounds / 2;
  for (std::int64_t round = 1; round <= rounds; ++round) {
    std::vector<double> shots(games);
    for (double& taken : shots) taken = learner.play(random);
    const auto [mean_shots, variance] = boost::math::statistics::mean_and_sample_variance(shots);
    fmt::print(stderr, "round {} of {}: {:.2f} ± {:.2f} shots\n", round, rounds, mean_shots,
               std::sqrt(variance / static_cast<double>(games)));
    learner.learn(round == 1 ? 0 : 10);  // the first round only measures luck
    for (int situation = 0; situation < bot::situation_count && round > early_rounds; ++situation) {
      for (int trait = 0; trait < bot::trait_count; ++trait) {
        mean[situation][trait] +=
            learner.weights()[situation][trait] / static_cast<float>(rounds - early_rounds);
      }
    }
  }
  fmt::print("// Made by `naval-bench train --rounds {} --games {} --seed {}`. A row for each situation.\n",
             rounds, games, seed);
  print_weights(mean);
  return 0;
}

const Command train_command{"train", "Learn how hard aims, and print src/bot/weights.cpp", run_train};

}  // namespace
}  // namespace naval::bench
