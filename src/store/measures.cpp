#include "measures.hpp"

#include "naval/base/names.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/acts.hpp"
#include "naval/store/objection.hpp"
#include "naval/store/player_reports.hpp"
#include "naval/store/programs.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::store {
namespace {

// A guest's name is a number, so it is what they have called themselves that changes.
Outcome rename_by_order(Database& database, const PlayerRecord& player, std::string_view typed,
                        Timestamp now) {
  const std::string name = trim_spaces(nfc(typed));
  if (const auto fault = check_name(name)) throw std::runtime_error(std::string(wording(*fault).english));
  if (name == player.name || is_name_taken(database, name, now, player.id) ||
      looks_taken(database, name, now, player.id))
    throw Objection(Objection::name_taken, name);
  if (player.is_account()) {
    rename_account(database, player, name, now);
    return {.name = name, .player = player.id, .detail = player.name};
  }
  set_nick(database, player.id, name);
  database.run("UPDATE scores SET signature = ? WHERE player_id = ? AND signature IS NOT NULL", name,
               player.id);
  return {.name = player.name, .player = player.id, .detail = player.nick};
}

void reset_standings(Database& database, const PlayerRecord& player) {
  if (database.run("DELETE FROM standings WHERE player_id = ?", player.id) == 0)
    throw Objection(Objection::no_standing, player.name);
  database.run("UPDATE seats SET counted = 0, annulled = 1 WHERE player_id = ? AND counted", player.id);
}

}  // namespace

Outcome change_player(Database& database, const Order& order, Timestamp now) {
  using enum Order::Kind;
  const PlayerRecord player = require_player(database, order.subject);
  if (order.by != PlayerId{} && is_moderator(database, player.id))
    throw Objection(Objection::is_a_moderator, player.name);
  switch (order.kind) {
    case ban:
      set_banned(database, player.id, now);
      [[fallthrough]];
    case mute:
      end_measure(database, player.id, to_text(order.kind));  // this one takes its place
      break;
    case unban:
      if (!player.banned) throw Objection(Objection::not_banned, player.name);
      set_banned(database, player.id, std::nullopt);
      end_measure(database, player.id, to_text(ban));
      break;
    case unmute:
      if (!end_measure(database, player.id, to_text(mute)))
        throw Objection(Objection::not_muted, player.name);
      break;
    case rename:
      return rename_by_order(database, player, order.new_name, now);
    case reset_standing:
      reset_standings(database, player);
      break;
    case reset_password:
      if (!player.is_account()) throw std::runtime_error(player.name + " is a guest, and has no password");
      set_password(database, player.id, order.password_hash, "");
      break;
    case mark_program:
      if (!player.is_account())
        throw std::runtime_error(player.name + " is a guest, and only an account can be a program");
      store::mark_program(database, player.id);
      break;
    case promote:
      if (!player.is_account()) throw std::runtime_error(player.name + " is a guest, and cannot moderate");
      if (database.run("INSERT OR IGNORE INTO moderators VALUES (?)", player.id) == 0)
        throw Objection(Objection::is_a_moderator, player.name);
      break;
    case demote:
      if (database.run("DELETE FROM moderators WHERE player_id = ?", player.id) == 0)
        throw Objection(Objection::not_a_moderator, player.name);
      break;
    default:
      throw std::logic_error("that order names no player");
  }
  return {player.name, player.id};
}

Outcome remove_score(Database& database, MatchId match, Timestamp now) {
  Outcome outcome{.detail = std::to_string(number(match))};
  if (Rows row = database.query(R"(
          SELECT coalesce(signature, name), player_id FROM scores JOIN players ON players.id = player_id
          WHERE match_id = ?)",
                                match);
      row.next()) {
    outcome.name = row.text(0);
    outcome.player = row.id<PlayerId>(1);
  } else {
    throw Objection(Objection::no_score, outcome.detail);
  }
  database.run("DELETE FROM scores WHERE match_id = ?", match);
  database.run("INSERT OR REPLACE INTO removed_scores VALUES (?, ?)", match, now);
  return outcome;
}

Outcome cancel_tournament(Database& database, const Order& order, Timestamp now) {
  const std::string id = std::to_string(number(order.tournament));
  const auto record = find_tournament(database, order.tournament);
  if (!record) throw Objection(Objection::no_such_tournament, id);
  if (record->finished()) throw Objection(Objection::tournament_ended, id);
  set_tournament_state(database, record->id, TournamentRecord::State::cancelled, now, "moderator");
  return {.name = record->organiser_name, .player = record->organiser, .detail = id};
}

Outcome dismiss_report(Database& database, const Order& order) {
  const PlayerReport report = require_report(database, order.by, order.report);
  if (!report.outcome.empty()) throw Objection(Objection::report_closed, std::to_string(report.id));
  return {report.name, report.player};
}

}  // namespace naval::store
