#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>
#include <vector>

#include "naval/store/database.hpp"

namespace naval::store {

using Migrations = std::span<const std::string_view>;

// The files in sql/. A database's version is the number of these that it has had.
Migrations migrations();

// The version of the database at `path`, 0 if there is none or it is empty. It changes nothing, and throws a
// one-line reason for a file that is damaged, another program's, or from a newer version.
int inspect(const std::filesystem::path& path, Migrations known = migrations());

// Inspects, opens for writing, and migrates, after saving a copy beside it. It makes a database only where
// there is no trace of one. Hold the folder's lock.
Database open_for_writing(const std::filesystem::path& path, Migrations known = migrations());

// In one transaction, and with no copy.
void migrate(Database& database, Migrations known = migrations());

// Runs `load` as one transaction with a large cache, for filling a database that no server is using.
void load_in_bulk(Database& database, const std::function<void()>& load);

// A consistent and synced copy, which takes the place of `target` only once it is whole.
void copy_database(Database& database, const std::filesystem::path& target);

// An unused name beside a database for a copy of it, as in naval.db.rescued-2026-12-25T044100Z.
std::filesystem::path dated_name(const std::filesystem::path& database, std::string_view why, Timestamp now);
inline constexpr std::string_view rescued = "rescued";

// What servers saved when they lost this database, oldest first.
std::vector<std::filesystem::path> rescued_copies(const std::filesystem::path& database);

// For a database that is missing: throws what to do, if there is a trace of it.
void refuse_lost_database(const std::filesystem::path& path);

// By the first bytes of a database file. A backup is not.
inline constexpr int header_bytes = 20;
bool is_in_wal_mode(std::string_view header);

}  // namespace naval::store
