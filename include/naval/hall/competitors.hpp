#pragma once

#include "naval/hall/session.hpp"

namespace naval::hall {

// The connections that have asked to be seated at their tournaments' matches, or the ladder's: one a player
// at most.
class Competitors {
 public:
  struct Competitor {
    SessionPtr session;
    PlayerPtr player;

    explicit operator bool() const { return session != nullptr; }
    // Whether they may take one more live seat.
    bool is_free() const { return std::ssize(player->bound_to()) < session->most_seats; }
  };

  // Hold the player's `requests` for these three. Adding takes over from another connection of theirs.
  void add(const Asker& asker, TournamentId tournament);
  void add_to_ladder(const Asker& asker, const game::Rules& mode);
  void remove(const Session& session, PlayerId player);

  Competitor find(TournamentId tournament, PlayerId player) const;
  // To the connection that competes there, if any.
  void tell(TournamentId tournament, PlayerId player, Event event) const;
  void tell_all(TournamentId tournament, const Event& event) const;
  // As they leave it, or it ends. Empty if they were not competing in it, so that each is told once.
  Competitor release(TournamentId tournament, PlayerId player);

  bool in_a_tournament(PlayerId player) const;
  std::vector<std::pair<Competitor, const game::Rules*>> on_ladder() const;
  // Tells them so, if they were on it.
  void drop_from_ladder(PlayerId player);

 private:
  struct Entry {
    Competitor who;
    std::set<TournamentId> tournaments;
    const game::Rules* ladder = nullptr;
  };

  Entry& entry_for(const Asker& asker) REQUIRES(mutex_);

  mutable Mutex mutex_;
  std::map<PlayerId, Entry> entries_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
