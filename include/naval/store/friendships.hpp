// Friends, requests and blocks.
#pragma once

#include <set>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// As one player sees another. `asked`: this player asked the other.
enum class Friendship { none, asked, asking, friends };

std::string_view to_text(Friendship state);
Friendship mirrored(Friendship state);

struct Acquaintance {
  PlayerId id{};
  std::string name;
  Friendship state = Friendship::none;
};

// Both by name.
std::vector<Acquaintance> friendships_of(Database& database, PlayerId player);
std::vector<Acquaintance> blocks_of(Database& database, PlayerId player);

std::set<PlayerId> friend_ids(Database& database, PlayerId player);
std::set<PlayerId> blocked_ids(Database& database, PlayerId player);

Friendship friendship(Database& database, PlayerId player, PlayerId other);
// Only a request to somebody who has blocked the asker has one side alone.
void set_own_side(Database& database, PlayerId player, PlayerId other, Friendship state);
// Sets both sides.
void set_friendship(Database& database, PlayerId player, PlayerId other, Friendship state);
int count_friendships(Database& database, PlayerId player);

bool has_blocked(Database& database, PlayerId player, PlayerId other);
void set_block(Database& database, PlayerId player, PlayerId other, bool blocked);
int count_blocks(Database& database, PlayerId player);

}  // namespace naval::store
