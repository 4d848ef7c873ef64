// status and player. A person gets a few small tables; a program gets one row, with columns for each mode.
#include <fmt/core.h>

#include <algorithm>

#include "control_client.hpp"
#include "folder.hpp"
#include "handlers.hpp"
#include "naval/base/text.hpp"
#include "naval/store/friendships.hpp"
#include "naval/store/high_scores.hpp"
#include "naval/store/orders.hpp"
#include "naval/store/reports.hpp"
#include "printer.hpp"

namespace naval::admin {
namespace {

using store::number_if_any;

// Each row begins with its mode.
void print_summary(Printer& printer, Record summary, const std::vector<std::string>& columns,
                   const std::vector<store::Row>& by_mode) {
  if (printer.for_a_person()) {
    printer.record(summary);
    printer.begin(columns);
    for (const store::Row& row : by_mode) printer.add(row);
    return;
  }
  for (const store::Row& row : by_mode) {
    for (std::size_t column = 1; column < row.size(); ++column)
      summary.put(plain_text(row.front()) + '_' + columns[column], row[column]);
  }
  printer.record(summary);
}

std::int64_t database_bytes(const DataFolder& folder) {
  std::error_code none;
  const std::uintmax_t log = std::filesystem::file_size(folder.database().string() + "-wal", none);
  return static_cast<std::int64_t>(std::filesystem::file_size(folder.database()) + (none ? 0 : log));
}

std::string uptime_text(std::int64_t seconds) {
  const std::string days = seconds < 86400 ? "" : amount(seconds / 86400, "day, ", "days, ");
  return fmt::format("{}{}:{:02}:{:02}", days, seconds / 3600 % 24, seconds / 60 % 60, seconds % 60);
}

void print_latest_matches(Printer& printer, store::Database& database, const store::PlayerRecord& player) {
  const auto latest = store::history(database, player.id, player.id, {.limit = 10});
  if (latest.empty()) return;
  printer.begin({"match", "mode", "ended_at", "place", "points", "players"});
  for (const store::PastMatch& match : latest) {
    const auto seat = std::ranges::find(match.players, player.name) - match.players.begin();
    printer.add({number(match.id), match.mode, iso_time(match.at),
                 match.places.empty() ? store::Value("aborted") : number_if_any(match.places.at(seat)),
                 number_if_any(match.points.at(seat)), join(match.players, ", ")});
  }
}

}  // namespace

void show_status(const Request& request) {
  const DataFolder folder = find_folder(request);
  auto server = ControlClient::connect(folder);
  const auto live = server ? server->ask("status") : ControlClient::Answer();
  // First, since the database may then be unreadable too.
  if (live.fields.text("storing") == "no")
    fmt::print(stderr, "navalctl: the server is running, but can store nothing: its log says why\n");
  store::Database database = read_database(folder, Schema::any);
  Printer printer(request, folder, {});
  const auto uptime = live.fields.integer("uptime");

  Record status;
  if (printer.for_a_person()) {
    status.put("server", server ? "running" : "not running");
  } else {
    status.put("running", server.has_value());
  }
  status.put("version", std::string(server ? live.fields.text("version") : NAVAL_VERSION));
  status.put("pid", number_if_any(live.fields.integer("pid")));
  if (printer.for_a_person()) {
    status.put("uptime", uptime ? uptime_text(*uptime) : "");
  } else {
    status.put("uptime_seconds", number_if_any(uptime));
  }
  status.put("connections", number_if_any(live.fields.integer("connections")));
  status.put("online", number_if_any(live.fields.integer("players")));
  status.put("accounts", store::count_accounts(database));
  status.put("data", std::filesystem::absolute(folder.path).string());
  if (printer.for_a_person()) {
    status.put("database",
               fmt::format("{:.1f} MiB", static_cast<double>(database_bytes(folder)) / (1 << 20)));
  } else {
    status.put("database_bytes", database_bytes(folder));
  }
  status.put("schema", number_if_any(store::schema_version(database)));

  std::vector<store::Row> by_mode;
  for (const store::MatchCounts& count : store::count_matches(database)) {
    const std::string_view mode = game::modes()[by_mode.size()].name;
    const auto row =
        std::ranges::find(live.rows, mode, [](const Fields& fields) { return fields.text("mode"); });
    // The server counts its live rooms, stored or not.
    const std::int64_t open =
        row == live.rows.end() ? count.rooms : count.slow_rooms + row->integer("open").value_or(0);
    by_mode.push_back({std::string(mode), open, count.playing, count.finished, count.aborted});
  }
  print_summary(printer, status, {"mode", "open", "playing", "finished", "aborted"}, by_mode);
  printer.finish();
}

void show_player(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  const store::PlayerRecord player = store::require_player(database, request.subject);
  Printer printer(request, folder, {});
  printer.mark_programs(database);
  Record summary;
  store::report_players(database, {.player = player.id}, summary);
  summary.put("friends", std::ssize(store::friend_ids(database, player.id)));
  summary.put("best_solo", number_if_any(store::fewest_shots(database, player.id)));

  const auto standings = store::standings_of(database, player.id);
  std::vector<store::Row> by_mode;
  for (const game::Rules& mode : game::modes()) {
    if (mode.solitary() || mode.is_custom) continue;
    const auto found = std::ranges::find(standings, &mode, &store::Standing::mode);
    const store::Standing standing = found == standings.end() ? store::Standing() : *found;
    by_mode.push_back({std::string(mode.name), number_if_any(standing.rank),
                       standing.rating ? number_if_any(standing.rating->shown()) : store::Value(),
                       number_if_any(standing.wins), number_if_any(standing.played),
                       number_if_any(standing.points)});
  }
  print_summary(printer, summary, {"mode", "rank", "rating", "wins", "played", "points"}, by_mode);
  if (printer.for_a_person()) print_latest_matches(printer, database, player);
  printer.finish();
}

}  // namespace naval::admin
