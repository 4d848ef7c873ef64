#include "naval/store/schema.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>
#include <fstream>
#include <map>
#include <vector>

#include "naval/base/files.hpp"
#include "naval/base/log.hpp"
#include "naval/base/names.hpp"
#include "naval/store/at_rest.hpp"

namespace naval::store {
namespace {

constexpr std::int64_t application_id = 0x4e41564c;  // "NAVL"

std::map<std::string, std::string> definitions_in(Database& database) {
  std::map<std::string, std::string> definitions;
  for (Rows rows = database.query("SELECT name, sql FROM sqlite_schema"); rows.next();) {
    definitions[rows.text(0)] = rows.text(1);
  }
  return definitions;
}

void call_look_of(sqlite3_context* call, int /*count*/, sqlite3_value** arguments) {
  try {
    const std::string look = look_of(reinterpret_cast<const char*>(sqlite3_value_text(*arguments)));
    // NOLINTNEXTLINE(performance-no-int-to-ptr): SQLite's macro
    sqlite3_result_text(call, look.c_str(), -1, SQLITE_TRANSIENT);
  } catch (const std::exception& failure) {
    sqlite3_result_error(call, failure.what(), -1);
  }
}

void run_migrations(Database& database, Migrations due) {
  sqlite3_create_function(database.handle(), "look_of", 1, SQLITE_UTF8 | SQLITE_DIRECTONLY, nullptr,
                          call_look_of, nullptr, nullptr);
  for (const auto migration : due) database.run_script(std::string(migration));
}

int checked_version(Database& database, Migrations known) {
  const auto found = definitions_in(database);
  const auto owner = database.integer("PRAGMA application_id");
  const auto version = database.integer("PRAGMA user_version").value_or(0);
  if (owner == 0 && version == 0 && found.empty()) return 0;
  if (owner != application_id) throw std::runtime_error("belongs to another program");
  if (version > std::ssize(known)) {
    throw std::runtime_error(fmt::format(
        "comes from a newer Naval: its schema is version {}, and this one knows {}", version, known.size()));
  }
  if (version < 1) throw std::runtime_error("is damaged: it has no schema version");

  // An operator may add indexes and views of their own, so only what the migrations made is compared.
  Database model({}, Database::Access::memory);
  run_migrations(model, known.first(version));
  for (const auto& [name, definition] : definitions_in(model)) {
    const auto same_name = found.find(name);
    if (same_name == found.end()) throw std::runtime_error("is damaged: its schema lacks " + name);
    if (same_name->second != definition)
      throw std::runtime_error("is damaged: its schema has an altered " + name);
  }
  return static_cast<int>(version);
}

void make_private_file(const std::filesystem::path& path) {
  if (!Descriptor(::open(path.c_str(), O_WRONLY | O_CREAT | O_EXCL | O_CLOEXEC, 0600))) {
    throw_errno("cannot make " + path.string());
  }
}

// A process that was killed may have left a whole commit in the WAL, unsynced. It counts from now on, so it
// must be on disk before anyone is told of it.
void sync_log(Database& database) {
  database.run("PRAGMA user_version");  // opens the WAL
  sqlite3_file* log = nullptr;
  sqlite3_file_control(database.handle(), "main", SQLITE_FCNTL_JOURNAL_POINTER, &log);
  if (log == nullptr || log->pMethods == nullptr) return;
  if (log->pMethods->xSync(log, SQLITE_SYNC_NORMAL) != SQLITE_OK) {
    throw Error(SQLITE_IOERR, "its WAL cannot be synced");
  }
}

// It gets its name only once it is whole, so an empty database is always one that has lost its contents.
void make_database(const std::filesystem::path& path, Migrations known) {
  refuse_lost_database(path);
  Database fresh({}, Database::Access::memory);
  migrate(fresh, known);
  copy_database(fresh, path);
}

// As when a backup is copied over a database by hand. SQLite would mix the two.
void refuse_foreign_log(const std::filesystem::path& path) {
  std::error_code none;
  if (std::filesystem::file_size(path.string() + "-wal", none) == 0 || none) return;
  std::string header(header_bytes, '\0');
  std::ifstream(path, std::ios::binary).read(header.data(), header_bytes);
  if (is_in_wal_mode(header)) return;
  throw std::runtime_error(fmt::format(
      "{} was emptied or replaced, and does not belong with its WAL: use navalctl restore", path.string()));
}

}  // namespace

Migrations migrations() {
  static const std::vector<std::string_view> all{
#include "migrations.inc"
  };
  return all;
}

int inspect(const std::filesystem::path& path, Migrations known) {
  // SQLite would delete the WAL of an empty file.
  if (!std::filesystem::exists(path) || std::filesystem::is_empty(path)) return 0;
  try {
    const bool has_log = std::filesystem::exists(path.string() + "-wal");
    Database database = has_log ? open_for_reading(path) : Database(path, Database::Access::read_at_rest);
    return checked_version(database, known);
  } catch (const Error& failure) {
    throw std::runtime_error(fmt::format(
        "{} {}: {}", path.string(), failure.is_damage() ? "is damaged" : "cannot be read", failure.what()));
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(fmt::format("{} {}", path.string(), failure.what()));
  }
}

Database open_for_writing(const std::filesystem::path& path, Migrations known) {
  try {
    const bool is_new = !std::filesystem::exists(path);
    is_new ? make_database(path, known) : refuse_foreign_log(path);
    const int version = is_new ? static_cast<int>(known.size()) : inspect(path, known);
    if (version == 0) {
      throw std::runtime_error(path.string() +
                               " is empty: use navalctl restore, or delete it to begin afresh");
    }
    if (::access(path.c_str(), W_OK) != 0) throw_errno("cannot write " + path.string());
    Database database(path, Database::Access::write);
    // With no rollback journal, a kill while a new file turns to WAL cannot leave a hot one behind.
    if (is_new) database.run_script("PRAGMA journal_mode = MEMORY");
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // A batch writes about one page for every five running matches. They should fit the cache, and a longer
    // WAL lets one checkpoint do for many batches.
    database.run_script(
        "PRAGMA cache_size = -4000; PRAGMA wal_autocheckpoint = 3000; PRAGMA journal_size_limit = 16777216");
    sync_log(database);
    if (version < std::ssize(known)) {
      const std::string backup = fmt::format("{}.before-version-{}", path.string(), version + 1);
      copy_database(database, backup);
      log::info("migrating the database", {{"from", version}, {"to", known.size()}, {"backup", backup}});
      migrate(database, known);
    }
    return database;
  } catch (const Error& failure) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", path.string(), failure.what()));
  }
}

