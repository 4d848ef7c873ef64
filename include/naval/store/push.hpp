// Browsers' subscriptions to Web Push, and the server's key. A subscription ends with its token, or a ban.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

struct PushKey {
  std::string public_key;
  std::string private_key;
};

// The stored key, which is `first` if there was none.
PushKey keep_push_key(Database& database, const PushKey& first);

struct PushSubscription {
  std::string endpoint;
  std::string public_key;
  std::string auth;
  std::string language;
};

// It takes the place of the token's last one, of any with its endpoint, and of the player's oldest beyond
// ten.
void add_push_subscription(Database& database, PlayerId player, std::string_view token,
                           const PushSubscription& subscription);
bool has_push_subscription(Database& database, std::string_view token);
std::vector<PushSubscription> push_subscriptions(Database& database, PlayerId player, Timestamp now);
void end_push_subscription(Database& database, std::string_view token);
void forget_push_endpoint(Database& database, std::string_view endpoint);

}  // namespace naval::store
