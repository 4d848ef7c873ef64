// What one player reports of another, with the chat that they saw.
#pragma once

#include "naval/store/standings.hpp"

namespace naval::store {

inline constexpr std::chrono::days reports_kept{180};

struct PlayerReport {
  std::int64_t id = 0;
  Timestamp at;
  std::string reporter;  // none for a guest who has been cleared away
  PlayerId player{};
  std::string name;
  std::string reason;
  int lines = 0;
  std::string outcome;  // none while it is open
  std::string nick;     // a guest's, which may be the very offence
};

struct ReportedLine {
  MatchId match{};
  std::string name;
  std::string text;
  Timestamp at;
};

// Of a report or an order, as it is stored. Throws Objection.
std::string tidy_reason(std::string_view typed);

// The lines of chat that the reporter heard, in the last few matches in which they heard the player. A block
// since then makes no difference. It may take long, so it is not for the writer.
std::vector<std::int64_t> evidence_of(Database& database, PlayerId reporter, PlayerId player);
// The same words about the same player add to the report that is open. Returns its number.
std::int64_t add_report(Database& database, PlayerId reporter, PlayerId player, std::string_view reason,
                        const std::vector<std::int64_t>& evidence, Timestamp now);
int open_reports_by(Database& database, PlayerId reporter);
void close_report(Database& database, std::int64_t id, std::string_view outcome);

// The reader of these is a moderator, or none for the operator, who alone reads of moderators.
// Open ones oldest first, and closed ones newest first.
std::vector<PlayerReport> list_reports(Database& database, PlayerId reader, bool open, Page page);
std::int64_t count_open_reports(Database& database, PlayerId reader);
// Throws Objection.
PlayerReport require_report(Database& database, PlayerId reader, std::int64_t id);
// Without those of a match that the reader is yet to finish, which could give a ship away.
std::vector<ReportedLine> lines_of_report(Database& database, PlayerId reader, std::int64_t id);

// True if there may be more than it deleted.
bool clear_old_reports(Database& database, Timestamp now, int most);

}  // namespace naval::store
