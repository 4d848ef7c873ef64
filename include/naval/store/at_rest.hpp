// A database as a program other than its server uses it.
#pragma once

#include "naval/base/data_folder.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// Throws one line unless the file is a sound database of a version that this Naval knows.
void verify_backup(const std::filesystem::path& file);

// For a database that exists, even on a full disk. It makes no file beside one that is not in WAL mode, as a
// backup is not.
Database open_for_reading(const std::filesystem::path& path);

// Returns what `work` does. If it throws, all that it did is undone.
template <typename Work>
auto in_transaction(Database& database, Work work) {
  database.run("BEGIN");
  try {
    auto result = work();
    database.run("COMMIT");
    return result;
  } catch (...) {
    database.roll_back();
    throw;
  }
}

}  // namespace naval::store
