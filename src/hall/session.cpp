#include "naval/hall/session.hpp"

#include "naval/hall/refusal.hpp"

namespace naval::hall {

Acting::Acting(const Session& session) : player_(session.player) {
  if (player_) requests_ = std::unique_lock(player_->requests);
  if (!player_ || player_->link() != session.link) throw Refusal(Reason::sign_in);
}

}  // namespace naval::hall
