// Giving a connection a player, and taking it away.
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/accounts.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

// All that the store knows of somebody who signs in.
struct Belongings {
  store::PlayerRecord record;
  Player::Circle circle;
  std::optional<MatchId> solo;
  std::optional<store::NewHighScore> unsigned_score;
};

store::PlayerRecord owner_of(store::Database& database, std::string_view token, Timestamp now) {
  auto owner = store::find_token_owner(database, token, now);
  if (!owner) throw Refusal(Reason::bad_token);
  if (owner->banned) throw Refusal(Reason::banned);
  return std::move(*owner);
}

Belongings belongings_of(store::Database& database, store::PlayerRecord record) {
  Belongings found{.solo = store::unfinished_solo(database, record.id)};
  if (record.is_account()) {
    found.circle = {store::friend_ids(database, record.id), store::blocked_ids(database, record.id)};
  } else {
    found.unsigned_score = store::unsigned_high_score(database, record.id);
  }
  found.record = std::move(record);
  return found;
}

void post_visit(Services& services, const PlayerPtr& player, std::string token) {
  services.store.post(
      {[player, token = std::move(token), now = services.clock.timestamp()](store::Database& database) {
        store::note_visit(database, player->id, token, now);
      }});
}

}  // namespace

SignedIn Accounts::log_in(Session& session, std::string_view name, std::string_view password) {
  const bool own_name = session.player && fold(name) == fold(session.player->name());
  if (session.player && !own_name && (session.player->is_account || lobby_.is_busy(*session.player))) {
    throw Refusal(AboutName::signed_in, session.player->name());
  }
  const store::PlayerRecord account = verified(session, name, password);
  if (account.banned) throw Refusal(Reason::banned);
  if (own_name) {
    const Acting player(session);
    session.gave_password = true;
    return {player->name(), player->token(), false, lobby_.seat_of(*player)};
  }

  const std::string token = new_token();
  services_.store.write([&](store::Database& database) {
    const auto current = store::find_player(database, account.id);
    if (!current || current->password_hash != account.password_hash) throw Refusal(Reason::bad_login);
    store::add_token(database, account.id, token, services_.clock.timestamp());
  });
  disconnect(session, [] { return true; });
  SignedIn signed_in = sign_in(session, account, token);
  session.gave_password = true;
  return signed_in;
}

SignedIn Accounts::resume(Session& session, std::string_view token) {
  if (session.player) throw Refusal(AboutName::signed_in, session.player->name());
  const auto owner = services_.store.read(
      [&](store::Database& database) { return owner_of(database, token, services_.clock.timestamp()); });
  return sign_in(session, owner, std::string(token));
}

SignedIn Accounts::sign_in_newcomer(Session& session, const store::PlayerRecord& record,
                                    const std::string& token) {
  const PlayerPtr player = services_.roster.obtain(record.id, record.name);
  const std::lock_guard acting(player->requests);
  player->is_account = record.is_account();
  player->unseen_result = MatchId{};
  lobby_.arrive(player, session.link, token);
  session.player = player;
  return {record.name, token, !record.is_account()};
}

SignedIn Accounts::sign_in(Session& session, const store::PlayerRecord& record, const std::string& token) {
  const PlayerPtr player = services_.roster.obtain(record.id, record.name);
  const std::lock_guard acting(player->requests);
  // Read again now that no other connection can log out, change the password or delete the account.
  Belongings known;
  for (bool current = false; !current;) {
    const unsigned version = player->circle_version();
    known = services_.store.read([&](store::Database& database) {
      return belongings_of(database, owner_of(database, token, services_.clock.timestamp()));
    });
    current = player->load_circle(std::move(known.circle), version);
  }
  player->rename(known.record.name);
  player->is_account = known.record.is_account();
  MatchId unknown = Player::unknown;
  const bool first_since_loaded =
      player->unseen_result.compare_exchange_strong(unknown, known.record.unseen_match);
  post_visit(services_, player, token);

  std::optional<Ticket> at = lobby_.arrive(player, session.link, token);
  session.player = player;
  // A restart puts players back even at a match that they are out of, and may have moved on from.
  const bool may_have_moved_on = first_since_loaded && at && !lobby_.seat_of(*player);
  if (!at || may_have_moved_on) {
    if (auto elsewhere = find_way_back(player, known.solo)) at = std::move(elsewhere);
  }
  lobby_.repeat_invitations(*player);
  if (known.unsigned_score) player->tell(known.unsigned_score->match, *known.unsigned_score);

  SignedIn signed_in{known.record.name, token, !known.record.is_account()};
  if (at && at->stage != Stage::over) signed_in.seat = at;
  if (at && at->stage == Stage::over && player->unseen_result == at->match) signed_in.last = at;
  return signed_in;
}

// To a result that they missed, or else to their unfinished solo.
std::optional<Ticket> Accounts::find_way_back(const PlayerPtr& player, std::optional<MatchId> solo) {
  for (const MatchId match : {player->unseen_result.load(), solo.value_or(MatchId{})}) {
    if (match == MatchId{}) continue;
    try {
      return lobby_.return_to(player, match);
    } catch (const std::exception&) {
      // A match that was pruned, or cannot be read, must not keep its player from signing in.
    }
  }
  return std::nullopt;
}

void Accounts::sign_out(const PlayerPtr& player, const std::function<bool()>& saw_all) {
  post_visit(services_, player, player->token());
  // A match that ends after this look is still news to them.
  const bool had_result = player->unseen_result != MatchId{};
  lobby_.depart(player);
  if (had_result && saw_all()) services_.note_result_seen(player);
}

void Accounts::log_out(Session& session) {
  {
    const Acting player(session);
    services_.store.write([&](store::Database& database) { store::revoke_token(database, player->token()); });
  }
  disconnect(session, [] { return true; });
}

void Accounts::disconnect(Session& session, const std::function<bool()>& all_arrived) {
  const PlayerPtr player = std::exchange(session.player, nullptr);
  session.gave_password = false;
  if (!player) return;
  const std::lock_guard acting(player->requests);
  // A connection that was replaced has no say any more.
  if (player->link() == session.link) sign_out(player, all_arrived);
}

bool Accounts::expel(PlayerId id, Dismissal why) {
  const PlayerPtr player = services_.roster.find(id);
  if (!player) return false;
  const std::lock_guard acting(player->requests);
  const auto link = player->link();
  if (!link) return false;
  link->dismiss(why);
  sign_out(player, [] { return false; });
  return true;
}

}  // namespace naval::hall
