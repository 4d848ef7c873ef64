#include "naval/store/players.hpp"

#include "naval/base/names.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"

namespace naval::store {
namespace {

void rename_player(Database& database, PlayerId id, std::string_view kind, std::string_view name,
                   std::string_view password_hash) {
  database.run(
      "UPDATE players SET kind = ?, name = ?, name_key = ?, password_hash = ?, nick = NULL WHERE id = ?",
      kind, name, fold(name), null_if_empty(password_hash), id);
  // Only a guest's scores are signed. Touching them also has the file of high scores rewritten.
  database.run("UPDATE scores SET signature = NULL WHERE player_id = ?", id);
}

void hold_name(Database& database, PlayerId id, Timestamp now) {
  database.run("INSERT OR REPLACE INTO held_names SELECT name_key, ?, id FROM players WHERE id = ?",
               now + name_held_for, id);
}

}  // namespace

std::optional<PlayerRecord> find_player(Database& database, PlayerId id) {
  Rows row = database.query(
      "SELECT kind, name, password_hash, created_at, banned_at, unseen_match, nick FROM players WHERE id = ?",
      id);
  if (!row.next()) return std::nullopt;
  using Kind = PlayerRecord::Kind;
  const std::string kind = row.text(0);
  return PlayerRecord{
      .id = id,
      .kind = kind == "account" ? Kind::account : (kind == "guest" ? Kind::guest : Kind::deleted),
      .name = row.text(1),
      .password_hash = row.text(2),
      .created_at = row.time(3),
      .banned = !row.is_null(4),
      .unseen_match = row.id<MatchId>(5),
      .nick = row.text(6),
  };
}

std::optional<PlayerRecord> find_player(Database& database, std::string_view name) {
  const auto id =
      database.integer("SELECT id FROM players WHERE name_key = ? AND kind <> 'deleted'", fold(name));
  return id ? find_player(database, PlayerId{*id}) : std::nullopt;
}

std::optional<PlayerRecord> find_token_owner(Database& database, std::string_view token, Timestamp now) {
  const auto id =
      database.integer("SELECT player_id FROM tokens WHERE hash = ? AND NOT revoked AND used_at > ?",
                       sha256_hex(token), now - token_lifetime);
  return id ? find_player(database, PlayerId{*id}) : std::nullopt;
}

std::optional<PlayerRecord> find_renamed(Database& database, std::string_view name) {
  const auto id = database.integer(R"(
      SELECT id FROM held_names CROSS JOIN players ON id = player_id WHERE held_names.name_key = ? AND kind = 'account')",
                                   fold(name));
  return id ? find_player(database, PlayerId{*id}) : std::nullopt;
}

bool is_name_taken(Database& database, std::string_view name, Timestamp now, PlayerId but) {
  const std::string key = fold(name);
  return database.integer("SELECT id FROM players WHERE name_key = ? AND id <> ?", key, but) ||
         database.integer(
             "SELECT until FROM held_names WHERE name_key = ? AND until > ? AND player_id IS NOT ?", key, now,
             but);
}

bool looks_taken(Database& database, std::string_view name, Timestamp now, PlayerId but) {
  const auto found = database.integer(R"(
      SELECT 1 FROM name_looks AS alike WHERE look IN (?1, ?2)
        AND (EXISTS (SELECT 1 FROM players WHERE name_key = alike.name_key AND id <> ?4)
             OR EXISTS (SELECT 1 FROM held_names WHERE name_key = alike.name_key AND until > ?3 AND player_id IS NOT ?4)))",
                                      look_of(name), look_of(fold(name)), now, but);
  return found.has_value();
}

PlayerRecord add_guest(Database& database, Timestamp now) {
  // The name holds the id, which is known only once the row is there.
  const auto id = database.integer(R"(
      INSERT INTO players (kind, name, name_key, created_at, seen_at) VALUES ('guest', '', '', ?1, ?1)
      RETURNING id)",
                                   now);
  PlayerRecord guest{.id = PlayerId{*id}, .name = "guest-" + std::to_string(*id), .created_at = now};
  database.run("UPDATE players SET name = ?1, name_key = ?1 WHERE id = ?2", guest.name, guest.id);
  return guest;
}

