#pragma once

#include "naval/hall/costly_work.hpp"
#include "naval/hall/services.hpp"
#include "naval/hall/session.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {

// Hashes passwords and checks them. Each hash takes 19 MiB, so a crowd queues for a few threads.
class Passwords {
 public:
  explicit Passwords(Services& services) : services_(services) {}

  // As it is to be hashed. Throws Refusal.
  static std::string acceptable(std::string_view typed);
  // Throws Refusal (slow down).
  std::string hashed(const Session& session, std::string_view password);
  // The account that has this name and password. Throws Refusal.
  store::PlayerRecord verified(const Session& session, std::string_view name, std::string_view password);

  void forget_old_attempts() { failures_.forget_old(); }
  void stop() { hashers_.stop(); }

 private:
  static constexpr int failed_logins_a_minute = 5;

  Services& services_;
  RateLimit failures_{services_.clock, failed_logins_a_minute, std::chrono::minutes(1)};
  Allowance guesses_{
      services_.settings, services_.clock, {.what = "guesses", .at_once = 300, .per_second = 5}};
  // An address has half of them, so that another's login need not wait at all.
  const int threads_ = std::clamp(usable_cores(), 2, 4);
  CostlyWork hashers_{services_.settings, {"passwords", threads_, threads_ / 2}};
};

}  // namespace naval::hall
