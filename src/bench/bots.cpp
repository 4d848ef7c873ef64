// naval-bench bots: the arena's runs that measure the computer players.
#include <fmt/core.h>

#include <algorithm>
#include <cmath>
#include <cstdio>
#include <map>

#include "bots_options.hpp"
#include "naval/bot/counting.hpp"
#include "naval/bot/sampler.hpp"

namespace naval::bench {
namespace {

// The plain probability player of `duel`, which expects a random fleet and never looks ahead.
std::vector<game::Cell> likeliest_shot(const game::View& view, Random& random) {
  const bot::Knowledge known = bot::Knowledge::from(view);
  const auto odds = bot::count_odds(known);
  return {bot::best_of(odds ? odds->hit : bot::sample_odds(known, 1000, random), known.untried())};
}

class BotTrials {
 public:
  int run(const ReadFlags& read_flags) {
    read_flags(series_options(
        series_,
        {{"--trial",
          "duel, rim: shots to sink a random fleet, or one along the edge; placement: shots that hard's own "
          "fleets cost; solo: the solver's shots; minefield, melee: wins against easy",
          Option::Text{&trial_, {"duel", "rim", "placement", "solo", "minefield", "melee"}}},
         {"--level", "Which players to measure", Option::Text{&level_, {"all", "easy", "normal", "hard"}}}}));
    fmt::print("{}: {} games a row, seed {}\n", trial_, series_.games, series_.seed);
    if (trial_ == "duel") sink_by_level(game::duel, arena::random_fleet);
    if (trial_ == "rim") sink_by_level(game::duel, arena::rim_fleet);
    if (trial_ == "placement") placement();
    if (trial_ == "solo") sink_by_level(game::solo, arena::random_fleet);
    if (trial_ == "minefield") contests(game::minefield, {2, 3, 4});
    if (trial_ == "melee") contests(game::melee, {2, 4, 10});
    return 0;
  }

 private:
  std::vector<arena::Player> players() const {
    using enum bot::Level;
    if (const auto level = bot::parse_level(level_)) return {arena::computer(*level)};
    return {arena::computer(easy), arena::computer(normal), arena::computer(hard)};
  }

  static void end_row(const arena::Figures& figures) {
    fmt::print(" {:>10.1f} {:>11}\n", figures.time_a_move().count(),
               std::chrono::round<std::chrono::microseconds>(figures.effort.slowest).count());
    std::fflush(stdout);
  }

  static void shots_heading(std::string_view subject) {
    fmt::print("{:<8} {:>10} {:>6} {:>7} {:>5} {:>10} {:>11}\n", subject, "mean shots", "error", "median",
               "95th", "µs a move", "slowest µs");
  }

  void shots_row(const game::Rules& mode, const arena::Dealer& deal, const arena::Player& player) const {
    const arena::Figures figures = arena::run({mode, {player}, series_, false, deal}).players.front();
    const arena::Sample& shots = figures.shots;
    fmt::print("{:<8} {:>10.2f} {:>6.2f} {:>7} {:>5}", player.name, shots.mean(), shots.error(),
               shots.percentile(50), shots.percentile(95));
    end_row(figures);
  }

  void sink_by_level(const game::Rules& mode, const arena::Dealer& deal) const {
    shots_heading("level");
    for (const arena::Player& player : players()) shots_row(mode, deal, player);
  }

  void placement() const {
    const arena::Dealer hard_fleet = arena::computer(bot::Level::hard).fleet;
    fmt::print("The shooter always takes the likeliest cell.\n");
    shots_heading("fleet");
    shots_row(game::duel, arena::random_fleet, {"random", likeliest_shot});
    shots_row(game::duel, hard_fleet, {"hard's", likeliest_shot});

    std::map<int, double> used;
    SeededRandom random(series_.seed);
    for (std::int64_t number = 0; number < series_.games; ++number) {
      for (const game::Cell cell : game::cells_of(hard_fleet(game::duel, random))) ++used[cell.index()];
    }
    const auto [cell, times] =
        *std::ranges::max_element(used, {}, [](const auto& use) { return use.second; });
    fmt::print("The cell that hard uses most is {}, in {:.1f}% of its fleets.\n",
               to_text(game::Cell::at(cell)), 100 * times / static_cast<double>(series_.games));
  }

  void contests(const game::Rules& mode, std::initializer_list<int> table_sizes) const {
    fmt::print("{:<8} {:>5} {:>6} {:>6} {:>10} {:>11}\n", "level", "seats", "wins %", "error", "µs a move",
               "slowest µs");
    for (const int seats : table_sizes) {
      for (const arena::Player& player : players()) {
        std::vector table(seats, arena::computer(bot::Level::easy));
        table.front() = player;
        const arena::Figures figures = arena::run({mode, table, series_, true}).players.front();
        const double rate = figures.win_rate();
        fmt::print("{:<8} {:>5} {:>6.1f} {:>6.2f}", player.name, seats, 100 * rate,
                   100 * std::sqrt(rate * (1 - rate) / static_cast<double>(series_.games)));
        end_row(figures);
      }
    }
  }

  std::string trial_ = "duel";
  std::string level_ = "all";
  arena::Series series_{.games = 10'000};
};

const Command bots_command{"bots", "Play seeded games with the computer players",
                           [](const ReadFlags& read_flags) { return BotTrials().run(read_flags); }};

}  // namespace
}  // namespace naval::bench
