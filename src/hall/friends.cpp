#include "naval/hall/friends.hpp"

#include "naval/hall/refusal.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

using store::Friendship;

void require_account(const Player& player) {
  if (!player.is_account) throw Refusal(Reason::accounts_only);
}

store::PlayerRecord somebody_else(store::Database& database, const Player& asker, std::string_view name) {
  auto other = store::find_player(database, name);
  if (!other) throw Refusal(AboutName::no_such_player, std::string(name));
  if (other->id == asker.id) throw Refusal(Reason::oneself);
  return std::move(*other);
}

// True if there was anything to end.
bool end_friendship(store::Database& database, PlayerId player, PlayerId other) {
  if (store::friendship(database, player, other) == Friendship::none) return false;
  store::set_friendship(database, player, other, Friendship::none);
  return true;
}

}  // namespace

Friends::Entry Friends::add(const Acting& player, std::string_view name) {
  require_account(*player);
  services_.count_message(*player);
  store::PlayerRecord other;
  Friendship state = Friendship::none;
  bool changed = false;
  services_.store.write(
      [&](store::Database& database) {
        other = somebody_else(database, *player, name);
        if (!other.is_account()) throw Refusal(AboutName::is_a_guest, other.name);
        if (store::has_blocked(database, player->id, other.id))
          throw Refusal(AboutName::unblock_first, other.name);
        const Friendship before = store::friendship(database, player->id, other.id);
        state = before == Friendship::none || before == Friendship::asked ? Friendship::asked
                                                                          : Friendship::friends;
        if (before == Friendship::none) {
          if (store::count_friendships(database, player->id) >= most_friends)
            throw Refusal(Reason::too_many_friends);
          if (store::count_friendships(database, other.id) >= most_friends)
            throw Refusal(AboutName::has_too_many_friends, other.name);
        }
        changed = state != before;
        if (!changed) return;
        // Somebody who is blocked sees their request as usual, and it goes no further.
        if (store::has_blocked(database, other.id, player->id)) {
          store::set_own_side(database, player->id, other.id, state);
        } else {
          store::set_friendship(database, player->id, other.id, state);
        }
      },
      [&] {
        if (changed) services_.roster.set_friendship(*player, other.id, state);
      });
  return entry(other.id, other.name, state);
}

Friends::Entry Friends::remove(const Acting& player, std::string_view name) {
  require_account(*player);
  store::PlayerRecord other;
  bool ended = false;
  services_.store.write(
      [&](store::Database& database) {
        other = somebody_else(database, *player, name);
        ended = end_friendship(database, player->id, other.id);
      },
      [&] {
        if (ended) services_.roster.set_friendship(*player, other.id, Friendship::none);
      });
  return {other.name};
}

Friends::Entry Friends::entry(PlayerId id, std::string name, Friendship state) const {
  return {std::move(name), state,
          state == Friendship::friends ? std::optional(services_.roster.presence_of(id)) : std::nullopt};
}

std::vector<Friends::Entry> Friends::list(const Acting& player) {
  require_account(*player);
  std::vector<Entry> entries;
  for (auto& other : services_.store.read(
           [&](store::Database& database) { return store::friendships_of(database, player->id); })) {
    entries.push_back(entry(other.id, std::move(other.name), other.state));
  }
  return entries;
}

std::string Friends::set_block(const Acting& player, std::string_view name, bool blocked) {
  require_account(*player);
  store::PlayerRecord other;
  bool ended = false;
  services_.store.write(
      [&](store::Database& database) {
        other = somebody_else(database, *player, name);
        if (!blocked && store::has_blocked(database, player->id, other.id)) {
          store::set_own_side(database, other.id, player->id,
                              Friendship::none);  // a request that was dropped
        }
        store::set_block(database, player->id, other.id, blocked);
        if (!blocked) return;
        if (store::count_blocks(database, player->id) > most_blocks) throw Refusal(Reason::too_many_blocks);
        ended = end_friendship(database, player->id, other.id);
      },
      [&] {
        player->set_blocked(other.id, blocked);
        if (ended) services_.roster.set_friendship(*player, other.id, Friendship::none);
      });
  return other.name;
}

std::vector<store::Acquaintance> Friends::blocks(const Acting& player) {
  require_account(*player);
  return services_.store.read(
      [&](store::Database& database) { return store::blocks_of(database, player->id); });
}

}  // namespace naval::hall
