#include "naval/store/erasure.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <array>

#include "naval/base/mentions.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/objection.hpp"

namespace naval::store {
namespace {

// Wherever one person can write of another.
constexpr auto free_text = std::to_array<std::pair<std::string_view, std::string_view>>({
    {"acts", "detail"},
    {"acts", "reason"},
    {"chat", "text"},
    {"entrants", "label"},
    {"players", "nick"},
    {"refused_lines", "cause"},
    {"refused_lines", "line"},
    {"report_lines", "text"},
    {"reports", "reason"},
    {"scores", "signature"},
    {"tournaments", "title"},
});

// ?1 is the player. Deleting the account has seen to the rest.
constexpr auto erasures = std::to_array<const char*>({
    "DELETE FROM held_names WHERE player_id = ?1",
    "DELETE FROM reports WHERE player_id = ?1 OR reporter_id = ?1",
    "DELETE FROM report_lines WHERE player_id = ?1",
    "UPDATE acts SET reason = '', detail = iif(act = 'rename', '', detail) WHERE player_id = ?1",
    "UPDATE acts SET reason = '' WHERE moderator_id = ?1",
    "UPDATE tournaments SET title = '#' || id WHERE organiser_id = ?1",
    "UPDATE players SET banned_at = NULL WHERE id = ?1",
});

// A nickname of a letter or two is more likely to be somebody else's word.
std::vector<std::string> names_of(Database& database, PlayerId player) {
  std::vector<std::string> names;
  for (Rows rows = database.query(R"(
           SELECT name FROM players WHERE id = ?1
           UNION SELECT name_key FROM held_names WHERE player_id = ?1
           UNION SELECT detail FROM acts WHERE player_id = ?1 AND act = 'rename' AND length(detail) > 1
           UNION SELECT nick FROM players WHERE id = ?1 AND length(nick) > 2
           UNION SELECT signature FROM scores WHERE player_id = ?1 AND length(signature) > 2)",
                                  player);
       rows.next();) {
    names.push_back(rows.text(0));
  }
  return names;
}

void replace_in_free_text(Database& database, Mentions mentions) {
  const auto without_mentions = [](sqlite3_context* context, int, sqlite3_value** values) {
    try {
      const auto* text = reinterpret_cast<const char*>(sqlite3_value_text(values[0]));
      if (text == nullptr) return;
      const std::string left = static_cast<Mentions*>(sqlite3_user_data(context))->replaced_in(text);
      // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's macro
      sqlite3_result_text64(context, left.data(), left.size(), SQLITE_TRANSIENT, SQLITE_UTF8);
    } catch (const std::exception& failure) {
      sqlite3_result_error(context, failure.what(), -1);
    }
  };
  // It is called only by the statements below, and made anew for the next erasure.
  sqlite3_create_function(database.handle(), "without_mentions", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY,
                          &mentions, without_mentions, nullptr, nullptr);
  for (const auto& [table, column] : free_text) {
    database.run_script(fmt::format(
        "UPDATE {0} SET {1} = without_mentions({1}) WHERE {1} <> without_mentions({1})", table, column));
  }
}

void empty_the_wal(Database& database) {
  constexpr int tries = 4;  // each waits a little for the readers
  for (int tried = 0; tried < tries; ++tried) {
    if (database.integer("PRAGMA wal_checkpoint(TRUNCATE)") == 0) return;
  }
  throw std::runtime_error("another program is reading the database");
}

}  // namespace

PlayerRecord require_erasable(Database& database, std::string_view name) {
  const auto id = database.integer(R"(
      SELECT id FROM players WHERE name_key = ?1
      UNION ALL SELECT player_id FROM held_names WHERE name_key = ?1 AND player_id IS NOT NULL)",
                                   is_utf8(name) ? fold(trim_spaces(name)) : "");
  if (!id) throw Objection(Objection::no_such_player, name);
  return find_player(database, PlayerId{*id}).value();
}

std::string erase_player(Database& database, const PlayerRecord& player, Timestamp now) {
  const std::vector<std::string> names = names_of(database, player.id);
  std::string name_left = delete_account(database, player.id, now);
  // Or the end of the ban would bring them back to the table.
  if (player.banned) {
    database.run("INSERT OR REPLACE INTO removed_scores SELECT match_id, ? FROM scores WHERE player_id = ?",
                 now, player.id);
    database.run("DELETE FROM scores WHERE player_id = ?", player.id);
  }
  for (const char* erasure : erasures) database.run(erasure, player.id);
  replace_in_free_text(database, Mentions(names, name_left));
  database.run("INSERT OR IGNORE INTO counters VALUES ('unwiped', 1)");
  return name_left;
}

bool is_wipe_due(Database& database) {
  return database.integer("SELECT value FROM counters WHERE name = 'unwiped'") == 1;
}

// `secure_delete` would not do: it leaves what was in a page before its rows were moved to another.
void wipe(Database& database) {
  empty_the_wal(database);  // first too, so that no copy is added to a WAL that cannot be emptied
  // The copy that VACUUM works on need not fit in memory.
  database.run_script("PRAGMA temp_store = FILE");
  try {
    database.run_script("VACUUM; PRAGMA temp_store = MEMORY");
  } catch (const Error&) {
    database.run_script("PRAGMA temp_store = MEMORY");
    throw;
  }
  empty_the_wal(database);
  database.run("DELETE FROM counters WHERE name = 'unwiped'");
}

}  // namespace naval::store
