// Reports, the log, the orders that moderators may give too, and a person's data.
#include <fmt/core.h>
#include <sys/stat.h>

#include <nlohmann/json.hpp>

#include "arguments.hpp"
#include "clerk.hpp"
#include "handlers.hpp"
#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/store/acts.hpp"
#include "naval/store/erasure.hpp"
#include "naval/store/personal_data.hpp"
#include "naval/store/player_reports.hpp"
#include "printer.hpp"

namespace naval::admin {
namespace {

constexpr store::Page all_rows{.limit = std::numeric_limits<int>::max()};

store::Value text_if_any(const std::string& text) {
  return text.empty() ? store::Value() : text;
}

store::Outcome give_order(const Request& request, store::Order order) {
  return Clerk(find_folder(request)).carry_out(with_grounds(request, std::move(order)));
}

// Gives an order about the player that the request names, and says so.
void order_about_player(const Request& request, store::Order::Kind kind,
                        fmt::format_string<const std::string&> done) {
  const store::Outcome outcome = give_order(request, {kind, request.subject});
  say(fmt::format(done, outcome.name));
}

const std::vector<std::string> report_columns{"report", "at",     "from",  "name",
                                              "nick",   "reason", "lines", "outcome"};

store::Row report_row(const store::PlayerReport& report) {
  return {report.id,
          iso_time(report.at),
          text_if_any(report.reporter),
          report.name,
          text_if_any(report.nick),
          report.reason,
          std::int64_t{report.lines},
          text_if_any(report.outcome)};
}

void print_report(store::Database& database, std::int64_t id, Printer& printer) {
  Record summary;
  summary.begin(report_columns);
  summary.add(report_row(store::require_report(database, {}, id)));
  if (printer.for_a_person()) printer.record(summary);
  printer.begin({"match", "at", "name", "text"});
  for (const auto& [match, name, text, at] : store::lines_of_report(database, {}, id))
    printer.add({number(match), iso_time(at), name, text});
}

// Such as those that a migration and a restore leave.
void say_copies_of_database(const DataFolder& folder) {
  const std::string prefix = folder.database().filename().string() + '.';
  for (const auto& entry : std::filesystem::directory_iterator(folder.path)) {
    if (entry.path().filename().string().starts_with(prefix)) say("So may " + entry.path().string());
  }
}

}  // namespace

void list_reports(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  Printer printer(request, folder, {});
  if (!request.subject.empty()) {
    print_report(database, report_from(request.subject), printer);
    return printer.finish();
  }
  printer.begin(report_columns);
  for (const bool open : {true, false}) {
    if (!open && !request.all) break;
    for (const auto& report : store::list_reports(database, {}, open, all_rows))
      printer.add(report_row(report));
  }
  printer.finish();
}

void list_log(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  const store::Filter filter = filter_from(request, database);
  const store::Page page{.limit = static_cast<int>(std::min<std::int64_t>(filter.limit, all_rows.limit))};
  Printer printer(request, folder, {});
  printer.begin({"at", "by", "act", "name", "detail", "reason", "until", "report"});
  for (const store::Act& act : store::list_acts(database, {filter.player, request.in_force}, page)) {
    // No name has brackets.
    printer.add({iso_time(act.at), act.moderator_name.empty() ? "(operator)" : act.moderator_name, act.kind,
                 text_if_any(act.name), text_if_any(act.detail), text_if_any(act.reason),
                 text_if_any(act.until ? iso_time(*act.until) : ""),
                 act.report == 0 ? store::Value() : act.report});
  }
  printer.finish();
}

void list_moderators(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  Printer printer(request, folder, {});
  printer.begin({"name"});
  for (const PlayerId id : store::moderators(database))
    printer.add({store::find_player(database, id).value().name});
  printer.finish();
}

void promote(const Request& request) {
  order_about_player(request, store::Order::Kind::promote, "{} is a moderator.");
}
void demote(const Request& request) {
  order_about_player(request, store::Order::Kind::demote, "{} is no longer a moderator.");
}
void unmute(const Request& request) {
  order_about_player(request, store::Order::Kind::unmute, "{} is no longer muted.");
}
void reset_standing(const Request& request) {
  order_about_player(request, store::Order::Kind::reset_standing, "Reset the standings of {}.");
}

void mute(const Request& request) {
  const store::Outcome outcome = give_order(request, {store::Order::Kind::mute, request.subject});
  say(fmt::format("Muted {}{}.", outcome.name, outcome.until ? " until " + iso_time(*outcome.until) : ""));
}

void rename_player(const Request& request) {
  const store::Outcome outcome = give_order(
      request,
      {.kind = store::Order::Kind::rename, .subject = request.subject, .new_name = request.new_name});
  say(outcome.name.starts_with("guest-")
          ? fmt::format("Replaced the nickname and signatures of {}.", outcome.name)
          : fmt::format("Renamed {} to {}.", outcome.detail, outcome.name));
}

void dismiss_report(const Request& request) {
  const std::int64_t report = report_from(request.subject);
  give_order(request, {.kind = store::Order::Kind::dismiss, .report = report});
  say(fmt::format("Dismissed report {}.", report));
}

void cancel_tournament(const Request& request) {
  const TournamentId id = tournament_from(request.subject);
  give_order(request, {.kind = store::Order::Kind::cancel_tournament, .tournament = id});
  say(fmt::format("Cancelled tournament {}.", number(id)));
}

void erase_player(const Request& request) {
  const DataFolder folder = find_folder(request);
  const std::string name = [&] {
    store::Database database = read_database(folder);
    return store::require_erasable(database, request.subject).name;
  }();
  confirm(request, fmt::format("Erase {} for good?", name));
  Clerk clerk(folder);
  say(fmt::format("Erased {}. Their matches are kept under {}.", name,
                  clerk.carry_out({store::Order::Kind::erase, name}).name));
  try {
    clerk.wipe();
  } catch (const std::exception& failure) {
    throw std::runtime_error(fmt::format(
        "the database's files still hold what was erased ({}); navald will try again", failure.what()));
  }
  say("Backups and logs from before may still name them.");
  say_copies_of_database(folder);
}

void export_player(const Request& request) {
  using Json = nlohmann::ordered_json;
  if (!request.format.empty()) choice("for a player's data, --format", request.format, {"json"});
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  database.run("BEGIN");
  const PlayerId player = store::require_player(database, request.subject).id;
  Json data;
  for (const store::PersonalSection& section : store::personal_sections()) {
    const auto keys = split(section.columns);
    Json& rows = data[std::string(section.table)] = Json::array();
    for (const store::Row& row : section.rows(database, player, 0, SIZE_MAX)) {
      Json& fields = rows.emplace_back(Json::object());
      for (std::size_t column = 0; column < row.size(); ++column) {
        std::visit(Overloaded{[](std::monostate) {},
                              [&](const auto& value) { fields[std::string(keys[column])] = value; }},
                   row[column]);
      }
    }
  }
  database.run("COMMIT");
  ::umask(077);  // a new file is for its owner alone
  Output output(apart_from_the_data(request.output, folder));
  output.write(data.dump(1, ' ', false, Json::error_handler_t::replace) + '\n');
  output.finish();
}

}  // namespace naval::admin
