#include "naval/hall/administration.hpp"

#include <fmt/core.h>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

std::vector<Administration::Visitor> Administration::visitors(PlayerId after, std::size_t most) const {
  std::vector<Visitor> found;
  for (const PlayerPtr& player : hall_.services.roster.connected(after, most)) {
    for (const SessionPtr& session : player->sessions()) {
      found.push_back({player->id, player->name(), player->is_account, session->link->address(),
                       player->presence() == Presence::playing, session->current(), player->is_program});
    }
  }
  return found;
}

std::string Administration::kick(std::string_view name) {
  const auto player = hall_.services.store.read(
      [&](store::Database& database) { return store::require_player(database, name); });
  if (!hall_.sign_ins.expel(player.id, Dismissal::kicked))
    throw std::runtime_error(player.name + " is not connected");
  note({.kind = "kick", .player = player.id});
  log::info("an operator's order", {{"order", "kick"}, {"subject", player.name}});
  return player.name;
}

int Administration::announce(const std::string& text) {
  const auto players = hall_.services.roster.connected();
  for (const PlayerPtr& player : players) player->tell({}, Notice{text});
  log::info("an operator's order", {{"order", "announce"}, {"text", text}});
  return static_cast<int>(players.size());
}

store::Outcome Administration::carry_out(const store::Order& order) {
  using Kind = store::Order::Kind;
  store::Outcome outcome;
  if (order.kind == Kind::abort) {
    abort(order.match);
    note({.kind = "abort", .detail = std::to_string(number(order.match))});
  } else {
    outcome = hall_.moderation.carry_out(order);
  }

  if (order.kind == Kind::prune) {
    if (order.match == MatchId{})
      log::info("an operator's order", {{"order", "prune"}, {"before", iso_time(order.before)}});
  } else if (order.kind == Kind::import_players) {
    log::info("an operator's order", {{"order", to_text(order.kind)}, {"accounts", order.newcomers.size()}});
  } else if (order.match != MatchId{}) {
    log::info("an operator's order", {{"order", to_text(order.kind)}, {"match", order.match}});
  } else {
    log::info("an operator's order", {{"order", to_text(order.kind)}, {"subject", outcome.name}});
  }
  return outcome;
}

// The deed is done, so a disk that fails is no reason to refuse it.
void Administration::note(store::Act act) {
  act.at = hall_.services.clock.timestamp();
  log::attempt("an order could not be logged", [&] {
    hall_.services.store.write([&](store::Database& database) { store::add_act(database, act); });
  });
}

void Administration::abort(MatchId match) {
  try {
    hall_.rooms.visit(
        match, [](Room& room) { room.call_off(); },
        [&] { hall_.matches.wake(match)->perform(game::Action::abort()); });
  } catch (const Refusal&) {
    throw std::runtime_error(fmt::format("there is no match {}", number(match)));
  } catch (const game::Refusal&) {
    throw std::runtime_error(fmt::format("match {} has already ended", number(match)));
  }
}

}  // namespace naval::hall
