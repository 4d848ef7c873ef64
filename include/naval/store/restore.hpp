// Putting a backup in the database's place.
#pragma once

#include <filesystem>
#include <optional>
#include <string>
#include <utility>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/base/data_folder.hpp"

namespace naval::store {

// Whoever has played on since a backup may have seen the ships in it.
enum class Played { maybe_since, not_since };

struct Restored {
  std::optional<std::filesystem::path> replaced;  // where the database that was there is kept
  std::vector<std::string> undone;  // its orders and deletions that the backup lacks, as phrases
  bool undone_is_whole = false;     // all of them could be read
  std::vector<std::pair<std::filesystem::path, std::filesystem::path>>
      retired;  // rescued copies' old and new names
  int matches_uncounted = 0;
  int rooms_dealt = 0;
};

// Verify the file first, and hold the folder's lock.
Restored restore_backup(const DataFolder& folder, const std::filesystem::path& file, Played played,
                        Timestamp now);

}  // namespace naval::store
