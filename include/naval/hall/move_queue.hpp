#pragma once

#include "naval/game/progress.hpp"
#include "naval/store/results.hpp"
#include "naval/store/slow_matches.hpp"
#include "naval/store/store.hpp"

namespace naval::hall {

// What an order came to, where it may name several cells.
struct Volley {
  int hits = 0;
  int water = 0;
  int ignored = 0;
  game::Progress progress;
};

// Called once, from any thread and under no lock, after the players have been sent the move's events.
using MoveDone = std::function<void(std::exception_ptr, const std::optional<Volley>&)>;

struct Move {
  game::Action action;
  MoveDone done;
  std::optional<int> round;  // refuse it in any other round
  store::Store::Work also;   // to be stored with it, or not at all
};

// A move on its way from the rules to the disk and back.
struct PendingMove {
  explicit PendingMove(Move move) : move(std::move(move)) {}

  Move move;
  game::State::Step step;
  int number = 0;  // among the match's actions, or 0 if it changes nothing
  std::optional<Volley> volley;
  std::unique_ptr<store::Result> result;      // if it ends the match
  std::unique_ptr<store::SlowStanding> slow;  // if the match is slow, and goes on
  store::Rewards rewards;
  std::exception_ptr failure;
};

// Takes one match's moves, one at a time, through the rules, the store's writer and a delivery thread. No
// thread waits for the disk. Whatever throws, each move is answered and the next is taken.
class MoveQueue {
 public:
  class Owner {
   public:
    // Works out what the move leads to, and changes nothing. Throws its refusal.
    virtual void prepare(PendingMove& pending) = 0;
    // Follows each `prepare`. Unless there is a failure, the move is on disk.
    virtual void conclude(PendingMove& pending) = 0;
    // Between those two calls the owner sees to staying alive itself.
    virtual std::shared_ptr<void> keep_alive() = 0;

   protected:
    ~Owner() = default;
  };

  MoveQueue(MatchId match, Owner& owner, store::Store& store, WorkerPool& delivery, const Clock& clock)
      : match_(match), owner_(owner), store_(store), delivery_(delivery), clock_(clock) {}

  void submit(Move move);

 private:
  void work();
  bool take_next();
  void write(store::Database& database);
  void on_written();
  void finish();

  const MatchId match_;
  Owner& owner_;
  store::Store& store_;
  WorkerPool& delivery_;
  const Clock& clock_;

  // For whoever is working, and meanwhile for the writer. Once finished it stays, with the old state, until
  // the next takes its place: one thread then frees and reuses the memory, which malloc does much faster
  // than passing it between threads.
  std::optional<PendingMove> pending_;
  Mutex mutex_;
  std::vector<Move> waiting_ GUARDED_BY(mutex_);
  bool working_ GUARDED_BY(mutex_) = false;
};

}  // namespace naval::hall
