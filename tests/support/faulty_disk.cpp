#include "support/faulty_disk.hpp"

#include <sqlite3.h>

#include <csignal>
#include <map>

#include "naval/base/mutex.hpp"

namespace naval::test {
namespace {

struct DiskState {
  Mutex mutex;
  Condition changed;
  int operations_left GUARDED_BY(mutex) = -1;
  bool fatal GUARDED_BY(mutex) = false;
  int faults GUARDED_BY(mutex) = 0;
  bool stalled GUARDED_BY(mutex) = false;
  bool commit_waiting GUARDED_BY(mutex) = false;
} disk;

// The real methods with two of them replaced. SQLite sees only the first member.
struct Methods {
  sqlite3_io_methods replaced;
  const sqlite3_io_methods* real;
};

const sqlite3_io_methods& real_methods(sqlite3_file* file) {
  return *reinterpret_cast<const Methods*>(file->pMethods)->real;
}

bool disk_fails() {
  const Lock lock(disk.mutex);
  if (disk.operations_left == 0 && disk.fatal) std::raise(SIGKILL);
  if (disk.operations_left == 0) return ++disk.faults > 0;
  if (disk.operations_left > 0) --disk.operations_left;
  return false;
}

int faulty_write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  return disk_fails() ? SQLITE_FULL : real_methods(file).xWrite(file, bytes, count, offset);
}

int faulty_sync(sqlite3_file* file, int flags) {
  {
    const Lock lock(disk.mutex);
    while (disk.stalled) {
      disk.commit_waiting = true;
      disk.changed.notify_all();
      disk.changed.wait(disk.mutex);
    }
    disk.commit_waiting = false;
  }
  return disk_fails() ? SQLITE_IOERR_FSYNC : real_methods(file).xSync(file, flags);
}

sqlite3_vfs* real_vfs = nullptr;

int faulty_open(sqlite3_vfs* /*vfs*/, const char* name, sqlite3_file* file, int flags, int* flags_out) {
  const int result = real_vfs->xOpen(real_vfs, name, file, flags, flags_out);
  if (file->pMethods == nullptr) return result;
  static std::map<const sqlite3_io_methods*, Methods> known;
  const Lock lock(disk.mutex);
  const auto [entry, is_new] = known.try_emplace(file->pMethods, Methods{*file->pMethods, file->pMethods});
  if (is_new) {
    entry->second.replaced.xWrite = faulty_write;
    entry->second.replaced.xSync = faulty_sync;
  }
  file->pMethods = &entry->second.replaced;
  return result;
}

}  // namespace

void install_faulty_disk() {
  if (real_vfs != nullptr) return;
  real_vfs = sqlite3_vfs_find(nullptr);
  static sqlite3_vfs faulty = *real_vfs;
  faulty.zName = "faulty";
  faulty.xOpen = faulty_open;
  sqlite3_vfs_register(&faulty, 1);
}

void fail_disk_after(int operations) {
  const Lock lock(disk.mutex);
  disk.operations_left = operations;
}

void die_after(int operations) {
  const Lock lock(disk.mutex);
  disk.operations_left = operations;
  disk.fatal = true;
}

int disk_faults() {
  const Lock lock(disk.mutex);
  return disk.faults;
}

void stall_disk(bool stalled) {
  const Lock lock(disk.mutex);
  disk.stalled = stalled;
  disk.changed.notify_all();
}

void wait_for_stalled_commit() {
  const Lock lock(disk.mutex);
  while (!disk.commit_waiting) disk.changed.wait(disk.mutex);
}

}  // namespace naval::test
