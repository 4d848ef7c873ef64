#include "naval/hall/sign_ins.hpp"

#include "naval/base/log.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/adoption.hpp"

namespace naval::hall {
namespace {

constexpr int most_tokens = 100;

// All that the store knows of somebody who signs in.
struct Belongings {
  store::PlayerRecord record;
  Player::Circle circle;
  std::optional<MatchId> solo;
  std::vector<MatchId> missed;
  std::optional<store::NewHighScore> unsigned_score;
  std::vector<store::Act> untold;
  bool moderator = false;
  std::optional<store::Act> mute;
};

store::PlayerRecord owner_of(store::Database& database, std::string_view token, Timestamp now) {
  auto owner = store::find_token_owner(database, token, now);
  if (!owner) throw Refusal(Reason::bad_token);
  require_not_banned(database, *owner, now);
  return std::move(*owner);
}

Belongings belongings_of(store::Database& database, store::PlayerRecord record, Timestamp now) {
  Belongings found{.solo = store::unfinished_solo(database, record.id),
                   .missed = store::slow_matches_missed(database, record.id),
                   .untold = store::untold_acts(database, record.id),
                   .moderator = store::is_moderator(database, record.id),
                   .mute = store::mute_on(database, record.id, now)};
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

SignedIn SignIns::log_in(Session& session, std::string_view name, std::string_view password) {
  const PlayerPtr present = session.player;
  const bool own_name = present && fold(name) == fold(present->name());
  if (present && !own_name && (present->is_account || !present->bound_to().empty()))
    throw Refusal(AboutName::signed_in, present->name());
  const store::PlayerRecord account = passwords_.verified(session, name, password);
  auto [moderator, mute] = services_.store.read([&](store::Database& database) {
    const Timestamp now = services_.clock.timestamp();
    require_not_banned(database, account, now);
    return std::pair(store::is_moderator(database, account.id), store::mute_on(database, account.id, now));
  });
  if (own_name) {
    const Asker asker(session);
    session.gave_password = true;
    return {.name = asker->name(),
            .token = session.token(),
            .seat = attendance_.live_seat(*asker.player),
            .due = games_.due(*asker.player),
            .moderator = moderator,
            .mute = std::move(mute)};
  }
  require_room_on(session, services_.roster.find(account.id).get());

  const std::string token = new_token();
  std::vector<MatchId> adoptable;
  services_.store.write([&](store::Database& database) {
    const auto current = store::find_player(database, account.id);
    if (!current || current->password_hash != account.password_hash) throw Refusal(Reason::bad_login);
    store::keep_newest_tokens(database, account.id, most_tokens - 1);
    store::add_token(database, account.id, token, services_.clock.timestamp());
    if (present) adoptable = store::adoptable_matches(database, present->id, account.id);
  });
  disconnect(session, [] { return true; });
  SignedIn signed_in = sign_in(session, account, token);
  session.gave_password = true;
  signed_in.adoptable = static_cast<int>(adoptable.size());
  return signed_in;
}

SignedIn SignIns::resume(Session& session, std::string_view token) {
  if (session.player) throw Refusal(AboutName::signed_in, session.player->name());
  const auto owner = services_.store.read(
      [&](store::Database& database) { return owner_of(database, token, services_.clock.timestamp()); });
  return sign_in(session, owner, std::string(token));
}

SignedIn SignIns::admit_newcomer(Session& session, const store::PlayerRecord& record,
                                 const std::string& token) {
  const Asker asker(session, services_.roster.obtain(record.id, record.name));
  asker->is_account = record.is_account();
  asker->unseen_result = MatchId{};
  connect(asker, token);
  services_.roster.announce_presence(*asker.player);
  return {record.name, token, !record.is_account()};
}

SignedIn SignIns::sign_in(Session& session, const store::PlayerRecord& record, const std::string& token) {
  const Asker asker(session, services_.roster.obtain(record.id, record.name));
  require_room_on(session, asker.player.get());
  const auto woken = attendance_.wake_live_matches(*asker.player);
  // Read again now that no other connection can log out, change the password or delete the account.
  Belongings known;
  for (bool current = false; !current;) {
    const unsigned version = asker->circle_version();
    known = services_.store.read([&](store::Database& database) {
      const Timestamp now = services_.clock.timestamp();
      return belongings_of(database, owner_of(database, token, now), now);
    });
    current = asker->load_circle(std::move(known.circle), version);
  }
  // Their ban's time is up, and housekeeping has not yet come round to it.
  if (known.record.banned) {
    services_.store.write([&](store::Database& database) {
      store::end_lapsed_measures(database, services_.clock.timestamp());
    });
  }
  asker->rename(known.record.name, known.record.nick);
  asker->is_account = known.record.is_account();
  MatchId unknown = Player::unknown;
  const bool first_since_loaded =
      asker->unseen_result.compare_exchange_strong(unknown, known.record.unseen_match);
  post_visit(services_, asker.player, token);
  SignedIn signed_in{known.record.name,        token, !known.record.is_account(), {}, {}, known.record.nick,
                     games_.due(*asker.player)};

  signed_in.moderator = known.moderator;
  signed_in.mute = std::move(known.mute);
  if (!asker->connected()) signed_in.ended = std::move(known.missed);
  const Player::Sessions replaced = connect(asker, token);
  std::optional<Whereabouts> at;
  if (session.shared) {
    at = attendance_.live_seat(*asker.player);
    if (!at && asker->unseen_result != MatchId{})
      at = attendance_.whereabouts(asker->unseen_result, asker->id);
    services_.roster.announce_presence(*asker.player);
  } else {
    // A restart gives players back even the seats that they are out of.
    at = attendance_.arrive(asker, known.solo, first_since_loaded);
  }
  // Only now, so that nobody misses the player in between.
  for (const SessionPtr& old : replaced) attendance_.depart(*old, *asker.player);
  invitations_.repeat(asker);
  tell_of(*asker.player, known.untold);
  if (known.unsigned_score)
    session.deliver({known.unsigned_score->match, std::nullopt, News{{*known.unsigned_score}}});

  if (at && at->stage != Stage::over) signed_in.seat = at;
  if (at && at->stage == Stage::over && asker->unseen_result == at->match) signed_in.last = at;
  return signed_in;
}

void SignIns::accompany(Session& present, Session& successor) {
  const Asker asker(present);
  successor.shared = present.shared;
  successor.player = asker.player;
  successor.set_token(present.token());
  asker->connect(successor.shared_from_this());
}

void SignIns::require_room_on(const Session& session, const Player* player) {
  if (session.shared && player != nullptr &&
      std::ranges::count_if(player->sessions(), &Session::shared) >= Session::most_shared)
    throw Refusal(Reason::too_many_devices);
}

// Returns the connections that this one replaces.
Player::Sessions SignIns::connect(const Asker& asker, const std::string& token) {
  Player::Sessions replaced;
  for (const SessionPtr& old : asker->sessions()) {
    if (!old->shared && !asker.session.shared) replaced.push_back(old);
  }
  asker.session.player = asker.player;
  asker.session.set_token(token);
  asker->connect(asker.session.shared_from_this());
  for (const SessionPtr& old : replaced) {
    asker->disconnect(*old);
    old->link->dismiss(Dismissal::replaced);
  }
  return replaced;
}

void SignIns::sign_out(Session& session, const PlayerPtr& player, const std::function<bool()>& saw_all) {
  post_visit(services_, player, session.token());
  // A match that ends after this look is still news to them.
  const bool had_result = player->unseen_result != MatchId{};
  player->disconnect(session);
  attendance_.depart(session, *player);
  if (had_result && saw_all()) services_.note_result_seen(player);
}

void SignIns::log_out(Session& session) {
  {
    const Asker asker(session);
    const std::string token = session.token();
    services_.store.write([&](store::Database& database) { store::revoke_token(database, token); });
    dismiss(asker.player, Dismissal::signed_out,
            [&](const Session& other) { return &other != &session && other.token() == token; });
  }
  disconnect(session, [] { return true; });
}

void SignIns::disconnect(Session& session, const std::function<bool()>& all_arrived) {
  const PlayerPtr player = std::exchange(session.player, nullptr);
  session.gave_password = false;
  if (!player) return;
  const std::lock_guard alone(player->requests);
  // A connection that was replaced has no say any more.
  if (player->has(session)) sign_out(session, player, all_arrived);
}

void SignIns::dismiss(const PlayerPtr& player, Dismissal why,
                      const std::function<bool(const Session&)>& chosen) {
  for (const SessionPtr& session : player->sessions()) {
    if (!chosen(*session)) continue;
    session->link->dismiss(why);
    sign_out(*session, player, [] { return false; });
  }
}

void SignIns::tell_of(const Player& player, const std::vector<store::Act>& acts) {
  if (acts.empty() || std::ranges::none_of(player.sessions(), &Session::can_return)) return;
  for (const store::Act& act : acts)
    player.tell({}, Measured{std::make_shared<const store::Act>(act), services_.settings.contact});
  log::attempt("a player will be told of a measure again", [&] {
    services_.store.write(
        [&](store::Database& database) { store::note_acts_told(database, player.id, acts.back().id); });
  });
}

bool SignIns::expel(PlayerId id, Dismissal why) {
  const PlayerPtr player = services_.roster.find(id);
  if (!player) return false;
  const std::lock_guard alone(player->requests);
  const bool was_connected = player->connected();
  dismiss(player, why, [](const Session&) { return true; });
  return was_connected;
}

}  // namespace naval::hall
