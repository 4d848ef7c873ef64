// Web Push (RFC 8030): tells players' browsers of the hall's nudges.
#pragma once

#include <functional>
#include <memory>

#include "naval/hall/nudge.hpp"
#include "naval/push/services.hpp"
#include "naval/store/push.hpp"
#include "naval/store/store.hpp"

namespace naval::push {

enum class Verdict { accepted, unknown_service, bad_keys };

class Pusher {
 public:
  using IsAtMatch = std::function<bool(PlayerId, MatchId)>;

  Pusher(std::string public_url, std::vector<std::string> services, store::Store& store, const Clock& clock);
  ~Pusher();
  Pusher(const Pusher&) = delete;

  // Nudges are kept until then. Stopping waits for no push service, and drops what is not yet delivered.
  void start(IsAtMatch is_at_match);
  void stop();

  // From any thread. It never waits.
  void nudge(hall::Nudge nudge);

  // What a browser subscribes with.
  std::string public_key() const;
  Verdict check(const store::PushSubscription& subscription) const;

 private:
  struct Courier;
  std::unique_ptr<Courier> courier_;
};

}  // namespace naval::push
