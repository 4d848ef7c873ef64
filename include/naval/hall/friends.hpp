#pragma once

#include <map>

#include "naval/hall/invitations.hpp"

namespace naval::hall {

// Friend lists and blocks. Each change is decided inside the store's one writer, so two that cross are
// simply one after the other.
class Friends {
 public:
  static constexpr int most_friends = 1000;  // with open requests
  static constexpr int most_blocks = 1000;
  static constexpr Seconds time_to_restore{60};

  struct Entry {
    std::string name;
    store::Friendship state = store::Friendship::none;
    std::optional<Presence> presence;
  };

  Friends(Services& services, Invitations& invitations) : services_(services), invitations_(invitations) {}

  Entry add(const Asker& asker, std::string_view name);
  Entry remove(const Asker& asker, std::string_view name);
  // Takes back the asker's ending of a friendship, without asking the other again.
  Entry restore(const Asker& asker, std::string_view name);
  std::vector<Entry> list(const Asker& asker);

  // Returns the name as registered.
  std::string set_block(const Asker& asker, std::string_view name, bool blocked);
  std::vector<store::Acquaintance> blocks(const Asker& asker);

  // Once the player's account is deleted.
  void announce_end(Player& player, const std::vector<store::Acquaintance>& acquaintances);
  void stop() { announcer_.stop(); }

 private:
  // Waits until `work` is on disk and `then` has run.
  void write(store::Store::Work work, const std::function<void()>& then);
  // True if there was anything to end.
  bool end_friendship(store::Database& database, PlayerId player, PlayerId other);
  // `state` is as `player` sees it, and the other is told.
  void announce(Player& player, PlayerId other, store::Friendship state);
  Entry entry(PlayerId id, std::string name, store::Friendship state) const;

  Services& services_;
  Invitations& invitations_;
  // Until when, by who ended it and with whom. Only the store's writer uses it.
  std::map<std::pair<PlayerId, PlayerId>, Instant> restorable_;
  WorkerPool announcer_{"friends", 1};  // one thread, so that changes are told in the order of their commits
};

}  // namespace naval::hall
