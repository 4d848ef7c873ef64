#pragma once

#include "naval/hall/matches.hpp"
#include "naval/hall/queues.hpp"
#include "naval/hall/room.hpp"

namespace naval::hall {

// Holds what has not started. Its lock is held for a look-up and no longer.
class Rooms {
 public:
  // What is left out is as usual.
  struct Wish {
    game::Rules rules;
    int seats = 0;
    std::optional<Seconds> clock;
    std::optional<Millis> bot_pause;
    bool is_private = true;
  };

  Rooms(Services& services, Matches& matches) : matches(matches), services_(services) {}

  // It is empty, and closes if its opener fails to sit down. Throws Refusal (too many matches).
  void open(MatchId id, const Wish& wish, const Asker& opener, std::string queue = {});
  // For a tournament's game, with all its players seated. No quota counts it.
  void open_paired(Lineup lineup);
  Seconds clock_of(const Wish& wish) const;
  // Takes up those that were stored when the server stopped.
  void recover();

  // Calls `otherwise` if there is no such room, or no longer.
  template <typename IfOpen, typename Otherwise>
  auto visit(MatchId id, IfOpen if_open, Otherwise otherwise) -> decltype(otherwise()) {
    try {
      if (const auto room = find(id)) return if_open(*room);
    } catch (const Table::Gone&) {
      // If it has started, the match is there by now.
    }
    return otherwise();
  }
  template <typename Use>
  void if_open(MatchId id, Use use) {
    visit(id, use, [] {});
  }
  // The room or else the match, unless that has left memory.
  template <typename Use>
  void if_in_memory(MatchId id, Use use) {
    visit(id, use, [&] {
      if (const MatchPtr match = matches.find(id)) use(*match);
    });
  }
  // The room or else the match, which is woken for it. Throws Refusal (no such match).
  template <typename Use>
  auto at_table(MatchId id, Use use) {
    return visit(id, use, [&] { return use(*matches.wake(id)); });
  }
  // The same for the one that a request is about. Throws Refusal (no_match).
  template <typename Use>
  auto at_current_table(const Session& session, Use use) {
    const MatchId id = session.about();
    return visit(id, use, [&] { return use(*started(id)); });
  }
  // Throws Refusal (no_match, not_started).
  MatchPtr current_match(const Session& session);

  std::vector<MatchId> inviting(PlayerId guest) const;

  // These are for the rooms themselves.
  void set_invited(PlayerId guest, MatchId room, bool invited);
  void remove(MatchId id);

  Matches& matches;
  Queues queues;

 private:
  std::shared_ptr<Room> find(MatchId id) const;
  MatchPtr started(MatchId id) const;

  Services& services_;
  mutable Mutex mutex_;
  std::map<MatchId, std::shared_ptr<Room>> rooms_ GUARDED_BY(mutex_);
  std::set<std::pair<PlayerId, MatchId>> invitations_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
