// Players, their names and their tokens.
#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

inline constexpr std::chrono::days token_lifetime{30};
inline constexpr std::chrono::days name_held_for{30};

struct PlayerRecord {
  enum class Kind { guest, account, deleted };

  PlayerId id{};
  Kind kind = Kind::guest;
  std::string name;
  std::string password_hash;
  Timestamp created_at;
  bool banned = false;
  MatchId unseen_match{};
  std::string nick;

  bool is_account() const { return kind == Kind::account; }
};

std::optional<PlayerRecord> find_player(Database& database, PlayerId id);
// In any spelling that folds to the same name. Never a deleted one.
std::optional<PlayerRecord> find_player(Database& database, std::string_view name);
// None for a token that is unknown, revoked or lapsed.
std::optional<PlayerRecord> find_token_owner(Database& database, std::string_view token, Timestamp now);

// The account that was renamed from this name, for as long as the name is held.
std::optional<PlayerRecord> find_renamed(Database& database, std::string_view name);

// By a player, or held after a deletion or a renaming. The names of `but` do not count.
bool is_name_taken(Database& database, std::string_view name, Timestamp now, PlayerId but = {});
// Whether it could pass for an account's name, or for one that is held.
bool looks_taken(Database& database, std::string_view name, Timestamp now, PlayerId but = {});

PlayerRecord add_guest(Database& database, Timestamp now);
void make_account(Database& database, PlayerId guest, std::string_view name, std::string_view password_hash);
// Its old name is held.
void rename_account(Database& database, const PlayerRecord& account, std::string_view name, Timestamp now);
void set_nick(Database& database, PlayerId guest, std::string_view nick);
// Revokes all of the player's tokens but this one, if any.
void set_password(Database& database, PlayerId id, std::string_view password_hash,
                  std::string_view kept_token);
// Removes its tokens, friendships, blocks, standings, chat, labels, refused lines and rights, and returns the
// name that its matches keep.
std::string delete_account(Database& database, PlayerId id, Timestamp now);

// Only a token's hash is stored.
void add_token(Database& database, PlayerId id, std::string_view token, Timestamp now);
// By their last use.
void keep_newest_tokens(Database& database, PlayerId id, int most);
void revoke_token(Database& database, std::string_view token);

// Puts off the lapse of the token, and the end of an unfinished solo.
void note_visit(Database& database, PlayerId id, std::string_view token, Timestamp now);
void note_result_seen(Database& database, PlayerId id, MatchId match);

// Deletes up to `most` lapsed tokens, and the guests who are left with neither a token nor a match.
// Returns how many tokens went.
int clear_lapsed(Database& database, Timestamp now, int most);

}  // namespace naval::store
