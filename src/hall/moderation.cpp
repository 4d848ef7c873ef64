#include "naval/hall/moderation.hpp"

#include "naval/base/log.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/store/erasure.hpp"

namespace naval::hall {

store::PlayerReport Moderation::report(const Asker& asker, std::string_view name, std::string_view typed) {
  const std::string reason = store::tidy_reason(typed);
  services_.count_message(*asker.player);
  if (services_.settings.limit_messages) reports_.take(asker.session.origin.queue());
  const auto evidence = services_.read_in_turn(asker.session.origin, [&](store::Database& database) {
    return store::evidence_of(database, asker->id, store::require_player(database, name).id);
  });
  store::PlayerReport report;
  std::vector<PlayerId> readers;
  services_.store.write([&](store::Database& database) {
    const PlayerId player = store::require_player(database, name).id;
    if (player == asker->id) throw Refusal(Reason::oneself);
    const auto id =
        store::add_report(database, asker->id, player, reason, evidence, services_.clock.timestamp());
    if (store::open_reports_by(database, asker->id) > most_open_reports)
      throw Refusal(Reason::too_many_reports);
    report = store::require_report(database, {}, id);
    if (!store::is_moderator(database, player)) readers = store::moderators(database);
  });
  log::info("a player was reported", {{"report", report.id}});
  for (const PlayerId id : readers) {
    if (const PlayerPtr moderator = services_.roster.find(id)) moderator->tell({}, Reported{report.id});
  }
  return report;
}

store::Outcome Moderation::carry_out(const store::Order& order) {
  using Kind = store::Order::Kind;
  if (order.kind == Kind::erase) return erase(order);
  // The operator may give a reserved name, and the store has the words for one that is bad.
  if (order.kind == Kind::rename && order.by != PlayerId{}) {
    if (const auto fault = check_name(nfc(order.new_name))) throw Refusal(BadName{*fault});
    require_unreserved(services_.settings, order.new_name);
  }
  store::Outcome outcome;
  services_.store.write([&](store::Database& database) {
    outcome = store::carry_out(database, order, services_.clock.timestamp());
  });
  if (order.kind == Kind::rename || order.kind == Kind::mark_program) programs_.reload();
  if (const PlayerPtr player = services_.roster.find(outcome.player))
    log::attempt("a player could not be told of an order", [&] { inform(player, order, outcome.act); });
  if (order.kind == Kind::rename)
    log::attempt("friends could not be told of a new name", [&] { tell_friends_of_new_name(outcome); });
  if (order.kind == Kind::ban) {
    sign_ins_.expel(outcome.player, Dismissal::banned);
    attendance_.unseat_the_banned();
    arbiters_.advance_those_of(outcome.player);
  }
  if (order.kind == Kind::reset_password) sign_ins_.expel(outcome.player, Dismissal::kicked);
  if (order.tournament != TournamentId{}) arbiters_.advance_soon(order.tournament);
  return outcome;
}

void Moderation::inform(const PlayerPtr& player, const store::Order& order, std::int64_t act) {
  using Kind = store::Order::Kind;
  const std::lock_guard alone(player->requests);
  if (order.kind == Kind::rename) {
    const auto record = services_.store.read(
        [&](store::Database& database) { return store::find_player(database, player->id); });
    player->rename(record.value().name, record.value().nick);
    attendance_.announce_name(*player);
  }
  if (order.kind == Kind::reset_password) {
    player->tell({}, Notice{"Your password was reset: sign in with the new one. / "
                            "A sua senha foi redefinida: entre com a nova."});
  }
  auto acts = services_.store.read([&](store::Database& database) {
    auto untold = store::untold_acts(database, player->id);
    // It is not kept to be told later, since the refusal of a sign-in says as much.
    if (const auto ban = store::ban_on(database, player->id, services_.clock.timestamp());
        ban && ban->id == act)
      untold.push_back(*ban);
    return untold;
  });
  sign_ins_.tell_of(*player, acts);
}

void Moderation::tell_friends_of_new_name(const store::Outcome& renamed) {
  const PresenceChanged news{renamed.name, services_.roster.presence_of(renamed.player), renamed.detail};
  for (const store::Acquaintance& other : services_.store.read(
           [&](store::Database& database) { return store::friendships_of(database, renamed.player); })) {
    const PlayerPtr here = services_.roster.find(other.id);
    if (here && other.state == store::Friendship::friends) here->tell({}, news);
  }
}

store::Outcome Moderation::erase(const store::Order& order) {
  const auto record = services_.store.read(
      [&](store::Database& database) { return store::require_erasable(database, order.subject); });
  store::Outcome outcome;
  const PlayerPtr player = services_.roster.obtain(record.id, record.name);
  {
    const std::lock_guard alone(player->requests);
    accounts_.remove(player, nullptr, [&](store::Database& database) {
      outcome = store::carry_out(database, order, services_.clock.timestamp());
      return outcome.name;
    });
  }
  programs_.reload();
  return outcome;
}

}  // namespace naval::hall
