#pragma once

#include <atomic>
#include <memory>
#include <mutex>
#include <set>
#include <string>
#include <vector>

#include "naval/base/mutex.hpp"
#include "naval/hall/link.hpp"

namespace naval::hall {

// Somebody who is connected, or has a seat in a match that is in memory. There is one object for each.
class Player {
 public:
  // Who a player's friends are, and whom they block, is known only from their first sign-in on.
  struct Circle {
    std::set<PlayerId> friends;
    std::set<PlayerId> blocked;
  };

  Player(PlayerId id, std::string name) : id(id), name_(std::move(name)) {}

  std::string name() const;
  void rename(std::string name);

  std::shared_ptr<Link> link() const;
  std::string token() const;
  // Returns the link that this one replaces.
  std::shared_ptr<Link> connect(std::shared_ptr<Link> link, std::string token);
  bool connected() const { return link() != nullptr; }
  void tell(MatchId about, const Event& event) const;

  bool is_friend(PlayerId other) const;
  bool blocks(PlayerId other) const;
  std::vector<PlayerId> friends() const;
  void set_friend(PlayerId other, bool is_friend);
  void set_blocked(PlayerId other, bool blocked);
  // A circle that was read from the store is taken only if nothing has changed since before the reading.
  unsigned circle_version() const;
  bool load_circle(Circle circle, unsigned version_before_reading);

  const PlayerId id;
  std::atomic<bool> is_account = false;
  // The one match, open or started, whose events they receive. It changes under the lobby's lock.
  std::atomic<MatchId> match{};
  // An ended match whose result may not have reached them, or `unknown` until that is read from the store.
  static constexpr MatchId unknown{-1};
  std::atomic<MatchId> unseen_result{unknown};
  // As last told to their friends.
  std::atomic<Presence> presence = Presence::offline;
  // Held throughout each of their requests but a shot, so that two connections never act for them at once.
  std::mutex requests;

 private:
  mutable Mutex mutex_;
  std::string name_ GUARDED_BY(mutex_);
  std::shared_ptr<Link> link_ GUARDED_BY(mutex_);
  std::string token_ GUARDED_BY(mutex_);
  Circle circle_ GUARDED_BY(mutex_);
  unsigned circle_version_ GUARDED_BY(mutex_) = 0;
};

using PlayerPtr = std::shared_ptr<Player>;

inline bool kept_apart(const Player& one, const Player& other) {
  return one.blocks(other.id) || other.blocks(one.id);
}

}  // namespace naval::hall
