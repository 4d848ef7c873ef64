#include "naval/store/at_rest.hpp"

#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "naval/store/audit.hpp"
#include "naval/store/high_score_file.hpp"
#include "naval/store/reports.hpp"
#include "naval/store/rooms.hpp"
#include "naval/store/schema.hpp"

namespace naval::store {
namespace {

// The database stays in its place until another is renamed over it, so a crash never leaves the folder
// without.
void keep_database_as(const std::string& database, const std::string& kept) {
  try {
    Database(database, Database::Access::write).run("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (const Error&) {
    // It is damaged, which may be why it is being replaced. Its WAL is kept beside it.
  }
  std::error_code no_links;
  std::filesystem::create_hard_link(database, kept, no_links);
  if (no_links) std::filesystem::copy_file(database, kept);
  sync_path(kept);
  if (std::filesystem::exists(database + "-wal")) std::filesystem::rename(database + "-wal", kept + "-wal");
}

void renumber_room(Database& database, MatchId room) {
  const MatchId fresh{number(highest_match_number(database)) + 1};
  set_highest_match_number(database, fresh);
  for (const char* update :
       {"UPDATE rooms SET id = ? WHERE id = ?", "UPDATE room_seats SET room_id = ? WHERE room_id = ?",
        "UPDATE invitations SET room_id = ? WHERE room_id = ?",
        "UPDATE chat SET match_id = ? WHERE match_id = ?",
        "UPDATE watchers SET match_id = ? WHERE match_id = ?"}) {
    database.run(update, fresh, room);
  }
}

// Players keep each match's hash by its number, and would take another match of that number for foul play.
// So a room that has started since the backup gets another.
void skip_used_match_numbers(const std::string& restored, const std::string& replaced) {
  constexpr std::int64_t skipped_if_unknown = 100'000;
  Database database(restored, Database::Access::write);
  const std::int64_t backed_up = number(highest_match_number(database));
  std::vector<MatchId> started = stores_rooms(database) ? stored_rooms(database) : std::vector<MatchId>();
  std::int64_t used = 0;
  try {
    Database old = open_for_reading(replaced);
    used = number(highest_match_number(old));
    std::erase_if(started,
                  [&](MatchId room) { return !old.integer("SELECT 1 FROM matches WHERE id = ?", room); });
  } catch (const Error&) {
    used = backed_up + skipped_if_unknown;
    started.clear();
  }
  database.run_script("BEGIN; PRAGMA defer_foreign_keys = ON");
  set_highest_match_number(database, MatchId{std::max(backed_up, used)});
  for (const MatchId room : started) renumber_room(database, room);
  database.run("COMMIT");
}

}  // namespace

Database open_for_reading(const std::filesystem::path& path) {
  const auto open = [&](Database::Access access) {
    Database database(path, access);
    // A server that is starting or stopping has the file to itself for a moment.
    sqlite3_busy_timeout(database.handle(), 10'000);
    database.run("PRAGMA user_version");  // opens the WAL
    return database;
  };
  try {
    return open(Database::Access::read);
  } catch (const Error& failure) {
    if (failure.is_damage() || failure.code == SQLITE_BUSY) throw;
  }
  // The first to open a database makes its WAL and the index of that, which a full or read-only disk refuses.
  // Where no WAL can be made, nobody is writing.
  return open(std::filesystem::exists(path.string() + "-wal") ? Database::Access::read_in_memory
                                                              : Database::Access::read_at_rest);
}

void verify_backup(const std::filesystem::path& file) {
  if (::access(file.c_str(), R_OK) != 0) throw_errno("cannot read " + file.string());
  if (inspect(file) == 0) throw std::runtime_error(file.string() + " is empty, and no backup of Naval");
  Database database = open_for_reading(file);
  audit_file(database, [&](const std::string& fault) {
    throw std::runtime_error(fmt::format("{} is damaged: {}", file.string(), fault));
  });
}

std::optional<std::filesystem::path> restore_backup(const DataFolder& folder,
                                                    const std::filesystem::path& file, Timestamp now) {
  const std::string database = folder.database();
  const std::string draft = database + ".restoring";
  {
    Database source = open_for_reading(file);
    copy_database(source, draft);
  }
  skip_used_match_numbers(draft, database);
  std::optional<std::filesystem::path> kept;
  if (std::filesystem::exists(database))
    keep_database_as(database, kept.emplace(dated_name(database, "replaced", now)));
  // SQLite would apply another database's WAL to this one.
  for (const char* suffix : {"-wal", "-shm"}) std::filesystem::remove(database + suffix);
  sync_path(folder.path);
  std::filesystem::rename(draft, database);
  sync_path(folder.path);
  Database restored = open_for_writing(database);
  HighScoreFile(folder.high_scores(), restored).follow();
  return kept;
}

}  // namespace naval::store
