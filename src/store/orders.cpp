#include "naval/store/orders.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "measures.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/replay.hpp"
#include "naval/store/acts.hpp"
#include "naval/store/chat.hpp"
#include "naval/store/erasure.hpp"
#include "naval/store/objection.hpp"
#include "naval/store/player_reports.hpp"
#include "naval/store/reports.hpp"
#include "naval/store/results.hpp"
#include "naval/store/rooms.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::store {
namespace {

constexpr auto order_names = std::to_array<std::string_view>(
    {"ban", "unban", "ban-address", "unban-address", "reset-password", "remove-score", "abort", "prune",
     "import-players", "mark-program", "mute", "unmute", "rename", "reset-standing", "cancel-tournament",
     "dismiss", "promote", "demote", "erase"});

template <typename... Values>
[[noreturn]] void refuse_order(fmt::format_string<const Values&...> reason, const Values&... values) {
  throw std::runtime_error(fmt::format(reason, values...));
}

void abort_at_rest(Database& database, MatchId id, Timestamp now) {
  if (is_stored_room(database, id)) {
    remove_room(database, id);
    return close_chat(database, id, now);
  }
  const auto match = load_match(database, id);
  if (!match) refuse_order("there is no match {}", number(id));
  const auto state = game::replay(match->terms.rules, match->layout, match->actions).state;
  if (state->over()) refuse_order("match {} has already ended", number(id));
  const auto step = state->after(game::Action::abort());
  Result result{id, match->terms.rules, match->rated};
  for (int seat = 0; seat < state->seats(); ++seat) {
    result.seats.push_back({match->seats[seat].player, step.next->tally(seat), state->is_in(seat)});
  }
  add_action(database, id, static_cast<int>(match->actions.size()) + 1, game::Action::abort(), now);
  add_result(database, result, now);
}

// Those that have ended, and in which no account was paired.
std::vector<TournamentId> prunable_tournaments(Database& database, Timestamp before) {
  return database.ids<TournamentId>(R"(
      SELECT id FROM tournaments WHERE ending IS NOT NULL AND changed_at < ?
        AND NOT EXISTS (SELECT 1 FROM tournament_games WHERE tournament_id = tournaments.id AND NOT ended)
        AND (round = 0 OR NOT EXISTS (SELECT 1 FROM entrants CROSS JOIN players ON players.id = player_id
                                      WHERE tournament_id = tournaments.id AND number IS NOT NULL AND kind = 'account'))
      ORDER BY id)",
                                    before);
}

// Looks at the next few matches, and moves `last` past them, or to none if there were none.
// A tournament's matches stay, unless it is among those that are `going`.
std::vector<MatchId> next_prunable(Database& database, MatchId& last, Timestamp before,
                                   const std::vector<TournamentId>& going = {}) {
  constexpr int matches_at_a_time = 50;
  Rows rows = database.query(R"(
      SELECT id, ended_at < ?2
        AND id NOT IN (SELECT match_id FROM scores ORDER BY shots, id LIMIT ?3)
        AND id NOT IN (SELECT match_id FROM public_scores ORDER BY shots, id LIMIT ?3)
        AND id NOT IN (SELECT match_id FROM program_scores ORDER BY shots, id LIMIT ?3)
        AND NOT EXISTS (SELECT 1 FROM seats CROSS JOIN players ON players.id = player_id
                        WHERE match_id = matches.id AND kind = 'account'),
        (SELECT tournament_id FROM tournament_games WHERE match_id = matches.id)
      FROM matches WHERE id > ?1 ORDER BY id LIMIT ?4)",
                             last, before, high_scores_shown, matches_at_a_time);
  std::vector<MatchId> found;
  for (last = {}; rows.next();) {
    last = rows.id<MatchId>(0);
    const bool held = !rows.is_null(2) && !std::ranges::binary_search(going, rows.id<TournamentId>(2));
    if (rows.integer(1) != 0 && !held) found.push_back(last);
  }
  return found;
}

