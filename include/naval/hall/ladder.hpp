#pragma once

#include "naval/hall/invitations.hpp"
#include "naval/hall/usher.hpp"

namespace naval::hall {

// Gives the programs that compete on the ladder one rated match after another, as fast as its bounds allow.
// It keeps nothing that a restart could lose: programs say again that they compete.
class Ladder {
 public:
  static constexpr Seconds clock{10};

  Ladder(Services& services, Rooms& rooms, Attendance& attendance, Invitations& invitations);

  // Throws Refusal.
  void compete(const Asker& asker, const game::Rules& mode);
  void stop() { worker_.stop(); }

 private:
  // What is remembered of a competitor from one match to the next.
  struct Climber {
    Competitors::Competitor who;
    const game::Rules* mode = nullptr;
    int matches = 0;
    std::string last_opponent;
    Instant last_paired{};
    std::optional<Instant> free_since;
    std::set<MatchId> invitations_repeated;
    Instant answer_awaited_until{};
  };

  // From any thread, under any lock.
  void look_soon();
  void look();
  void take_roll(Instant now);
  bool awaits_answer(Climber& climber, Instant now);
  std::vector<Climber*> those_due(Instant now);
  bool has_room(Instant now);
  void pair(Climber& first, std::vector<Climber*>& others, Instant now);

  Services& services_;
  Rooms& rooms_;
  Invitations& invitations_;
  Usher usher_;
  std::atomic<bool> look_asked_ = false;

  // These are for the worker.
  std::map<PlayerId, Climber> climbers_;
  Instant allowance_whole_at_{};
  std::optional<Scheduler::Timer> timer_;
  WorkerPool worker_{"ladder", 1};
};

}  // namespace naval::hall
