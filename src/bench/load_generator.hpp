// Pairs of players who take turns, all driven by one event loop.
#pragma once

#include <array>
#include <cstdint>
#include <optional>
#include <string>
#include <vector>

#include "load_wire.hpp"
#include "naval/base/clock.hpp"
#include "naval/base/random.hpp"

namespace naval::bench {

// Any refusal or lost connection throws: a run that had one measured something else.
class Generator {
 public:
  // Returns once every pair is waiting to fire its first shot.
  Generator(const Wire& wire, int port, int pairs);

  // From now on, fires `pace` shots a second among all pairs in turn, or with 0 each as soon as it may.
  void begin(std::int64_t pace);
  void play_for(Millis time);
  // Fires no more, and waits until all that was due has landed and every pair has a duel under way.
  void settle();
  // After `settle`: resigns those duels.
  void finish();

  std::int64_t moves() const { return moves_; }
  std::int64_t duels_ended() const { return duels_ended_; }
  // Of the shots that landed since the last call, in milliseconds: from when each was due to its arrival
  // at the opponent.
  std::vector<double> take_latencies() { return std::exchange(latencies_, {}); }

 private:
  struct Side {
    Descriptor socket;
    std::string unread;
    char seat = 0;
    int cell = 0;
    int stride = 0;
  };

  struct Pair {
    std::array<Side, 2> sides;
    std::optional<int> to_move;  // the side that holds its turn
    Instant due;                 // of the shot in flight
    std::int64_t fired = 0;
    std::int64_t owed = 0;  // at a set pace: shots that are due and not yet fired
    std::optional<int> moves_until_resigning;
    int signed_in = 0;
    int told_of_end = 0;
  };

  void add_pair(int port);
  void wait_for_input(std::optional<Instant> until = {});
  void read(Pair& pair, int side);
  void hear(Pair& pair, int side, std::string_view line);
  void hear_of_seats(Pair& pair, int side, std::string_view line);
  void move_if_due(Pair& pair);
  Instant due_time(std::int64_t shot) const;

  const Wire& wire_;
  Descriptor epoll_;
  Descriptor timer_;
  std::optional<Instant> timer_set_for_;
  SeededRandom random_{1};
  std::vector<Pair> pairs_;
  std::size_t holding_ = 0;  // pairs that wait to fire, or have finished

  enum class Phase { holding, flat_out, paced, finishing } phase_ = Phase::holding;
  std::int64_t pace_ = 0;
  Instant begun_;
  std::int64_t shots_due_ = 0;

  std::int64_t moves_ = 0;
  std::int64_t duels_ended_ = 0;
  std::vector<double> latencies_;
};

}  // namespace naval::bench
