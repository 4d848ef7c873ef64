// The commands whose answer is one list.
#include "arguments.hpp"
#include "control_client.hpp"
#include "folder.hpp"
#include "handlers.hpp"
#include "naval/store/friendships.hpp"
#include "naval/store/high_scores.hpp"
#include "naval/store/orders.hpp"
#include "printer.hpp"

namespace naval::admin {
namespace {

struct List {
  List(const Request& request, Printer::Defaults defaults)
      : folder(find_folder(request)),
        database(read_database(folder)),
        filter(filter_from(request, database)),
        printer(request, folder, defaults) {
    printer.mark_programs(database);
  }

  DataFolder folder;
  store::Database database;
  store::Filter filter;
  Printer printer;
};

std::optional<store::Measure> measure_from(const Request& request) {
  if (request.by.empty()) return std::nullopt;
  const std::string by = choice("--by", request.by, {"rating", "wins", "points"});
  return by == "rating" ? store::Measure::rating
                        : (by == "wins" ? store::Measure::wins : store::Measure::points);
}

void print_players(const Request& request, Format format) {
  List list(request, {format});
  list.filter.pattern = request.subject;
  store::report_players(list.database, list.filter, list.printer);
  list.printer.finish();
}

void print_matches(const Request& request, Format format, store::Sequence sequence) {
  List list(request, {format});
  store::report_matches(list.database, list.filter, sequence, list.printer);
  list.printer.finish();
}

void print_high_scores(const Request& request, Format format) {
  if (!request.mode.empty()) choice("for high scores, --mode", request.mode, {game::solo.name});
  List list(request, {format, true});
  store::report_high_scores(list.database, list.filter,
                            request.all ? store::Filter().limit : store::high_scores_shown, list.printer);
  list.printer.finish();
}

}  // namespace

void list_players(const Request& request) {
  print_players(request, Format::table);
}
void export_players(const Request& request) {
  print_players(request, Format::csv);
}
void list_matches(const Request& request) {
  print_matches(request, Format::table, store::Sequence::newest_first);
}
void export_matches(const Request& request) {
  print_matches(request, Format::csv, store::Sequence::oldest_first);
}
void list_high_scores(const Request& request) {
  print_high_scores(request, Format::table);
}
void export_high_scores(const Request& request) {
  print_high_scores(request, Format::csv);
}

void export_scores(const Request& request) {
  if (!request.state.empty()) choice("for scores, --state", request.state, {"finished"});
  List list(request, {Format::csv});
  store::report_scores(list.database, list.filter, list.printer);
  list.printer.finish();
}

void export_standings(const Request& request) {
  List list(request, {Format::csv});
  store::report_standings(list.database, list.filter, measure_from(request), list.printer);
  list.printer.finish();
}

void list_top(const Request& request) {
  const game::Rules& mode = mode_from("MODE", request.subject);
  if (mode.is_custom) throw std::runtime_error("custom rules have no ranking");
  if (mode.solitary() && !request.by.empty())
    throw std::runtime_error("solo is ranked by shots alone, so it takes no --by");
  List list(request, {Format::table, mode.solitary()});
  list.filter.mode = &mode;
  if (request.limit.empty()) list.filter.limit = top_rows;
  if (mode.solitary()) {
    const bool all_time = Period{list.filter.since, list.filter.before}.is_all_time();
    store::report_high_scores(list.database, list.filter,
                              all_time ? list.filter.limit : store::Filter().limit, list.printer);
  } else {
    store::report_standings(list.database, list.filter, measure_from(request), list.printer);
  }
  list.printer.finish();
}

void list_friends(const Request& request) {
  List list(request, {});
  const PlayerId player = store::require_player(list.database, request.subject).id;
  list.printer.begin({"name", "state"});
  for (const auto& other : store::friendships_of(list.database, player))
    list.printer.add({other.name, std::string(to_text(other.state))});
  for (const auto& other : store::blocks_of(list.database, player)) list.printer.add({other.name, "blocked"});
  list.printer.finish();
}

void list_bans(const Request& request) {
  List list(request, {});
  store::report_bans(list.database, list.printer);
  list.printer.finish();
}

void list_visitors(const Request& request) {
  const DataFolder folder = find_folder(request);
  ControlClient server = ControlClient::require(folder);
  Printer printer(request, folder, {});
  printer.begin({"name", "kind", "address", "presence", "match"});
  for (const Fields& visitor : server.visitors()) {
    const auto text = [&](std::string_view key) { return std::string(visitor.text(key)); };
    printer.add({text("name"), text("kind"), text("address"), text("presence"),
                 store::number_if_any(visitor.integer("match"))});
  }
  printer.finish();
}

void run_sql(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder, Schema::any);
  Printer printer(request, folder, {});
  // The statement is open until its last row, and must not wait on a pager meanwhile: the WAL would grow.
  printer.output().hold_up_to(std::size_t{15} << 20);
  store::run_own_query(std::move(database), request.subject, printer);
  printer.finish();
}

}  // namespace naval::admin
