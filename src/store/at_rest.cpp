#include "naval/store/at_rest.hpp"

#include <fmt/core.h>
#include <sqlite3.h>
#include <unistd.h>

#include "naval/store/audit.hpp"
#include "naval/store/schema.hpp"

namespace naval::store {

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

}  // namespace naval::store
