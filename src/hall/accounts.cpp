#include "naval/hall/accounts.hpp"

#include "naval/base/excess.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/records.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/adoption.hpp"

namespace naval::hall {

void Accounts::count_sign_up(const Origin& origin) {
  try {
    sign_ups_.check(origin.address);
    if (!origin.site.empty()) sign_ups_.take(origin.site, addresses_in_a_site);
    sign_ups_.take(origin.address);
  } catch (const Refusal&) {
    warn_of_excess("sign-ups", origin.address, "max-sign-ups");
    throw;
  }
}

SignedIn Accounts::add_guest(Session& session) {
  if (session.player) throw Refusal(AboutName::signed_in, session.player->name());
  count_sign_up(session.origin);
  const std::string token = new_token();
  store::PlayerRecord guest;
  services_.store.write([&](store::Database& database) {
    const Timestamp now = services_.clock.timestamp();
    guest = store::add_guest(database, now);
    store::add_token(database, guest.id, token, now);
  });
  return sign_ins_.admit_newcomer(session, guest, token);
}

SignedIn Accounts::add_account(Session& session, std::string_view typed_name,
                               std::string_view typed_password) {
  if (session.player && session.player->is_account)
    throw Refusal(AboutName::signed_in, session.player->name());
  policy_.admit(session);
  const std::string name = nfc(typed_name);
  if (const auto fault = check_name(name)) throw Refusal(BadName{*fault});
  const std::string password = Passwords::acceptable(typed_password);
  const auto require_free = [&](store::Database& database) { require_free_name(services_, database, name); };
  services_.store.read(require_free);
  count_sign_up(session.origin);
  const std::string hash = passwords_.hashed(session, password);

  std::optional<Asker> guest;
  if (session.player) guest.emplace(session);
  // A guest keeps their token, so that a lost reply cannot lock them out of their match.
  const std::string token = guest ? session.token() : new_token();
  store::PlayerRecord record{
      .id = session.player_id(), .kind = store::PlayerRecord::Kind::account, .name = name};
  services_.store.write([&](store::Database& database) {
    require_free(database);
    if (!guest) {
      record.id = store::add_guest(database, services_.clock.timestamp()).id;
      store::add_token(database, record.id, token, services_.clock.timestamp());
    }
    store::make_account(database, record.id, name, hash);
  });
  session.gave_password = true;
  if (!guest) return sign_ins_.admit_newcomer(session, record, token);
  session.player->rename(name);
  session.player->is_account = true;
  attendance_.announce_name(*session.player);
  return {.name = name, .token = token, .due = games_.due(*session.player)};
}

std::string Accounts::set_nick(const Asker& asker, std::string_view typed) {
  if (asker->is_account) throw Refusal(Reason::guests_only);
  std::string nick = trim_spaces(nfc(typed));
  services_.count_message(*asker.player);
  services_.store.write([&](store::Database& database) {
    require_free_signature(services_, database, *asker.player, nick);
    store::set_nick(database, asker->id, nick);
  });
  asker->rename(asker->name(), nick);
  attendance_.announce_name(*asker.player);
  return nick;
}

int Accounts::adopt(const Asker& asker, std::string_view guest_token) {
  if (!asker->is_account) throw Refusal(Reason::accounts_only);
  services_.count_message(*asker.player);
  PlayerId guest{};
  std::vector<MatchId> adopted;
  services_.store.write([&](store::Database& database) {
    const auto owner = store::find_token_owner(database, guest_token, services_.clock.timestamp());
    if (!owner || owner->is_account()) throw Refusal(Reason::not_a_guests_token);
    if (owner->banned) throw Refusal(Reason::banned);
    guest = owner->id;
    adopted = store::adoptable_matches(database, guest, asker->id);
    for (const MatchId match : adopted) store::adopt_match(database, match, guest, asker->id);
  });
  const PlayerPtr in_memory = services_.roster.find(guest);
  for (MatchId id : adopted) {
    if (const MatchPtr match = matches_.find(id)) match->hand_over(guest, asker.player);
    if (in_memory) in_memory->unseen_result.compare_exchange_strong(id, MatchId{});
  }
  return static_cast<int>(adopted.size());
}

void Accounts::change_password(Session& session, std::string_view password) {
  if (!session.gave_password) throw Refusal(Reason::prove_password);
  const std::string hash = passwords_.hashed(session, Passwords::acceptable(password));
  const Asker asker(session);
  services_.store.write(
      [&](store::Database& database) { store::set_password(database, asker->id, hash, session.token()); });
  sign_ins_.dismiss(asker.player, Dismissal::signed_out,
                    [&](const Session& other) { return other.token() != session.token(); });
}

void Accounts::delete_account(Session& session, std::string_view password) {
  if (!session.player->is_account) throw Refusal(Reason::accounts_only);
  passwords_.verified(session, session.player->name(), password);
  const Asker asker(session);
  remove(asker.player, &session, [&](store::Database& database) {
    return store::delete_account(database, asker->id, services_.clock.timestamp());
  });
  sign_ins_.sign_out(session, asker.player, [] { return true; });
  session.player.reset();
  session.gave_password = false;
}

void Accounts::remove(const PlayerPtr& player, const Session* spared,
                      const std::function<std::string(store::Database&)>& deletion) {
  std::vector<store::Acquaintance> acquaintances;
  std::string name_left;
  leave_for_good(*player, [&](store::Database& database) {
    acquaintances = store::friendships_of(database, player->id);
    name_left = deletion(database);
  });
  arbiters_.advance_those_of(player->id);
  friends_.announce_end(*player, acquaintances);
  player->rename(name_left);
  player->is_account = false;
  attendance_.announce_name(*player);
  sign_ins_.dismiss(player, Dismissal::deleted, [&](const Session& other) { return &other != spared; });
}

// The first resignation and the deletion are stored together, and nothing else changes unless they are.
void Accounts::leave_for_good(const Player& player, const store::Store::Work& deletion) {
  const auto resign = [&](const HeldGame& game, const store::Store::Work& also) {
    try {
      const MatchPtr match = matches_.wake(game.match);
      match->perform(game::Action::resign(match->seat_of(player.id).value_or(0)), also);
      return true;
    } catch (const game::Refusal&) {
      return false;  // they went out, or the match ended, in the meantime
    }
  };
  std::vector<HeldGame> held = games_.of(player);
  std::ranges::stable_partition(held, [&](const HeldGame& game) { return player.is_bound_to(game.match); });
  const auto first = std::ranges::find(held, Stage::playing, &HeldGame::stage);
  if (first == held.end() || !resign(*first, deletion)) services_.store.write(deletion);
  for (const HeldGame& game : held) {
    try {
      if (!attendance_.leave_room(player, game.match) && matches_.wake(game.match)->game_of(player.id))
        resign(game, {});
    } catch (const std::exception&) {
      // The account is gone, and the clocks will see to whatever is left of its seats.
    }
  }
}

}  // namespace naval::hall
