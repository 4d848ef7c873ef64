// naval-bench modes: the computer players under each of the duel's rules.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>

#include "bots_options.hpp"
#include "naval/bot/chart.hpp"
#include "naval/game/custom.hpp"

namespace naval::bench {
namespace {

// Fires at the cells that most single placements cover. A placement avoids misses, sunk ships and all that
// the ban on touching rules out. It counts once for each ship of its shape, and far more for each hit it
// covers.
std::vector<game::Cell> densest_cells(const game::View& view, Random& random) {
  constexpr double for_a_hit = 50;
  const bot::Chart chart(view);
  std::array<double, bot::BoardMap().size()> counts{};
  for (const bot::Place* place : chart.places()) {
    const double count = chart.afloat[place->shape] * std::pow(for_a_hit, (place->cells & chart.hits).size());
    for (const game::Cell cell : place->cells) counts[cell.index()] += count;
  }
  std::vector<game::Cell> order;
  for (game::CellSet left = chart.untried; std::ssize(order) < view.shots_due(); left -= {order.back()}) {
    double most = 0;
    for (const game::Cell cell : left) most = std::max(most, counts[cell.index()]);
    game::CellSet equals;
    for (const game::Cell cell : left) {
      if (counts[cell.index()] == most) equals.add(cell);
    }
    order.push_back(game::random_cell(equals, random));
  }
  return order;
}

class ModeTrials {
 public:
  int run(const ReadFlags& read_flags) {
    read_flags(
        series_options(series_, {{"--mode", "A mode with a board each, custom for the hardest rules, or all",
                                  Option::Text{&mode_, choices()}}}));
    fmt::print("{} games a figure, seed {}\n", series_.games, series_.seed);
    for (const game::Rules& mode : game::modes()) {
      if (!mode.board_each || (mode_ != "all" && mode_ != mode.name)) continue;
      if (mode.is_custom) {
        time_the_hardest_rules();
      } else {
        measure(mode);
      }
    }
    return 0;
  }

 private:
  using enum bot::Level;

  static std::vector<std::string> choices() {
    std::vector<std::string> names{"all"};
    for (const game::Rules& mode : game::modes()) {
      if (mode.board_each) names.emplace_back(mode.name);
    }
    return names;
  }

  static void print_times(const arena::Figures& figures) {
    fmt::print("  hard's order takes {:.0f} µs, and the slowest {:.1f} ms\n", figures.time_a_move().count(),
               std::chrono::duration<double, std::milli>(figures.effort.slowest).count());
    std::fflush(stdout);
  }

  void measure(const game::Rules& mode) const {
    const std::vector<arena::Player> players{
        arena::computer(hard), {"density", densest_cells}, arena::computer(normal), arena::computer(easy)};
    const arena::Results results = arena::run({mode, players, series_});
    fmt::print("{}\n", mode.name);
    for (std::size_t player = 0; player < players.size(); ++player) {
      const arena::Sample& shots = results.players[player].shots;
      fmt::print("  {:<8} {:>6.2f} ± {:.2f} shots\n", players[player].name, shots.mean(), shots.error());
    }
    const arena::Sample& extra = results.pairs.front().difference;
    fmt::print("  hard saves {:.2f} ± {:.2f} of density's shots, or {:.1f}%\n", -extra.mean(), extra.error(),
               -100 * extra.mean() / results.players[1].shots.mean());
    for (const auto& [one, other] : {std::pair(hard, normal), std::pair(normal, easy)}) {
      const auto matches = arena::run({mode, {arena::computer(one), arena::computer(other)}, series_, true});
      fmt::print("  {} beats {} in {:.1f}%\n", to_text(one), to_text(other),
                 100 * matches.players.front().win_rate());
    }
    print_times(results.players.front());
  }

  // The most places, the most ways to cover hits, and fleets that barely fit.
  void time_the_hardest_rules() const {
    constexpr auto every_shape = "8,8,7,7,6,6,T,T,5,5,4,4,V,V,3,3,2,2,1,1";
    arena::Series series = series_;
    series.games = std::max<std::int64_t>(2, series.games / 50);
    for (const game::RuleOptions& options : std::initializer_list<game::RuleOptions>{
             {"16x16", every_shape, "yes", "5"},
             {"16x16", "8,7,6,T,5,4,4,V,V,3,3,3,2,2,2,2,1,1,1,1", "no", "5"},
             {"16x16", "8,8,8,8,8,8,8,8,T,T,T,T,T,T,V,V,V,V,V,V", "yes", "5"},
             {"6x7", "4,V,3,2,1,1", "no", "5"}}) {
      fmt::print("custom size={} fleet={} touch={} shots={}, {} games\n", *options.size, *options.fleet,
                 *options.touch, *options.shots, series.games);
      print_times(arena::run({game::customise(options), {arena::computer(hard)}, series}).players.front());
    }
  }

  std::string mode_ = "all";
  arena::Series series_{.games = 10'000};
};

const Command modes_command{"modes", "Measure the computer players under each of the duel's rules",
                            [](const ReadFlags& read_flags) { return ModeTrials().run(read_flags); }};

}  // namespace
}  // namespace naval::bench
