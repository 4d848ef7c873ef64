#include "naval/store/friendships.hpp"

#include <algorithm>
#include <array>

namespace naval::store {
namespace {

constexpr std::array<std::string_view, 4> friendship_names{"none", "asked", "asking", "friends"};

Friendship parse_friendship(std::string_view name) {
  return static_cast<Friendship>(std::ranges::find(friendship_names, name) - friendship_names.begin());
}

std::vector<Acquaintance> acquaintances_in(Rows rows) {
  std::vector<Acquaintance> found;
  while (rows.next()) found.push_back({rows.id<PlayerId>(0), rows.text(1), parse_friendship(rows.text(2))});
  return found;
}

std::set<PlayerId> players_in(Rows rows) {
  std::set<PlayerId> found;
  while (rows.next()) found.insert(found.end(), rows.id<PlayerId>(0));
  return found;
}

}  // namespace

std::string_view to_text(Friendship state) {
  return friendship_names.at(static_cast<std::size_t>(state));
}

Friendship mirrored(Friendship state) {
  if (state == Friendship::asked) return Friendship::asking;
  return state == Friendship::asking ? Friendship::asked : state;
}

std::vector<Acquaintance> friendships_of(Database& database, PlayerId player) {
  return acquaintances_in(database.query(R"(
      SELECT id, name, state FROM friendships CROSS JOIN players ON id = other_id
      WHERE player_id = ? ORDER BY name_key)",
                                         player));
}

std::vector<Acquaintance> blocks_of(Database& database, PlayerId player) {
  return acquaintances_in(database.query(R"(
      SELECT id, name, 'none' FROM blocks CROSS JOIN players ON id = blocked_id
      WHERE player_id = ? ORDER BY name_key)",
                                         player));
}

std::set<PlayerId> friend_ids(Database& database, PlayerId player) {
  return players_in(
      database.query("SELECT other_id FROM friendships WHERE player_id = ? AND state = 'friends'", player));
}

std::set<PlayerId> blocked_ids(Database& database, PlayerId player) {
  return players_in(database.query("SELECT blocked_id FROM blocks WHERE player_id = ?", player));
}

Friendship friendship(Database& database, PlayerId player, PlayerId other) {
  Rows row =
      database.query("SELECT state FROM friendships WHERE player_id = ? AND other_id = ?", player, other);
  return row.next() ? parse_friendship(row.text(0)) : Friendship::none;
}

void set_own_side(Database& database, PlayerId player, PlayerId other, Friendship state) {
  if (state == Friendship::none) {
    database.run("DELETE FROM friendships WHERE player_id = ? AND other_id = ?", player, other);
  } else {
    database.run("INSERT OR REPLACE INTO friendships VALUES (?, ?, ?)", player, other, to_text(state));
  }
}

void set_friendship(Database& database, PlayerId player, PlayerId other, Friendship state) {
  set_own_side(database, player, other, state);
  set_own_side(database, other, player, mirrored(state));
}

int count_friendships(Database& database, PlayerId player) {
  return static_cast<int>(*database.integer("SELECT count(*) FROM friendships WHERE player_id = ?", player));
}

bool has_blocked(Database& database, PlayerId player, PlayerId other) {
  return database.integer("SELECT 1 FROM blocks WHERE player_id = ? AND blocked_id = ?", player, other)
      .has_value();
}

void set_block(Database& database, PlayerId player, PlayerId other, bool blocked) {
  database.run(blocked ? "INSERT OR IGNORE INTO blocks VALUES (?, ?)"
                       : "DELETE FROM blocks WHERE player_id = ? AND blocked_id = ?",
               player, other);
}

int count_blocks(Database& database, PlayerId player) {
  return static_cast<int>(*database.integer("SELECT count(*) FROM blocks WHERE player_id = ?", player));
}

}  // namespace naval::store
