#pragma once

#include <memory>
#include <span>

#include "naval/arena/statistics.hpp"
#include "naval/arena/table.hpp"

namespace naval::arena {

using TablePtr = std::shared_ptr<Table>;

struct Figures {
  struct BadGame {
    int badness;
    TablePtr table;
  };

  // A fleet that a program failed to sink counts as a shot at every cell.
  Sample shots;
  Sample moves;
  // For each match: how many shared its first place with this player among them, or else 0.
  Sample winners;
  Effort effort;
  std::int64_t failures = 0;
  std::vector<BadGame> worst;  // first

  std::int64_t games() const { return shots.size(); }
  // A shared first place is divided.
  double win_rate() const;
  Interval win_interval() const;
  std::chrono::duration<double, std::micro> time_a_move() const;
};

// Two players, by their numbers, over the games that both played.
struct Pair {
  enum class Verdict { better, worse, unclear };

  int first = 0;
  int second = 0;
  bool versus = false;
  // The first's shots less the second's. In matches: 1 if it was placed above, -1 if below, and else 0.
  Sample difference;

  // Of the mean difference. In matches: of the first's share of the games that parted them.
  double estimate() const;
  std::optional<Interval> interval() const;
  // On the first.
  Verdict verdict() const;
  Pair reversed() const;
};

struct Results {
  Results(int player_count, bool versus, int worst_kept);

  // All the tables of one game's number, once they are over.
  void add(std::span<const TablePtr> round);

  bool versus;
  std::int64_t rounds = 0;
  std::vector<Figures> players;
  std::vector<Pair> pairs;

 private:
  void keep_if_bad(Figures& figures, Figures::BadGame game) const;

  int worst_kept_;
};

}  // namespace naval::arena
