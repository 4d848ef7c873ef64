#include "naval/admin/commands.hpp"

#include <fmt/core.h>

#include <csignal>

#include "handlers.hpp"
#include "naval/base/unicode.hpp"
#include "output.hpp"

namespace naval::admin {
namespace {

using Options = std::vector<Option>;

Option argument(const char* name, const char* help, bool required = true) {
  return {.name = name, .help = help, .text = &Request::subject, .required = required};
}

Options with_output(Options options, const std::string& formats = "table (the default), csv, json or jsonl") {
  options.insert(options.end(),
                 {{"--format", "FORMAT", formats, &Request::format},
                  {"-o,--output", "FILE",
                   "Write to this file, which is replaced only once the new one is whole", &Request::output},
                  {"--excel", "", "Begin CSV with a byte-order mark, by which Excel knows UTF-8", nullptr,
                   &Request::excel},
                  {"--delimiter", "CHARACTER",
                   "Between CSV's fields: a comma unless told, such as ';' or tab", &Request::delimiter},
                  {"--decimal-comma", "", "Write 1,5 for 1.5 in CSV, and ';' between fields unless told",
                   nullptr, &Request::decimal_comma}});
  return options;
}

std::vector<Command> all_commands() {
  const Option mode{"--mode", "MODE", "solo, minefield, melee or duel", &Request::mode};
  const Option player{"--player", "NAME", "Only this player's", &Request::player};
  const Option state{"--state", "STATE", "playing, finished or aborted", &Request::state};
  const Option kind{"--kind", "KIND", "account, program, guest or deleted (all but the last)",
                    &Request::kind};
  const Option period{
      "--period", "PERIOD",
      "Rank by what was won in it: week, month, last-week, last-month, or a month such as 2026-12",
      &Request::period};
  const Option since{"--since", "DATE", "From this day or time on", &Request::since};
  const Option until{"--until", "DATE", "Up to and including this day or time", &Request::until};
  const Option all{"--all", "", "Every finished solo, not just the best five", nullptr, &Request::all};
  const Option by{"--by", "MEASURE", "rating, wins or points (rating where the mode has one, else wins)",
                  &Request::by};
  const Option programs{"--programs", "", "Among programs instead of people", nullptr, &Request::programs};
  const Option address{"--address", "CIDR",
                       "An address, or a range such as 192.0.2.0/24 or 2001:db8:1:2::/64", &Request::address};
  const Option name = argument("NAME", "A player's name, in any letter case");
  const Option id = argument("ID", "A match's number");
  const Option tournament_id = argument("ID", "A tournament's number");
  const Option duration{"--for", "DURATION", "Such as 10m, 12h or 3d; without it, until it is lifted",
                        &Request::duration};
  const Option reason{"--reason", "TEXT", "For the log, and for the player to read", &Request::reason};
  const Option report{"--report", "ID", "The report that this closes", &Request::report};
  const Option yes{"-y,--yes", "", "Do not ask", nullptr, &Request::yes};
  const auto limit = [](int usual) {
    return Option{"--limit", "N", fmt::format("At most this many rows; 0 for all ({})", usual),
                  &Request::limit};
  };
  const std::string dates =
      "A DATE is 2026-12-25 or 2026-12-25T18:30, in UTC unless it ends in an offset such as -03:00.";
  const std::string exported = "csv, json, jsonl or table (the output's extension, else csv)";
  const std::string queries = "Queries";
  const std::string live = "With the server running";
  const std::string orders = "Orders, with or without the server";
  const std::string upkeep = "Upkeep";
  return {
      {"status", queries, "Whether the server runs, and what it holds", show_status, with_output({})},
      {"players", queries, "List players", list_players,
       with_output({argument("PATTERN", "A part of a name, or all of it with * and ?", false), kind, mode,
                    since, until, limit(0)}),
       dates},
      {"player", queries, "One player's standings and latest matches", show_player, with_output({name})},
      {"friends", queries, "A player's friends, requests and blocks", list_friends, with_output({name})},
      {"matches", queries, "List matches, newest first", list_matches,
       with_output({mode, player, state, since, until, limit(0)}), dates},
      {"match", queries, "One match's boards and moves; a running one's ships stay hidden", show_match,
       with_output({id})},
      {"tournaments", queries, "List tournaments: unfinished ones, then the newest", list_tournaments,
       with_output({})},
      {"tournament", queries, "One tournament's table and latest pairings", show_tournament,
       with_output({tournament_id})},
      {"top", queries, "A mode's ranking", list_top,
       with_output({argument("MODE", "solo, minefield, melee or duel"), by, programs, period, since, until,
                    limit(top_rows)}),
       dates},
      {"highscores", queries, "The best solos", list_high_scores,
       with_output({all, programs, player, since, until, limit(0)},
                   "table (the default), csv, json, jsonl or txt"),
       dates},
      {"bans", queries, "List the banned players and addresses", list_bans, with_output({})},
      {"reports", queries, "List the open reports, or read one with its chat", list_reports,
       with_output({argument("ID", "A report's number", false),
                    {"--all", "", "The closed ones too", nullptr, &Request::all}})},
      {"log", queries, "What the operator and the moderators have done, newest first", list_log,
       with_output(
           {player,
            {"--in-force", "", "Only the mutes and bans that have not ended", nullptr, &Request::in_force},
            limit(0)})},
      {"moderators", queries, "List the moderators", list_moderators, with_output({})},
      {"sql", queries, "Run a SELECT of your own", run_sql, with_output({argument("QUERY", "One statement")}),
       "The views results, rankings, solo_scores, moves and daily_matches answer the common questions:\n"
       "  navalctl sql \"SELECT player, sum(points) FROM results GROUP BY player ORDER BY 2 DESC LIMIT 10\""},
      {"export",
       queries,
       "Write scores, highscores, standings, matches, players or a tournament for a spreadsheet or a program",
       nullptr,
       {},
       "For example: navalctl export scores --since 2026-01-01 --excel --output scores.csv",
       {{"scores", "Exports", "A row for each seat of each finished match, oldest first", export_scores,
         with_output({mode, player, state, since, until}, exported), dates},
        {"highscores", "Exports", "The best solos", export_high_scores,
         with_output({all, programs, mode, player, since, until},
                     "csv, json, jsonl, table or txt (the output's extension, else csv)"),
         dates},
        {"standings", "Exports", "A row for each account in each mode, best first", export_standings,
         with_output({mode, player, by, programs, period, since, until}, exported), dates},
        {"matches", "Exports", "A row for each match, oldest first", export_matches,
         with_output({mode, player, state, since, until}, exported), dates},
        {"tournament", "Exports", "A row for each entrant of a tournament, best first", export_tournament,
         with_output({tournament_id}, exported)},
        {"pairings", "Exports", "A row for each pairing of a tournament, by round", export_pairings,
         with_output({tournament_id}, exported)},
        {"player",
         "Exports",
         "All that is kept about one player, as JSON",
         export_player,
         {name,
          {"--format", "FORMAT", "json", &Request::format},
          {"-o,--output", "FILE", "Write to this file", &Request::output}}},
        {"players", "Exports", "A row for each player, oldest first", export_players,
         with_output({kind, mode, player, since, until}, exported), dates}}},
      {"who", live, "List the connections of those who are signed in", list_visitors, with_output({})},
      {"kick", live, "End a player's connections", kick, {name}},
      {"announce",
       live,
       "Tell everyone who is signed in",
       announce,
       {argument("TEXT", "At most 300 characters")}},
      {"ban",
       orders,
       "Shut out a player, or an address",
       ban,
       {argument("NAME", "A player's name", false), address, duration, reason, report}},
      {"unban", orders, "Lift a ban", unban, {argument("NAME", "A player's name", false), address, reason}},
      {"mute", orders, "Keep a player from chatting", mute, {name, duration, reason, report}},
      {"unmute", orders, "Lift a mute", unmute, {name, reason}},
      {"rename",
       orders,
       "Change an account's name, or a guest's nickname and signatures",
       rename_player,
       {argument("OLD", "A player's name"),
        {"NEW", "", "The name to give them", &Request::new_name, nullptr, true},
        reason,
        report}},
      {"reset-standing",
       orders,
       "Clear a player's ratings, wins and points",
       reset_standing,
       {name, reason, report}},
      {"dismiss",
       orders,
       "Close a report without a measure",
       dismiss_report,
       {argument("ID", "A report's number"), reason}},
      {"cancel-tournament",
       orders,
       "Cancel anybody's tournament",
       cancel_tournament,
       {tournament_id, reason, report}},
      {"promote", orders, "Make an account a moderator", promote, {name}},
      {"demote", orders, "Make a moderator a member again", demote, {name}},
      {"erase",
       orders,
       "Delete a player, and wipe their name and words from the database",
       erase_player,
       {name, yes}},
      {"abort", orders, "Close a room, or end a match, which then counts for nothing", abort_match, {id}},
      {"reset-password",
       orders,
       "Give an account a new password, print it, and sign the account out everywhere",
       reset_password,
       {name,
        {"--stdin", "", "Take the password from standard input instead of making one up", nullptr,
         &Request::from_stdin}}},
      {"import",
       orders,
       "Make accounts from a roster",
       nullptr,
       {},
       "For example: navalctl import players class.csv --output passwords.csv",
       {{"players", "Imports",
         "Make an account for each row, or for none, and print the passwords that were made up",
         import_players,
         with_output({argument("FILE", "CSV with a name column, and password and label ones if you like"),
                      {"--tournament", "ID", "Enter them in it, with labels that they cannot change",
                       &Request::tournament},
                      {"--existing", "", "Where a name has an account, use that, and leave its password",
                       nullptr, &Request::existing}})}}},
      {"mark-program",
       orders,
       "Mark an account as a program, for good, with its standings and scores",
       mark_program,
       {name}},
      {"remove-score",
       orders,
       "Take a solo out of the high scores",
       remove_score,
       {argument("MATCH", "The solo's number, as highscores shows it"), reason, report}},
      {"prune",
       orders,
       "Delete old matches and tournaments that hold no account and no high score",
       prune,
       {{"--before", "DATE", "Those that ended before this", &Request::before, nullptr, true}, yes},
       dates},
      {"backup",
       upkeep,
       "Save a consistent copy of the database, even under load",
       back_up,
       {argument("FILE", "Replaced only once the copy is whole")}},
      {"restore",
       upkeep,
       "Put a backup in the database's place, keeping the one that was there",
       restore,
       {argument("FILE", "A backup; it is checked first"),
        {"--moving", "", "Nothing was played since the backup, as when moving to another machine", nullptr,
         &Request::moving}},
       "Players may have seen the ships in a backup since it was made. So without --moving, its matches\n"
       "under way go on but count for nothing, and its rooms are dealt afresh."},
      {"check", upkeep, "Check the file, replay every match, and compare all that follows from them", check},
  };
}

}  // namespace

const std::vector<Command>& commands() {
  static const std::vector<Command> all = all_commands();
  return all;
}

int run(const Command& command, const Request& request) {
  fill_standard_descriptors();
  // Either becomes a failed write.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  try {
    command.run(request);
  } catch (const PipeClosed&) {
    // The reader has had all that it wanted.
  } catch (const std::exception& failure) {
    fmt::print(stderr, "navalctl: {}\n", printable(failure.what()));
    return 1;
  }
  return 0;
}

}  // namespace naval::admin