Outcome prune_some(Database& database, const Order& order) {
  if (order.match == MatchId{}) {
    for (const TournamentId id : prunable_tournaments(database, order.before))
      database.run("DELETE FROM tournaments WHERE id = ?", id);
  }
  Outcome outcome{.pruned_up_to = order.match, .detail = iso_time(order.before)};
  for (const MatchId match : next_prunable(database, outcome.pruned_up_to, order.before)) {
    std::vector<PlayerId> players;
    for (Rows rows = database.query("SELECT player_id FROM seats WHERE match_id = ?", match); rows.next();) {
      players.push_back(rows.id<PlayerId>(0));
    }
    // Its number must not come round again, should it be the highest.
    set_highest_match_number(database, highest_match_number(database));
    outcome.pruned += database.run("DELETE FROM matches WHERE id = ?", match);
    // Guests whose tokens have lapsed were kept only for their matches.
    for (const PlayerId player : players) {
      database.run(R"(
          DELETE FROM players WHERE id = ?1 AND kind = 'guest'
            AND NOT EXISTS (SELECT 1 FROM tokens WHERE player_id = ?1)
            AND NOT EXISTS (SELECT 1 FROM seats WHERE player_id = ?1)
            AND NOT EXISTS (SELECT 1 FROM room_seats WHERE player_id = ?1))",
                   player);
    }
  }
  return outcome;
}

void enter_from_roster(Database& database, TournamentId id, PlayerId player, const Newcomer& newcomer) {
  const auto record = find_tournament(database, id);
  if (!record) refuse_order("nothing was imported: there is no tournament {}", number(id));
  const Admission admission =
      enter_tournament(database, id, {.player = player, .label = newcomer.label, .from_roster = true});
  if (admission == Admission::full) {
    refuse_order("nothing was imported: tournament {} takes at most {} entrants", number(id),
                 tournament::most_entrants(record->terms.format));
  }
  if (admission == Admission::removed)
    refuse_order("nothing was imported: {} was removed from tournament {}", newcomer.name, number(id));
  if (admission != Admission::entered)
    refuse_order("nothing was imported: it is too late to enter tournament {}", number(id));
}

PlayerId account_of(Database& database, const Newcomer& newcomer, Timestamp now) {
  if (newcomer.password_hash.empty()) {
    const PlayerRecord player = require_player(database, newcomer.name);
    if (!player.is_account() || player.banned)
      refuse_order("nothing was imported: {} is banned, or has no account", player.name);
    return player.id;
  }
  if (const auto why = why_name_is_not_free(database, newcomer.name, now))
    refuse_order("nothing was imported: '{}': {}", newcomer.name, *why);
  const PlayerId player = add_guest(database, now).id;
  make_account(database, player, newcomer.name, newcomer.password_hash);
  return player;
}

Outcome import_players(Database& database, const Order& order, Timestamp now) {
  for (const Newcomer& newcomer : order.newcomers) {
    const PlayerId player = account_of(database, newcomer, now);
    if (order.tournament != TournamentId{}) enter_from_roster(database, order.tournament, player, newcomer);
  }
  return {.detail = std::to_string(order.newcomers.size())};
}

Outcome perform_order(Database& database, const Order& order, Timestamp now) {
  switch (order.kind) {
    case Order::Kind::ban_address:
      database.run("INSERT OR IGNORE INTO address_bans VALUES (?, ?)", order.subject, now);
      return {.name = order.subject, .detail = order.subject};
    case Order::Kind::unban_address:
      if (database.run("DELETE FROM address_bans WHERE network = ?", order.subject) == 0)
        refuse_order("there is no ban on exactly {}; navalctl bans lists them", order.subject);
      return {.name = order.subject, .detail = order.subject};
    case Order::Kind::remove_score:
      return remove_score(database, order.match, now);
    case Order::Kind::abort:
      abort_at_rest(database, order.match, now);
      return {.detail = std::to_string(number(order.match))};
    case Order::Kind::prune:
      return prune_some(database, order);
    case Order::Kind::import_players:
      return import_players(database, order, now);
    case Order::Kind::cancel_tournament:
      return cancel_tournament(database, order, now);
    case Order::Kind::dismiss:
      return dismiss_report(database, order);
    case Order::Kind::erase: {
      const PlayerRecord player = require_erasable(database, order.subject);
      return {erase_player(database, player, now), player.id};
    }
    default:
      return change_player(database, order, now);
  }
}

}  // namespace

