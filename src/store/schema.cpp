#include "naval/store/schema.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include <map>
#include <vector>

#include "naval/base/files.hpp"
#include "naval/base/log.hpp"
#include "naval/base/names.hpp"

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

void migrate(Database& database, const std::filesystem::path& path, int version, Migrations known) {
  if (version > 0) {
    const std::string backup = fmt::format("{}.before-version-{}", path.string(), version + 1);
    copy_database(database, backup);
    log::info("migrating the database", {{"from", version}, {"to", known.size()}, {"backup", backup}});
  }
  database.run("BEGIN IMMEDIATE");
  run_migrations(database, known.subspan(version));
  database.run_script(
      fmt::format("PRAGMA application_id = {}; PRAGMA user_version = {}", application_id, known.size()));
  database.run("COMMIT");
}

}  // namespace

Migrations migrations() {
  static const std::vector<std::string_view> all{
#include "migrations.inc"
  };
  return all;
}

int inspect(const std::filesystem::path& path, Migrations known) {
  if (!std::filesystem::exists(path)) return 0;
  try {
    const bool has_log = std::filesystem::exists(path.string() + "-wal");
    Database database(path, has_log ? Database::Access::read : Database::Access::read_at_rest);
    return checked_version(database, known);
  } catch (const Error& failure) {
    const bool damaged = failure.code == SQLITE_CORRUPT || failure.code == SQLITE_NOTADB;
    throw std::runtime_error(
        fmt::format("{} {}: {}", path.string(), damaged ? "is damaged" : "cannot be read", failure.what()));
  } catch (const std::runtime_error& failure) {
    throw std::runtime_error(fmt::format("{} {}", path.string(), failure.what()));
  }
}

Database open_for_writing(const std::filesystem::path& path, Migrations known) {
  const int version = inspect(path, known);
  // SQLite gives the WAL the permissions of the database.
  if (!std::filesystem::exists(path)) make_private_file(path);
  if (::access(path.c_str(), W_OK) != 0) throw_errno("cannot write " + path.string());
  try {
    Database database(path, Database::Access::write);
    // With no rollback journal, a kill while a new file turns to WAL cannot leave a hot one behind.
    if (version == 0) database.run_script("PRAGMA journal_mode = MEMORY");
    database.run_script("PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    // A batch writes about one page for every five running matches. They should fit the cache, and a longer
    // WAL lets one checkpoint do for many batches.
    database.run_script(
        "PRAGMA cache_size = -4000; PRAGMA wal_autocheckpoint = 3000; PRAGMA journal_size_limit = 16777216");
    if (version > 0) sync_log(database);
    if (version < std::ssize(known)) migrate(database, path, version, known);
    if (version == 0) sync_path(std::filesystem::absolute(path).parent_path());
    return database;
  } catch (const Error& failure) {
    throw std::runtime_error(fmt::format("cannot write {}: {}", path.string(), failure.what()));
  }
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

}  // namespace naval::store
