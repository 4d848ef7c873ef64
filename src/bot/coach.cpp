#include "naval/bot/coach.hpp"

#include <cmath>
#include <numeric>

#include "naval/bot/counting.hpp"
#include "naval/bot/sampler.hpp"

namespace naval::bot {
namespace {

constexpr int fleets_for_a_move = 4500;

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

struct Student {
  Knowledge known;
  FleetSample sample;
  int hits = 0;
  double chances = 0;
  double best_chances = 0;

  CellMap odds_now(Random& random) {
    if (const auto counted = can_be_counted(known) ? count_odds(known) : std::nullopt) return counted->hit;
    sample.fit(known, fleets_for_a_move, random);
    return sample.odds(known);
  }

  JudgedMove judge(const game::Shot& shot, Random& random) {
    const CellMap odds = odds_now(random);
    JudgedMove move{.seat = shot.seat, .cell = shot.cell, .best = best_of(odds, known.untried())};
    move.chance = in_thousandths(odds[index_of(move.cell)]);
    move.best_chance = in_thousandths(odds[index_of(move.best)]);
    if (move.chance == move.best_chance) move.best = move.cell;

    const bool hit = shot.result != game::ShotResult::water;
    known.learn(shot.cell, hit, shot.ship);
    if (hit && known.rules == Knowledge::Rules::duel) sample = {};
    hits += hit ? 1 : 0;
    chances += move.chance;
    best_chances += move.best_chance;
    return move;
  }

  Verdict verdict(game::Seat seat) const {
    const int accuracy = best_chances > 0 ? static_cast<int>(std::lround(100 * chances / best_chances)) : 0;
    return {.seat = seat, .accuracy = accuracy, .luck = in_thousandths(hits - chances)};
  }
};

}  // namespace

bool can_analyse(const game::Rules& mode) {
  return mode.plays_like(game::solo) || mode.plays_like(game::duel);
}

Analysis analyse(const game::Rules& mode, int seats, const game::Reports& reports) {
  std::vector<Student> students(seats, {Knowledge::at_start(mode)});
  SeededRandom random(0);
  Analysis analysis;
  for (const game::Report& report : reports) {
    if (const auto* shot = std::get_if<game::Shot>(&report.event)) {
      analysis.moves.push_back(students.at(shot->seat).judge(*shot, random));
    }
  }
  for (game::Seat seat = 0; seat < seats; ++seat) analysis.verdicts.push_back(students[seat].verdict(seat));
  return analysis;
}

}  // namespace naval::bot
