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
    std::optional<int> rated_matches;  // in its mode, ever; read when first needed
    std::string last_opponent;
    Instant last_paired{};
    std::optional<Instant> free_since;
    std::set<MatchId> invitations_repeated;
    Instant answer_awaited_until{};
  };

  // Half of the ladder's pace.
  struct Share {
    std::chrono::hours longest_saved_up;
    Instant whole_at{};
  };

  // From any thread, under any lock.
  void look_soon();
  void look();
  void take_roll(Instant now);
  bool awaits_answer(Climber& climber, Instant now);
  std::vector<Climber*> those_due(Instant now);
  bool has_room(Instant now);
  Share* share_for(Climber& climber, Instant now);
  bool pair(Climber& first, std::vector<Climber*>& others, Instant now);

  Services& services_;
  Rooms& rooms_;
  Invitations& invitations_;
  Usher usher_;
  std::atomic<bool> look_asked_ = false;

  // These are for the worker.
  std::map<PlayerId, Climber> climbers_;
  Share for_all_{std::chrono::hours(1)};
  Share for_newcomers_{std::chrono::days(1)};  // apart, or a ladder that is never idle would have none saved
  std::optional<Scheduler::Timer> timer_;
  WorkerPool worker_{"ladder", 1};
};

}  // namespace naval::hall
