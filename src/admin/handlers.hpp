// What each command does. A fault throws one line that names its cause.
#pragma once

#include "naval/admin/commands.hpp"

namespace naval::admin {

inline constexpr int top_rows = 20;

// lists.cpp
void list_players(const Request& request);
void list_friends(const Request& request);
void list_matches(const Request& request);
void list_top(const Request& request);
void list_high_scores(const Request& request);
void list_bans(const Request& request);
void list_visitors(const Request& request);
void run_sql(const Request& request);
void export_scores(const Request& request);
void export_high_scores(const Request& request);
void export_standings(const Request& request);
void export_matches(const Request& request);
void export_players(const Request& request);

// summaries.cpp
void show_status(const Request& request);
void show_player(const Request& request);

// match_page.cpp
void show_match(const Request& request);

// tournaments.cpp
void list_tournaments(const Request& request);
void show_tournament(const Request& request);
void export_tournament(const Request& request);
void export_pairings(const Request& request);

// orders.cpp
void kick(const Request& request);
void announce(const Request& request);
void ban(const Request& request);
void unban(const Request& request);
void abort_match(const Request& request);
void reset_password(const Request& request);
void remove_score(const Request& request);
void mark_program(const Request& request);
void prune(const Request& request);

// club.cpp
void list_reports(const Request& request);
void list_log(const Request& request);
void list_moderators(const Request& request);
void promote(const Request& request);
void demote(const Request& request);
void mute(const Request& request);
void unmute(const Request& request);
void rename_player(const Request& request);
void reset_standing(const Request& request);
void dismiss_report(const Request& request);
void cancel_tournament(const Request& request);
void erase_player(const Request& request);
void export_player(const Request& request);

// import.cpp
void import_players(const Request& request);

// upkeep.cpp
void back_up(const Request& request);
void restore(const Request& request);
void check(const Request& request);

}  // namespace naval::admin
