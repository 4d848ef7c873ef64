#include "naval/bot/coach.hpp"

#include <algorithm>
#include <cmath>
#include <numeric>

#include "naval/bot/counting.hpp"
#include "naval/bot/sampler.hpp"
#include "naval/bot/spots.hpp"

namespace naval::bot {
namespace {

// The shots of one seat that were answered together.
using Volley = std::vector<game::Shot>;

// Finer than the sampler can tell, and short enough to read.
double in_thousandths(double value) {
  return std::round(value * 1000) / 1000;
}

// Counting is a hundred times quicker than drawing, and as exact, unless unharmed ships crowd one another.
bool can_be_counted(const Knowledge& known) {
  const int pieces = std::reduce(known.afloat.begin(), known.afloat.end());
  return known.rules == Knowledge::Rules::duel &&
         (!known.hits.empty() || known.afloat.size() <= 2 || known.untried().size() >= 4 * pieces);
}

// Of `solo` or `duel`. It takes each shot as if the one before had been answered.
class ClassicStudent {
 public:
  explicit ClassicStudent(const game::Rules& mode) : known_(Knowledge::at_start(mode)) {}

  void judge(const Volley& volley, Random& random, std::vector<JudgedMove>& moves) {
    for (const game::Shot& shot : volley) {
      const CellMap odds = odds_now(random);
      JudgedMove move{.seat = shot.seat, .cell = shot.cell, .best = best_of(odds, known_.untried())};
      move.chance = in_thousandths(odds[index_of(move.cell)]);
      move.best_chance = in_thousandths(odds[index_of(move.best)]);
      if (move.chance == move.best_chance) move.best = move.cell;
      moves.push_back(move);

      const bool hit = shot.result != game::ShotResult::water;
      known_.learn(shot.cell, hit, shot.ship);
      if (hit && known_.rules == Knowledge::Rules::duel) sample_ = {};
    }
  }

 private:
  CellMap odds_now(Random& random) {
    constexpr int fleets = 4500;
    if (const auto counted = can_be_counted(known_) ? count_odds(known_) : std::nullopt) return counted->hit;
    sample_.fit(known_, fleets, random);
    return sample_.odds(known_);
  }

  Knowledge known_;
  FleetSample sample_;
};

// Of any house rules. The best salvo is the likeliest cells before any of it was answered: a shot among them
// is its own best, and each other shot is set against one that was left out.
class HouseStudent {
 public:
  explicit HouseStudent(const game::Rules& mode) : chart_(mode) {}

  void judge(const Volley& volley, Random& /*random*/, std::vector<JudgedMove>& moves) {
    constexpr int effort = 400'000;
    const BoardMap chances = chances_of(chart_, weigh_spots(chart_, effort));
    const auto chance_of = [&](game::Cell cell) { return in_thousandths(chances[cell.index()]); };
    game::CellSet fired;
    for (const game::Shot& shot : volley) fired.add(shot.cell);

    std::vector<game::Cell> best;
    for (const game::Cell cell : chart_.untried) best.push_back(cell);
    std::ranges::stable_sort(best, std::greater(), [&](game::Cell cell) {
      return std::pair(chance_of(cell), fired.contains(cell));
    });
    best.resize(volley.size());

    auto left_out = best.begin();
    for (const game::Shot& shot : volley) {
      game::Cell better = shot.cell;
      if (std::ranges::count(best, shot.cell) == 0) {
        while (fired.contains(*left_out)) ++left_out;
        better = *left_out++;
      }
      moves.push_back({shot.seat, shot.cell, chance_of(shot.cell), better, chance_of(better)});
      chart_.learn(shot);
    }
  }

 private:
  Chart chart_;
};

std::vector<Volley> volleys_in(const game::Reports& reports) {
  std::vector<Volley> volleys;
  bool firing = false;
  for (const game::Report& report : reports) {
    const auto* shot = std::get_if<game::Shot>(&report.event);
    if (shot != nullptr) (firing ? volleys.back() : volleys.emplace_back()).push_back(*shot);
    firing = shot != nullptr;
  }
  return volleys;
}

template <typename Student>
std::vector<JudgedMove> judge_all(const game::Rules& mode, int seats, const game::Reports& reports) {
  std::vector<Student> students(seats, Student(mode));
  SeededRandom random(0);
  std::vector<JudgedMove> moves;
  for (const Volley& volley : volleys_in(reports))
    students.at(volley.front().seat).judge(volley, random, moves);
  return moves;
}

Verdict verdict_on(game::Seat seat, const std::vector<JudgedMove>& moves, const game::Reports& reports) {
  double chances = 0;
  double best_chances = 0;
  for (const JudgedMove& move : moves) {
    if (move.seat != seat) continue;
    chances += move.chance;
    best_chances += move.best_chance;
  }
  const auto hits = std::ranges::count_if(reports, [seat](const game::Report& report) {
    const auto* shot = std::get_if<game::Shot>(&report.event);
    return shot != nullptr && shot->seat == seat && shot->result != game::ShotResult::water;
  });
  const int accuracy = best_chances > 0 ? static_cast<int>(std::lround(100 * chances / best_chances)) : 0;
  return {.seat = seat, .accuracy = accuracy, .luck = in_thousandths(static_cast<double>(hits) - chances)};
}

}  // namespace

bool can_analyse(const game::Rules& mode) {
  return mode.plays_like(game::solo) || mode.board_each;
}

Analysis analyse(const game::Rules& mode, int seats, const game::Reports& reports) {
  const bool classic = mode.plays_like(game::solo) || mode.plays_like(game::duel);
  Analysis analysis{classic ? judge_all<ClassicStudent>(mode, seats, reports)
                            : judge_all<HouseStudent>(mode, seats, reports)};
  for (game::Seat seat = 0; seat < seats; ++seat) {
    analysis.verdicts.push_back(verdict_on(seat, analysis.moves, reports));
  }
  return analysis;
}

}  // namespace naval::bot
