#include "naval/arena/results.hpp"

#include <algorithm>
#include <cmath>

namespace naval::arena {
namespace {

int sharing_first_place(const Table& table) {
  int count = 0;
  for (game::Seat seat = 0; seat < table.seats(); ++seat) count += table.place_of(seat) == 1 ? 1 : 0;
  return count;
}

// How far behind the most points.
int points_behind(const Table& table, game::Seat own) {
  int most = table.state().tally(own).points;
  for (game::Seat seat = 0; seat < table.seats(); ++seat)
    most = std::max<int>(most, table.state().tally(seat).points);
  return most - table.state().tally(own).points;
}

double divided_wins(const Sample& winners) {
  double wins = 0;
  for (const auto& [sharing, games] : winners.counts())
    wins += sharing > 0 ? static_cast<double>(games) / sharing : 0;
  return wins;
}

}  // namespace

double Figures::win_rate() const {
  return games() == 0 ? NAN : divided_wins(winners) / static_cast<double>(games());
}

Interval Figures::win_interval() const {
  return chance_interval(divided_wins(winners), games());
}

std::chrono::duration<double, std::micro> Figures::time_a_move() const {
  return effort.time / static_cast<double>(std::max<std::int64_t>(effort.moves, 1));
}

double Pair::estimate() const {
  if (!versus) return difference.mean();
  const std::int64_t parted = difference.size() - difference.count(0);
  return parted == 0 ? NAN : static_cast<double>(difference.count(1)) / static_cast<double>(parted);
}

std::optional<Interval> Pair::interval() const {
  if (!versus) return difference.interval();
  const std::int64_t parted = difference.size() - difference.count(0);
  if (parted == 0) return std::nullopt;
  return chance_interval(static_cast<double>(difference.count(1)), parted);
}

Pair::Verdict Pair::verdict() const {
  const double even = versus ? 0.5 : 0;
  const auto range = interval();
  if (!range || (range->low <= even && even <= range->high)) return Verdict::unclear;
  return (range->low > even) == versus ? Verdict::better : Verdict::worse;
}

Pair Pair::reversed() const {
  Pair other{second, first, versus};
  for (const auto& [value, count] : difference.counts()) other.difference.add(-value, count);
  return other;
}

Results::Results(int player_count, bool versus, int worst_kept)
    : versus(versus), players(player_count), worst_kept_(worst_kept) {
  for (int first = 0; first < player_count; ++first) {
    for (int second = first + 1; second < player_count; ++second) pairs.push_back({first, second, versus});
  }
}

void Results::add(std::span<const TablePtr> round) {
  ++rounds;
  // By player: the shots or the place, where less is better.
  std::vector<std::optional<int>> outcomes(players.size());
  const auto compare = [&] {
    for (Pair& pair : pairs) {
      const auto first = outcomes[pair.first];
      const auto second = outcomes[pair.second];
      if (first && second)
        pair.difference.add(versus ? std::clamp(*second - *first, -1, 1) : *first - *second);
    }
    std::ranges::fill(outcomes, std::nullopt);
  };
  for (const TablePtr& table : round) {
    for (game::Seat seat = 0; seat < table->seats(); ++seat) {
      const Chair& chair = table->chairs[seat];
      if (chair.player == nullptr) continue;
      const int place = table->place_of(seat);
      const int shots =
          chair.failed && !versus ? table->rules.grid.cells().size() : table->state().tally(seat).shots;
      outcomes[chair.number] = versus ? place : shots;
      Figures& figures = players[chair.number];
      figures.shots.add(shots);
      figures.moves.add(static_cast<int>(chair.effort.moves));
      figures.winners.add(place == 1 ? sharing_first_place(*table) : 0);
      figures.effort.add(chair.effort);
      figures.failures += chair.failed ? 1 : 0;
      if (chair.effort.moves > 0 && (!versus || place > 1))
        keep_if_bad(figures, {versus ? points_behind(*table, seat) : shots, table});
    }
    if (versus) compare();
  }
  compare();
}

void Results::keep_if_bad(Figures& figures, Figures::BadGame game) const {
  if (worst_kept_ == 0) return;
  const auto rank = [](const Figures::BadGame& one) { return std::pair(-one.badness, one.table->match); };
  const auto place = std::ranges::upper_bound(figures.worst, rank(game), {}, rank);
  figures.worst.insert(place, std::move(game));
  if (std::ssize(figures.worst) > worst_kept_) figures.worst.pop_back();
}

}  // namespace naval::arena