std::string_view to_text(Order::Kind kind) {
  return order_names.at(static_cast<std::size_t>(kind));
}

std::optional<Order::Kind> parse_order_kind(std::string_view text) {
  const auto* found = std::ranges::find(order_names, text);
  if (found == order_names.end()) return std::nullopt;
  return static_cast<Order::Kind>(found - order_names.begin());
}

std::optional<Seconds> parse_measure_duration(std::string_view text) {
  const auto duration = parse_duration(text);
  return duration > Seconds(0) && duration <= std::chrono::days(3650) ? duration : std::nullopt;
}

Outcome carry_out(Database& database, const Order& order, Timestamp now) {
  using enum Order::Kind;
  const bool by_a_moderator = order.by != PlayerId{};
  if (by_a_moderator && !is_moderator(database, order.by)) throw Objection(Objection::not_a_moderator);
  const std::string reason = tidy_reason(order.reason);
  end_lapsed_measures(database, now);
  Outcome outcome = perform_order(database, order, now);
  // Whose score or tournament it is, is known only now. Throwing undoes the order.
  if (by_a_moderator && is_moderator(database, outcome.player))
    throw Objection(Objection::is_a_moderator, outcome.name);
  if (order.report != 0) {
    if (require_report(database, order.by, order.report).player != outcome.player)
      throw Objection(Objection::no_such_report, std::to_string(order.report));
    close_report(database, order.report, to_text(order.kind));
  }
  if (order.kind == prune && order.match != MatchId{}) return outcome;  // its first part was logged

  const bool lasts = order.kind == mute || order.kind == ban;
  if (lasts && order.duration != Seconds(0)) outcome.until = now + order.duration;
  constexpr std::array to_be_told{mute,         unmute,  rename, reset_standing, cancel_tournament,
                                  remove_score, promote, demote};
  outcome.act = add_act(database, {.at = now,
                                   .kind = std::string(to_text(order.kind)),
                                   .moderator = order.by,
                                   .player = outcome.player,
                                   .detail = outcome.detail,
                                   .reason = reason,
                                   .until = outcome.until,
                                   .report = order.report,
                                   .in_force = lasts,
                                   .untold = std::ranges::count(to_be_told, order.kind) > 0});
  return outcome;
}

PlayerRecord require_player(Database& database, std::string_view name) {
  auto player = is_utf8(name) ? find_player(database, trim_spaces(name)) : std::nullopt;
  if (!player) throw Objection(Objection::no_such_player, name);
  return std::move(*player);
}

std::optional<std::string> why_name_is_not_free(Database& database, std::string_view name, Timestamp now) {
  if (is_name_taken(database, name, now)) return "That name is taken.";
  if (looks_taken(database, name, now)) return "That name looks too much like one that is taken.";
  return std::nullopt;
}

std::vector<std::string> banned_networks(Database& database) {
  std::vector<std::string> networks;
  for (Rows rows = database.query("SELECT network FROM address_bans"); rows.next();)
    networks.push_back(rows.text(0));
  return networks;
}

Prunable count_prunable(Database& database, Timestamp before) {
  const std::vector<TournamentId> tournaments = prunable_tournaments(database, before);
  Prunable count{.tournaments = std::ssize(tournaments)};
  MatchId last{};
  do {
    count.matches += std::ssize(next_prunable(database, last, before, tournaments));
  } while (last != MatchId{});
  return count;
}

}  // namespace naval::store
