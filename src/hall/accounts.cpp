// Making, changing and deleting accounts.
#include "naval/hall/accounts.hpp"

#include "naval/base/names.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

constexpr int hashing_threads = 2;
constexpr int failed_logins_a_minute = 5;

std::string acceptable_password(std::string_view typed) {
  std::string password = nfc(typed);
  if (password.size() < 8 || password.size() > 256) throw Refusal(Reason::bad_password);
  return password;
}

}  // namespace

Accounts::Accounts(Services& services, Lobby& lobby)
    : services_(services),
      lobby_(lobby),
      sign_ups_(services.clock, services.settings.sign_ups_a_minute, std::chrono::minutes(1)),
      failed_logins_(services.clock, failed_logins_a_minute, std::chrono::minutes(1)),
      hashers_("passwords", hashing_threads, WorkerPool::Priority::low) {}

void Accounts::forget_old_attempts() {
  sign_ups_.forget_old();
  failed_logins_.forget_old();
}

std::string Accounts::hashed(std::string_view password) {
  return hashers_.run([&] { return hash_password(password); });
}

store::PlayerRecord Accounts::verified(const Session& session, std::string_view name,
                                       std::string_view password) {
  const std::string attempt = session.origin + ' ' + sha256_hex(fold(name));
  failed_logins_.check(attempt);
  const auto record =
      services_.store.read([&](store::Database& database) { return store::find_player(database, name); });
  hashers_.run([&] {
    // Checked again here, or a crowd of guesses could all be in the queue before the first has failed.
    failed_logins_.check(attempt);
    if (record && record->is_account()) {
      if (password_matches(record->password_hash, nfc(password))) return;
    } else {
      hash_password(password);  // so that an unknown name takes as long as a wrong password
    }
    failed_logins_.count(attempt);
    throw Refusal(Reason::bad_login);
  });
  return *record;
}

SignedIn Accounts::add_guest(Session& session) {
  if (session.player) throw Refusal(AboutName::signed_in, session.player->name());
  sign_ups_.take(session.origin);
  const std::string token = new_token();
  store::PlayerRecord guest;
  services_.store.write([&](store::Database& database) {
    const Timestamp now = services_.clock.timestamp();
    guest = store::add_guest(database, now);
    store::add_token(database, guest.id, token, now);
  });
  return sign_in_newcomer(session, guest, token);
}

SignedIn Accounts::add_account(Session& session, std::string_view typed_name,
                               std::string_view typed_password) {
  if (session.player && session.player->is_account)
    throw Refusal(AboutName::signed_in, session.player->name());
  const std::string name = nfc(typed_name);
  if (const auto fault = check_name(name)) throw Refusal(BadName{*fault});
  const std::string password = acceptable_password(typed_password);
  const auto require_free_name = [&](store::Database& database) {
    if (store::is_name_taken(database, name, services_.clock.timestamp()))
      throw Refusal(AboutName::taken, name);
  };
  services_.store.read(require_free_name);
  sign_ups_.take(session.origin);
  const std::string hash = hashed(password);

  std::optional<Acting> guest;
  if (session.player) guest.emplace(session);
  // A guest keeps their token, so that a lost reply cannot lock them out of their match.
  const std::string token = guest ? session.player->token() : new_token();
  store::PlayerRecord record{
      .id = session.player_id(), .kind = store::PlayerRecord::Kind::account, .name = name};
  services_.store.write([&](store::Database& database) {
    require_free_name(database);
    if (!guest) {
      record.id = store::add_guest(database, services_.clock.timestamp()).id;
      store::add_token(database, record.id, token, services_.clock.timestamp());
    }
    store::make_account(database, record.id, name, hash);
  });
  session.gave_password = true;
  if (!guest) return sign_in_newcomer(session, record, token);
  session.player->rename(name);
  session.player->is_account = true;
  lobby_.announce_name(*session.player);
  return {name, token};
}

void Accounts::change_password(Session& session, std::string_view password) {
  if (!session.gave_password) throw Refusal(Reason::prove_password);
  const std::string hash = hashed(acceptable_password(password));
  const Acting player(session);
  services_.store.write(
      [&](store::Database& database) { store::set_password(database, player->id, hash, player->token()); });
}

void Accounts::delete_account(Session& session, std::string_view password) {
  if (!session.player->is_account) throw Refusal(Reason::accounts_only);
  verified(session, session.player->name(), password);
  {
    const Acting player(session);
    std::vector<store::Acquaintance> acquaintances;
    std::string name_left;
    leave_for_good(player, [&](store::Database& database) {
      acquaintances = store::friendships_of(database, player->id);
      name_left = store::delete_account(database, player->id, services_.clock.timestamp());
    });
    for (const auto& other : acquaintances)
      services_.roster.set_friendship(*player, other.id, store::Friendship::none);
    player->rename(name_left);
    player->is_account = false;
    lobby_.announce_name(*player);
    sign_out(player.player(), [] { return true; });
  }
  session.player.reset();
  session.gave_password = false;
}

// A resignation and the deletion are stored together, and nothing else changes unless they are.
void Accounts::leave_for_good(const Acting& player, const store::Store::Work& deletion) {
  const auto resign_with = [&](const store::Store::Work& also) {
    const auto held = lobby_.seat_of(*player);
    if (!held || held->stage != Stage::playing) return false;
    try {
      lobby_.match_of(*player)->perform(game::Action::resign(*held->seat), also);
      return true;
    } catch (const game::Refusal&) {
      return false;  // they went out, or the match ended, in the meantime
    }
  };
  if (!resign_with(deletion)) services_.store.write(deletion);
  try {
    const auto solo = services_.store.read(
        [&](store::Database& database) { return store::unfinished_solo(database, player->id); });
    if (solo) lobby_.abort_solo(*solo);
    if (!lobby_.give_up_open_seat(*player)) resign_with({});
  } catch (const std::exception&) {
    // The account is gone, and the clocks will see to whatever is left of its seats.
  }
}

}  // namespace naval::hall
