#include "naval/hall/desk.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

Seconds Desk::uptime() const {
  return std::chrono::floor<Seconds>(hall_.services.clock.now() - opened_);
}

int Desk::players_online() const {
  return static_cast<int>(hall_.services.roster.connected().size());
}

std::vector<Desk::Census> Desk::census() const {
  std::vector<Census> modes;
  for (const game::Rules& mode : game::modes()) modes.push_back({&mode});
  const auto of = [&](const game::Rules* mode) { return std::ranges::find(modes, mode, &Census::mode); };
  for (const Listing& open : hall_.lobby.open_matches()) ++of(open.mode)->open;
  for (const MatchPtr& match : hall_.table.newest_first())
    of(game::find_mode(match->mode().name))->playing += match->over() ? 0 : 1;
  return modes;
}

std::vector<Desk::Visitor> Desk::visitors(PlayerId after, std::size_t most) const {
  auto players = hall_.services.roster.connected();
  std::ranges::sort(players, {}, [](const PlayerPtr& player) { return player->id; });
  std::vector<Visitor> found;
  for (const PlayerPtr& player : players) {
    const auto link = player->link();
    if (player->id <= after || !link || found.size() == most) continue;
    found.push_back({player->id, player->name(), player->is_account, link->address(),
                     player->presence == Presence::playing, player->match});
  }
  return found;
}

std::vector<std::string> Desk::banned_networks() const {
  return hall_.services.store.read(store::banned_networks);
}

std::string Desk::kick(std::string_view name) {
  const auto player = hall_.services.store.read(
      [&](store::Database& database) { return store::require_player(database, name); });
  if (!hall_.accounts.expel(player.id, Dismissal::kicked))
    throw std::runtime_error(player.name + " is not connected");
  log::info("an operator's order", {{"order", "kick"}, {"subject", player.name}});
  return player.name;
}

int Desk::announce(const std::string& text) {
  const auto players = hall_.services.roster.connected();
  for (const PlayerPtr& player : players) player->tell({}, Notice{text});
  log::info("an operator's order", {{"order", "announce"}, {"text", text}});
  return static_cast<int>(players.size());
}

store::Outcome Desk::carry_out(const store::Order& order) {
  using Kind = store::Order::Kind;
  store::Outcome outcome;
  if (order.kind == Kind::abort) {
    abort(order.match);
  } else {
    hall_.services.store.write([&](store::Database& database) {
      outcome = store::carry_out(database, order, hall_.services.clock.timestamp());
    });
  }
  if (order.kind == Kind::ban) hall_.accounts.expel(outcome.player, Dismissal::banned);
  if (order.kind == Kind::reset_password) {
    if (const PlayerPtr player = hall_.services.roster.find(outcome.player)) {
      player->tell({}, Notice{"Your password was reset: sign in with the new one. / "
                              "A sua senha foi redefinida: entre com a nova."});
    }
    hall_.accounts.expel(outcome.player, Dismissal::kicked);
  }

  if (order.kind == Kind::prune) {
    if (order.match == MatchId{})
      log::info("an operator's order", {{"order", "prune"}, {"before", iso_time(order.before)}});
  } else if (order.subject.empty()) {
    log::info("an operator's order", {{"order", to_text(order.kind)}, {"match", order.match}});
  } else {
    log::info("an operator's order", {{"order", to_text(order.kind)}, {"subject", outcome.name}});
  }
  return outcome;
}

void Desk::abort(MatchId match) {
  try {
    return hall_.lobby.abort(match);
  } catch (const Refusal& refusal) {
    if (const auto* about = get_if<AboutMatch>(&refusal.cause);
        about && about->why == AboutMatch::no_such_match)
      throw std::runtime_error(fmt::format("there is no match {}", number(match)));
  } catch (const game::Refusal&) {
    // It ended in the meantime.
  }
  throw std::runtime_error(fmt::format("match {} has already ended", number(match)));
}

}  // namespace naval::hall
