#pragma once

#include <filesystem>
#include <functional>
#include <span>
#include <string_view>

#include "naval/store/database.hpp"

namespace naval::store {

using Migrations = std::span<const std::string_view>;

// The files in sql/. A database's version is the number of these that it has had.
Migrations migrations();

// The version of the database at `path`, 0 if there is none yet. It changes nothing, and throws a one-line
// reason for a file that is damaged, another program's, or from a newer version.
int inspect(const std::filesystem::path& path, Migrations known = migrations());

// Inspects, opens for writing, and migrates, after saving a copy beside it. Hold the folder's lock.
Database open_for_writing(const std::filesystem::path& path, Migrations known = migrations());

// Runs `load` as one transaction with a large cache, for filling a database that no server is using.
void load_in_bulk(Database& database, const std::function<void()>& load);

// A consistent and synced copy, which takes the place of `target` only once it is whole.
void copy_database(Database& database, const std::filesystem::path& target);

}  // namespace naval::store
