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
  if (!other) throw Refusal(AboutName::no_such_player, name);
  if (other->id == asker.id) throw Refusal(Reason::oneself);
  return std::move(*other);
}

void require_room_for_friendship(store::Database& database, PlayerId player,
                                 const store::PlayerRecord& other) {
  if (store::count_friendships(database, player) >= Friends::most_friends)
    throw Refusal(Reason::too_many_friends);
  if (store::count_friendships(database, other.id) >= Friends::most_friends)
    throw Refusal(AboutName::has_too_many_friends, other.name);
}

}  // namespace

bool Friends::end_friendship(store::Database& database, PlayerId player, PlayerId other) {
  const Instant now = services_.clock.now();
  std::erase_if(restorable_, [&](const auto& entry) { return entry.second <= now; });
  restorable_.erase({other, player});
  const Friendship before = store::friendship(database, player, other);
  if (before == Friendship::none) return false;
  if (before == Friendship::friends) restorable_[{player, other}] = now + time_to_restore;
  store::set_friendship(database, player, other, Friendship::none);
  return true;
}

void Friends::write(store::Store::Work work, const std::function<void()>& then) {
  Completion told;
  services_.store.post({std::move(work), [&](std::exception_ptr failure) {
                          failure ? told.callback()(std::move(failure))
                                  : announcer_.post(then, told.callback());
                        }});
  told.wait();
}

void Friends::announce(Player& player, PlayerId other, Friendship state) {
  player.set_friend(other, state == Friendship::friends);
  const PlayerPtr in_memory = services_.roster.find(other);
  if (!in_memory) return;
  in_memory->set_friend(player.id, state == Friendship::friends);
  if (!in_memory->blocks(player.id))
    in_memory->tell({}, FriendshipChanged{player.name(), store::mirrored(state)});
}

void Friends::announce_end(Player& player, const std::vector<store::Acquaintance>& acquaintances) {
  announcer_.run([&] {
    for (const auto& other : acquaintances) announce(player, other.id, Friendship::none);
  });
}

Friends::Entry Friends::add(const Asker& asker, std::string_view name) {
  require_account(*asker.player);
  services_.count_message(*asker.player);
  store::PlayerRecord other;
  Friendship state = Friendship::none;
  bool changed = false;
  write(
      [&](store::Database& database) {
        other = somebody_else(database, *asker.player, name);
        if (!other.is_account()) throw Refusal(AboutName::is_a_guest, other.name);
        if (store::has_blocked(database, asker->id, other.id))
          throw Refusal(AboutName::unblock_first, other.name);
        const Friendship before = store::friendship(database, asker->id, other.id);
        state = before == Friendship::none || before == Friendship::asked ? Friendship::asked
                                                                          : Friendship::friends;
        if (before == Friendship::none) require_room_for_friendship(database, asker->id, other);
        changed = state != before;
        if (!changed) return;
        // Somebody who is blocked sees their request as usual, and it goes no further.
        if (store::has_blocked(database, other.id, asker->id)) {
          store::set_own_side(database, asker->id, other.id, state);
        } else {
          store::set_friendship(database, asker->id, other.id, state);
        }
      },
      [&] {
        if (changed) announce(*asker.player, other.id, state);
      });
  return entry(other.id, other.name, state);
}

Friends::Entry Friends::remove(const Asker& asker, std::string_view name) {
  require_account(*asker.player);
  store::PlayerRecord other;
  bool ended = false;
  write(
      [&](store::Database& database) {
        other = somebody_else(database, *asker.player, name);
        ended = end_friendship(database, asker->id, other.id);
      },
      [&] {
        if (ended) announce(*asker.player, other.id, Friendship::none);
      });
  return {other.name};
}

Friends::Entry Friends::restore(const Asker& asker, std::string_view name) {
  require_account(*asker.player);
  services_.count_message(*asker.player);
  store::PlayerRecord other;
  Friendship before = Friendship::none;
  write(
      [&](store::Database& database) {
        other = somebody_else(database, *asker.player, name);
        if (store::has_blocked(database, asker->id, other.id))
          throw Refusal(AboutName::unblock_first, other.name);
        const auto until = restorable_.find({asker->id, other.id});
        if (until == restorable_.end() || until->second <= services_.clock.now())
          throw Refusal(Reason::nothing_to_restore);
        before = store::friendship(database, asker->id, other.id);
        if (before == Friendship::none) require_room_for_friendship(database, asker->id, other);
        store::set_friendship(database, asker->id, other.id, Friendship::friends);
      },
      [&] {
        if (before != Friendship::friends) announce(*asker.player, other.id, Friendship::friends);
      });
  return entry(other.id, other.name, Friendship::friends);
}

Friends::Entry Friends::entry(PlayerId id, std::string name, Friendship state) const {
  return {std::move(name), state,
          state == Friendship::friends ? std::optional(services_.roster.presence_of(id)) : std::nullopt};
}

std::vector<Friends::Entry> Friends::list(const Asker& asker) {
  require_account(*asker.player);
  std::vector<Entry> entries;
  for (auto& other : services_.read_in_turn(asker.session.origin, [&](store::Database& database) {
         return store::friendships_of(database, asker->id);
       })) {
    entries.push_back(entry(other.id, std::move(other.name), other.state));
  }
  return entries;
}

std::string Friends::set_block(const Asker& asker, std::string_view name, bool blocked) {
  require_account(*asker.player);
  store::PlayerRecord other;
  bool ended = false;
  write(
      [&](store::Database& database) {
        other = somebody_else(database, *asker.player, name);
        if (!blocked && store::has_blocked(database, asker->id, other.id)) {
          store::set_own_side(database, other.id, asker->id,
                              Friendship::none);  // a request that was dropped
        }
        store::set_block(database, asker->id, other.id, blocked);
        if (!blocked) return;
        if (store::count_blocks(database, asker->id) > most_blocks) throw Refusal(Reason::too_many_blocks);
        ended = end_friendship(database, asker->id, other.id);
      },
      [&] {
        asker->set_blocked(other.id, blocked);
        if (ended) announce(*asker.player, other.id, Friendship::none);
      });
  for (const PlayerId either : {asker->id, other.id}) invitations_.reconsider(either);
  return other.name;
}

std::vector<store::Acquaintance> Friends::blocks(const Asker& asker) {
  require_account(*asker.player);
  return services_.read_in_turn(
      asker.session.origin, [&](store::Database& database) { return store::blocks_of(database, asker->id); });
}

}  // namespace naval::hall
