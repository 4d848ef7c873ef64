#pragma once

#include "naval/arena/table.hpp"
#include "naval/store/store.hpp"

namespace naval::arena {

// A data folder, in which games are kept as ended matches that count for nothing.
class Archive {
 public:
  // Throws if it cannot be written to, so make it before the games are played.
  explicit Archive(const DataFolder& folder) : lock_(folder), store_(folder) {}

  // Returns its number there.
  MatchId keep(const Table& table);

 private:
  FolderLock lock_;
  store::Store store_;
};

}  // namespace naval::arena
