#include "naval/store/push.hpp"

#include "naval/base/secrets.hpp"
#include "naval/store/players.hpp"

namespace naval::store {

PushKey keep_push_key(Database& database, const PushKey& first) {
  if (Rows row = database.query("SELECT public_key, private_key FROM push_key"); row.next())
    return {row.text(0), row.text(1)};
  database.run("INSERT INTO push_key VALUES (?, ?)", first.public_key, first.private_key);
  return first;
}

void add_push_subscription(Database& database, PlayerId player, std::string_view token,
                           const PushSubscription& subscription) {
  constexpr int most_for_a_player = 10;
  database.run(R"(
      INSERT OR REPLACE INTO push_subscriptions
      SELECT hash, ?, ?, ?, ? FROM tokens JOIN players ON players.id = player_id
      WHERE hash = ? AND NOT revoked AND banned_at IS NULL)",
               subscription.endpoint, subscription.public_key, subscription.auth, subscription.language,
               sha256_hex(token));
  database.run(R"(
      DELETE FROM push_subscriptions WHERE token_hash IN (
        SELECT hash FROM tokens JOIN push_subscriptions AS kept ON token_hash = hash WHERE player_id = ?
        ORDER BY kept.rowid DESC LIMIT -1 OFFSET ?))",
               player, most_for_a_player);
}

bool has_push_subscription(Database& database, std::string_view token) {
  return database.integer("SELECT 1 FROM push_subscriptions WHERE token_hash = ?", sha256_hex(token))
      .has_value();
}

std::vector<PushSubscription> push_subscriptions(Database& database, PlayerId player, Timestamp now) {
  std::vector<PushSubscription> found;
  for (Rows rows = database.query(R"(
           SELECT endpoint, public_key, auth, language FROM tokens JOIN push_subscriptions ON token_hash = hash
           WHERE player_id = ? AND used_at > ?)",
                                  player, now - token_lifetime);
       rows.next();) {
    found.push_back({rows.text(0), rows.text(1), rows.text(2), rows.text(3)});
  }
  return found;
}

void end_push_subscription(Database& database, std::string_view token) {
  database.run("DELETE FROM push_subscriptions WHERE token_hash = ?", sha256_hex(token));
}

void forget_push_endpoint(Database& database, std::string_view endpoint) {
  database.run("DELETE FROM push_subscriptions WHERE endpoint = ?", endpoint);
}

}  // namespace naval::store