void make_account(Database& database, PlayerId guest, std::string_view name, std::string_view password_hash) {
  rename_player(database, guest, "account", name, password_hash);
  const std::string key = fold(name);
  // A hold on this name has lapsed, but may not have been cleared away.
  database.run("DELETE FROM held_names WHERE name_key = ?", key);
  for (const std::string& look : {look_of(name), look_of(key)})
    database.run("INSERT OR IGNORE INTO name_looks VALUES (?, ?)", key, look);
}

void rename_account(Database& database, const PlayerRecord& account, std::string_view name, Timestamp now) {
  hold_name(database, account.id, now);
  make_account(database, account.id, name, account.password_hash);
}

void set_nick(Database& database, PlayerId guest, std::string_view nick) {
  database.run("UPDATE players SET nick = ? WHERE id = ?", nick, guest);
}

void set_password(Database& database, PlayerId id, std::string_view password_hash,
                  std::string_view kept_token) {
  database.run("UPDATE players SET password_hash = ? WHERE id = ?", password_hash, id);
  database.run("DELETE FROM tokens WHERE player_id = ? AND hash <> ?", id, sha256_hex(kept_token));
}

std::string delete_account(Database& database, PlayerId id, Timestamp now) {
  hold_name(database, id, now);
  std::string name = "deleted-" + std::to_string(number(id));
  rename_player(database, id, "deleted", name, "");
  database.run("DELETE FROM tokens WHERE player_id = ?", id);
  database.run("DELETE FROM friendships WHERE player_id = ?1 OR other_id = ?1", id);
  database.run("DELETE FROM blocks WHERE player_id = ?1 OR blocked_id = ?1", id);
  database.run("DELETE FROM standings WHERE player_id = ?", id);
  database.run("DELETE FROM versus WHERE player_id = ?", id);
  database.run("DELETE FROM chat WHERE player_id = ?", id);
  database.run("DELETE FROM refused_lines WHERE player_id = ?", id);
  database.run("UPDATE entrants SET label = '' WHERE player_id = ?", id);
  database.run("DELETE FROM moderators WHERE player_id = ?", id);
  database.run("UPDATE acts SET in_force = 0 WHERE player_id = ?", id);
  return name;
}

void add_token(Database& database, PlayerId id, std::string_view token, Timestamp now) {
  database.run("INSERT INTO tokens (hash, player_id, used_at) VALUES (?, ?, ?)", sha256_hex(token), id, now);
}

void keep_newest_tokens(Database& database, PlayerId id, int most) {
  database.run(R"(
      DELETE FROM tokens WHERE hash IN (
        SELECT hash FROM tokens WHERE player_id = ? ORDER BY revoked, used_at DESC LIMIT -1 OFFSET ?))",
               id, most);
}

void revoke_token(Database& database, std::string_view token) {
  database.run("UPDATE tokens SET revoked = 1 WHERE hash = ?", sha256_hex(token));
}

void note_visit(Database& database, PlayerId id, std::string_view token, Timestamp now) {
  database.run("UPDATE players SET seen_at = ? WHERE id = ?", now, id);
  database.run("UPDATE tokens SET used_at = ? WHERE hash = ?", now, sha256_hex(token));
}

void note_result_seen(Database& database, PlayerId id, MatchId match) {
  database.run("UPDATE players SET unseen_match = NULL WHERE id = ? AND unseen_match = ?", id, match);
}

int clear_lapsed(Database& database, Timestamp now, int most) {
  database.run("DELETE FROM held_names WHERE until <= ?", now);
  std::vector<std::pair<std::string, PlayerId>> lapsed;
  for (Rows rows = database.query("SELECT hash, player_id FROM tokens WHERE used_at <= ? LIMIT ?",
                                  now - token_lifetime, most);
       rows.next();) {
    lapsed.emplace_back(rows.text(0), rows.id<PlayerId>(1));
  }
  for (const auto& [hash, owner] : lapsed) {
    database.run("DELETE FROM tokens WHERE hash = ?", hash);
    database.run(R"(
        DELETE FROM players WHERE id = ?1 AND kind = 'guest'
          AND NOT EXISTS (SELECT 1 FROM tokens WHERE player_id = ?1)
          AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = ?1)
          AND NOT EXISTS (SELECT 1 FROM room_seats WHERE player_id = ?1))",
                 owner);
  }
  return static_cast<int>(lapsed.size());
}

}  // namespace naval::store
