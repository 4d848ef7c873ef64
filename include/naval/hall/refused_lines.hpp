#pragma once

#include "naval/hall/services.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::hall {

// What was refused in tournaments' matches, so that a program's author can find out why it lost.
class RefusedLines {
 public:
  explicit RefusedLines(Services& services) : services_(services) {}

  // Waits for nothing, and keeps nothing unless the player is at that match and it is a tournament's. Leave
  // out the line and the cause if the line may hold a password.
  void note(MatchId match, PlayerId player, std::string_view error, std::string_view line = {},
            std::string_view cause = {});
  // The asker's own, and after the end everybody's for the organiser. Throws Refusal.
  std::vector<store::SeatRefusal> of(const Session& asker, MatchId match);

 private:
  // All that come while one write waits go with it, so a flood of nonsense cannot fill the writer's queue.
  struct Batch {
    int count = 0;
    std::vector<store::RefusedLine> first;
  };
  using Key = std::pair<MatchId, PlayerId>;

  Batch take(const Key& key);

  Services& services_;
  Mutex mutex_;
  std::map<Key, Batch> unstored_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