void migrate(Database& database, Migrations known) {
  database.run("BEGIN IMMEDIATE");
  run_migrations(database, known.subspan(*database.integer("PRAGMA user_version")));
  database.run_script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, known.size()));
  database.run("COMMIT");
}

void load_in_bulk(Database& database, const std::function<void()>& load) {
  database.run_script("PRAGMA cache_size = -1000000; BEGIN IMMEDIATE");
  load();
  database.run("COMMIT");
}

void copy_database(Database& database, const std::filesystem::path& target) {
  const std::filesystem::path draft = std::filesystem::absolute(target).string() + ".partial";
  std::filesystem::remove(draft);
  make_private_file(draft);
  try {
    database.run("VACUUM INTO ?", draft.string());
    sync_path(draft);  // VACUUM INTO does not
    std::filesystem::rename(draft, target);
  } catch (...) {
    ::unlink(draft.c_str());
    ::unlink((draft.string() + "-journal").c_str());  // SQLite leaves it after a disk error
    throw;
  }
  sync_path(draft.parent_path());
}

std::filesystem::path dated_name(const std::filesystem::path& database, std::string_view why, Timestamp now) {
  std::string time = iso_time(now);
  std::erase(time, ':');
  const std::string usual = fmt::format("{}.{}-{}", database.string(), why, time);
  std::string name = usual;
  for (int again = 2; std::filesystem::exists(name); ++again) name = fmt::format("{}-{}", usual, again);
  return name;
}

std::vector<std::filesystem::path> rescued_copies(const std::filesystem::path& database) {
  const std::string prefix = fmt::format("{}.{}-", database.filename().string(), rescued);
  std::vector<std::filesystem::path> copies;
  for (const auto& entry :
       std::filesystem::directory_iterator(std::filesystem::absolute(database).parent_path())) {
    const std::string name = entry.path().filename();
    // Not one that is still being written, nor the WAL of one that somebody has opened.
    if (name.starts_with(prefix) &&
        name.find_first_not_of("0123456789-TZ", prefix.size()) == std::string::npos)
      copies.push_back(entry.path());
  }
  std::ranges::sort(copies);
  return copies;
}

void refuse_lost_database(const std::filesystem::path& path) {
  if (const auto copies = rescued_copies(path); !copies.empty()) {
    throw std::runtime_error(
        fmt::format("{} is missing, but was saved as {}: give that to navalctl restore --moving, or delete "
                    "it to begin afresh",
                    path.string(), copies.back().string()));
  }
  if (std::filesystem::exists(path.string() + "-wal")) {
    throw std::runtime_error(fmt::format(
        "{0} is missing: put it back, use navalctl restore, or delete {0}-wal too to begin afresh",
        path.string()));
  }
}

// https://sqlite.org/fileformat.html#file_format_version_numbers
bool is_in_wal_mode(std::string_view header) {
  return header.starts_with("SQLite format 3") && header.substr(18, 2) == "\2\2";
}

}  // namespace naval::store
