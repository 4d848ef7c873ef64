// A SQLite VFS that knows what has been synced, so that a test can cut the power.
#pragma once

#include <map>
#include <string>
#include <vector>

#include "naval/base/mutex.hpp"
#include "naval/base/random.hpp"

namespace naval::test {

// While it lives, it lies under every database that this process opens.
class VolatileDisk {
 public:
  // A write, or with no bytes a truncation.
  struct Change {
    std::size_t offset;
    std::string bytes;
  };

  VolatileDisk();
  ~VolatileDisk();
  VolatileDisk(const VolatileDisk&) = delete;

  // The power goes after that many more writes and syncs in all, or of the database file itself, which only
  // a checkpoint writes. From then on they all fail.
  void cut_power_after(int operations, int of_database_file);
  bool has_power() const;

  // Once every database is closed: leaves in each file what was synced. Of the writes that were not, so
  // many in four are kept, and the rest are dropped or torn at their sectors. With 0, all are dropped.
  void restore_power(Random& random, int kept_in_four);
  // Instead of that, as if only the process had died: what was not synced is still there, and still at risk.
  void carry_on();

  // For the VFS. False if there is no power.
  void opened(const std::string& path);
  bool change(const std::string& path, Change change);
  bool sync(const std::string& path);
  bool remove(const std::string& path);

 private:
  struct File {
    std::string synced;
    std::vector<Change> unsynced;
  };

  bool spend_operation(const std::string& path) REQUIRES(mutex_);

  mutable Mutex mutex_;
  std::map<std::string, File> files_ GUARDED_BY(mutex_);
  int operations_left_ GUARDED_BY(mutex_) = -1;
  int database_operations_left_ GUARDED_BY(mutex_) = -1;
  bool has_power_ GUARDED_BY(mutex_) = true;
};

}  // namespace naval::test
