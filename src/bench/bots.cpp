// naval-bench bots: how well and how quickly the computer players play.
#include <fmt/core.h>

#include <algorithm>
#include <atomic>
#include <cstdio>

#include "bots_games.hpp"
#include "bots_runner.hpp"
#include "naval/bot/knowledge.hpp"
#include "naval/game/ships.hpp"

namespace naval::bench {
namespace {

game::Fleet duel_fleet(Random& random) {
  return game::deal_fleet(game::duel, random);
}

class BotTrials {
 public:
  int run(const ReadFlags& read_flags) {
    read_flags(series_.options_after(
        {{"--trial",
          "duel, rim: shots to sink a random fleet, or one along the edge; placement: shots that hard's own "
          "fleets cost; solo: the solver's shots; minefield, melee: wins against easy",
          Option::Text{&trial_, {"duel", "rim", "placement", "solo", "minefield", "melee"}}},
         {"--level", "Which players to measure", Option::Text{&level_, {"all", "easy", "normal", "hard"}}}}));
    fmt::print("{}: {} games a row, seed {}\n", trial_, series_.games, series_.seed);
    if (trial_ == "duel") sink_by_level(game::duel, duel_fleet);
    if (trial_ == "rim") sink_by_level(game::duel, rim_fleet);
    if (trial_ == "placement") placement();
    if (trial_ == "solo") sink_by_level(game::solo, solo_fleet);
    if (trial_ == "minefield") contests(game::minefield, {2, 3, 4});
    if (trial_ == "melee") contests(game::melee, {2, 4, 10});
    return 0;
  }

 private:
  using Dealer = std::function<game::Fleet(Random&)>;

  std::vector<bot::Level> levels() const {
    if (const auto level = bot::parse_level(level_)) return {*level};
    return {bot::Level::easy, bot::Level::normal, bot::Level::hard};
  }

  static void end_row(const std::vector<Effort>& efforts) {
    using Microseconds = std::chrono::duration<double, std::micro>;
    Effort all;
    for (const Effort& effort : efforts) all.add(effort);
    fmt::print(" {:>10.1f} {:>11.0f}\n", Microseconds(all.time).count() / all.shots,
               Microseconds(all.slowest).count());
    std::fflush(stdout);
  }

  static void shots_heading(std::string_view subject) {
    fmt::print("{:<8} {:>10} {:>6} {:>7} {:>5} {:>10} {:>11}\n", subject, "mean shots", "error", "median",
               "95th", "µs a move", "slowest µs");
  }

  void shots_row(std::string_view title, const game::Rules& mode, const Dealer& deal,
                 const Shooter& shooter) const {
    std::vector<Effort> efforts(series_.games);
    std::vector<double> shots(series_.games);
    series_.run(title, [&](std::int64_t number, Random& random) {
      efforts[number] = sink(mode, deal(random), shooter, random);
      shots[number] = efforts[number].shots;
    });
    const Spread spread = spread_of(std::move(shots));
    fmt::print("{:<8} {:>10.2f} {:>6.2f} {:>7} {:>5}", title, spread.mean, spread.standard_error,
               static_cast<int>(spread.median), static_cast<int>(spread.percentile_95));
    end_row(efforts);
  }

  void sink_by_level(const game::Rules& mode, const Dealer& deal) const {
    shots_heading("level");
    for (const bot::Level level : levels()) shots_row(to_text(level), mode, deal, shooter_of(level));
  }

  void placement() const {
    const Dealer hard_fleet = [](Random& random) {
      return choose_fleet(bot::Level::hard, game::duel, random);
    };
    fmt::print("The shooter always takes the likeliest cell.\n");
    shots_heading("fleet");
    shots_row("random", game::duel, duel_fleet, likeliest_shot);
    shots_row("hard's", game::duel, hard_fleet, likeliest_shot);

    std::array<std::atomic<std::int64_t>, bot::most_cells> used{};
    series_.run("cells", [&](std::int64_t /*number*/, Random& random) {
      for (const game::Cell cell : game::cells_of(hard_fleet(random))) ++used[bot::index_of(cell)];
    });
    const auto* most = std::max_element(used.begin(), used.end());
    fmt::print("The cell that hard uses most is {}, in {:.1f}% of its fleets.\n",
               to_text(bot::cell_at(static_cast<int>(most - used.begin()))),
               100.0 * static_cast<double>(*most) / static_cast<double>(series_.games));
  }

  void contests(const game::Rules& mode, std::initializer_list<int> table_sizes) const {
    fmt::print("{:<8} {:>5} {:>6} {:>6} {:>10} {:>11}\n", "level", "seats", "wins %", "error", "µs a move",
               "slowest µs");
    for (const int seats : table_sizes) {
      for (const bot::Level level : levels()) {
        std::vector<Effort> efforts(series_.games);
        std::vector<double> wins(series_.games);
        series_.run(to_text(level), [&](std::int64_t number, Random& random) {
          const Contest result = contest(mode, seats, level, bot::Level::easy, random);
          efforts[number] = result.effort;
          wins[number] = 100 * result.win;
        });
        const Spread spread = spread_of(std::move(wins));
        fmt::print("{:<8} {:>5} {:>6.1f} {:>6.2f}", to_text(level), seats, spread.mean,
                   spread.standard_error);
        end_row(efforts);
      }
    }
  }

  std::string trial_ = "duel";
  std::string level_ = "all";
  Series series_{.games = 10'000};
};

const Command bots_command{"bots", "Play seeded games with the computer players",
                           [](const ReadFlags& read_flags) { return BotTrials().run(read_flags); }};

}  // namespace
}  // namespace naval::bench
