#pragma once

#include "naval/hall/arbiter.hpp"

namespace naval::hall {

// Keeps an arbiter for each unfinished tournament, and runs it on threads that play does not need: once for
// all that has happened since it last began.
class Arbiters {
 public:
  Arbiters(Services& services, Rooms& rooms, Attendance& attendance);

  // Takes up the tournaments that are stored, once the rooms and matches have been.
  void recover();
  // From any thread, under any lock.
  void advance_soon(TournamentId id);
  // Returns once it has been tried. Hold no player's `requests`.
  void advance(TournamentId id);
  // After they were withdrawn from all, by a ban or a deletion.
  void advance_those_of(PlayerId entrant);
  Arbiter::Waits waits(TournamentId id) const;
  void stop();

 private:
  struct Post {
    Arbiter arbiter;  // for the thread that is `working`
    // The rest is guarded by `mutex_`.
    bool working = false;
    std::uint64_t asked = 0;
    std::uint64_t answered = 0;
    std::optional<std::vector<MatchId>> ended;  // the games since it last began, if nothing else has happened
    Arbiter::Waits waits;
    std::optional<Scheduler::Timer> timer;
  };

  void note_end(TournamentId id, MatchId game);
  std::shared_ptr<Post> ask(TournamentId id, Instant earliest_forfeit = {}, MatchId ended = {})
      REQUIRES(mutex_);
  void queue(TournamentId id, const std::shared_ptr<Post>& post) REQUIRES(mutex_);
  void work(TournamentId id, const std::shared_ptr<Post>& post);

  Services& services_;
  Rooms& rooms_;
  Usher usher_;
  mutable Mutex mutex_;
  Condition answered_;
  std::map<TournamentId, std::shared_ptr<Post>> posts_ GUARDED_BY(mutex_);
  bool running_ GUARDED_BY(mutex_) = false;
  WorkerPool threads_{"tournaments", 3};
};

}  // namespace naval::hall
