#include "naval/store/player_reports.hpp"

#include "naval/base/unicode.hpp"
#include "naval/store/objection.hpp"

namespace naval::store {
namespace {

constexpr int longest_reason = 300;
constexpr int matches_in_a_report = 3;
constexpr int lines_in_a_report = 200;

// ?1 is the reader.
#define NAVAL_READABLE_REPORTS "FROM reports WHERE (?1 = 0 OR player_id NOT IN moderators) "
#define NAVAL_SELECT_REPORTS                                                                          \
  "SELECT id, at, (SELECT name FROM players WHERE id = reporter_id), player_id, (SELECT name FROM "   \
  "players WHERE id = player_id), reason, (SELECT count(*) FROM report_lines WHERE report_id = id), " \
  "outcome, (SELECT nick FROM players WHERE id = player_id) " NAVAL_READABLE_REPORTS

std::vector<PlayerReport> reports_in(Rows rows) {
  std::vector<PlayerReport> reports;
  while (rows.next()) {
    reports.push_back({rows.integer(0), rows.time(1), rows.text(2), rows.id<PlayerId>(3), rows.text(4),
                       rows.text(5), rows.small(6), rows.text(7), rows.text(8)});
  }
  return reports;
}

}  // namespace

std::string tidy_reason(std::string_view typed) {
  if (!is_printable(typed)) throw Objection(Objection::bad_reason);
  std::string reason = trim_spaces(nfc(typed));
  if (count_characters(reason) > longest_reason) throw Objection(Objection::bad_reason);
  return reason;
}

// The player's own lines come first, so that nobody else's flood can push them out.
std::vector<std::int64_t> evidence_of(Database& database, PlayerId reporter, PlayerId player) {
  return database.ids<std::int64_t>(R"(
      WITH heard AS NOT MATERIALIZED (
        SELECT * FROM chat WHERE ?1 NOT IN (SELECT value FROM json_each(kept_from))
          AND (?1 IN (SELECT value FROM json_each(heard_by))
               OR id > (SELECT after_line FROM watchers WHERE match_id = chat.match_id AND player_id = ?1)))
      SELECT id FROM heard
      WHERE match_id IN (SELECT match_id FROM heard WHERE player_id = ?2 GROUP BY match_id ORDER BY max(id) DESC LIMIT ?3)
      ORDER BY player_id = ?2 DESC, id DESC LIMIT ?4)",
                                    reporter, player, matches_in_a_report, lines_in_a_report);
}

std::int64_t add_report(Database& database, PlayerId reporter, PlayerId player, std::string_view reason,
                        const std::vector<std::int64_t>& evidence, Timestamp now) {
  auto id = database.integer(
      "SELECT id FROM reports WHERE reporter_id = ? AND +player_id = ? AND reason = ? AND outcome IS NULL",
      reporter, player, reason);
  if (!id) {
    id = database.integer("INSERT INTO reports VALUES (NULL, ?, ?, ?, ?, NULL) RETURNING id", now, reporter,
                          player, reason);
  }
  auto kept = *database.integer("SELECT count(*) FROM report_lines WHERE report_id = ?", *id);
  for (const std::int64_t line : evidence) {
    if (kept >= lines_in_a_report) break;
    kept += database.run(
        "INSERT OR IGNORE INTO report_lines SELECT ?, id, match_id, player_id, text, at FROM chat WHERE id = "
        "?",
        *id, line);
  }
  return *id;
}

int open_reports_by(Database& database, PlayerId reporter) {
  return static_cast<int>(
      *database.integer("SELECT count(*) FROM reports WHERE reporter_id = ? AND outcome IS NULL", reporter));
}

void close_report(Database& database, std::int64_t id, std::string_view outcome) {
  database.run("UPDATE reports SET outcome = ? WHERE id = ?", outcome, id);
}

std::vector<PlayerReport> list_reports(Database& database, PlayerId reader, bool open, Page page) {
  return reports_in(database.query(NAVAL_SELECT_REPORTS
                                   "AND (outcome IS NULL) = ?2 ORDER BY iif(?2, id, -id) LIMIT ?3 OFFSET ?4",
                                   reader, open, page.limit, page.offset));
}

std::int64_t count_open_reports(Database& database, PlayerId reader) {
  return *database.integer("SELECT count(*) " NAVAL_READABLE_REPORTS "AND outcome IS NULL", reader);
}

PlayerReport require_report(Database& database, PlayerId reader, std::int64_t id) {
  auto found = reports_in(database.query(NAVAL_SELECT_REPORTS "AND id = ?2", reader, id));
  if (found.empty()) throw Objection(Objection::no_such_report, std::to_string(id));
  return std::move(found.front());
}

std::vector<ReportedLine> lines_of_report(Database& database, PlayerId reader, std::int64_t id) {
  std::vector<ReportedLine> lines;
  for (Rows rows = database.query(R"(
           SELECT match_id, name, text, at FROM report_lines CROSS JOIN players ON id = player_id
           WHERE report_id = ?2 AND match_id NOT IN (SELECT match_id FROM seats WHERE player_id = ?1 AND ended_at IS NULL
                                                     UNION ALL SELECT room_id FROM room_seats WHERE player_id = ?1)
           ORDER BY line)",
                                  reader, id);
       rows.next();) {
    lines.push_back({rows.id<MatchId>(0), rows.text(1), rows.text(2), rows.time(3)});
  }
  return lines;
}

bool clear_old_reports(Database& database, Timestamp now, int most) {
  return database.run("DELETE FROM reports WHERE id IN (SELECT id FROM reports WHERE at <= ? LIMIT ?)",
                      now - reports_kept, most) == most;
}

#undef NAVAL_SELECT_REPORTS
#undef NAVAL_READABLE_REPORTS

}  // namespace naval::store
