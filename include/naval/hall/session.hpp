#pragma once

#include <memory>
#include <mutex>
#include <string>

#include "naval/hall/player.hpp"

namespace naval::hall {

// One connection, signed in or not. Only the connection's own thread uses it.
struct Session {
  std::shared_ptr<Link> link;
  std::string origin;  // the address that limits count by
  PlayerPtr player;
  bool gave_password = false;

  PlayerId player_id() const { return player ? player->id : PlayerId{}; }
};

// The right to act for a session's player. Throws Refusal (sign_in) if it has none, or has been replaced.
class Acting {
 public:
  explicit Acting(const Session& session);

  const PlayerPtr& player() const { return player_; }
  Player* operator->() const { return player_.get(); }
  Player& operator*() const { return *player_; }

 private:
  PlayerPtr player_;
  std::unique_lock<std::mutex> requests_;
};

}  // namespace naval::hall
