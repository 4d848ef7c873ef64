#include "survival/volatile_disk.hpp"

#include <sqlite3.h>

#include <filesystem>
#include <fstream>

#include "naval/base/files.hpp"

namespace naval::test {
namespace {

constexpr std::size_t sector_bytes = 512;

VolatileDisk* the_disk = nullptr;
sqlite3_vfs* system_vfs = nullptr;
sqlite3_vfs volatile_vfs;

// Lies behind the system's own part of a file.
struct Trailer {
  sqlite3_io_methods methods;
  const sqlite3_io_methods* real;
  const char* path;
};

Trailer& trailer_of(sqlite3_file* file) {
  return *reinterpret_cast<Trailer*>(reinterpret_cast<char*>(file) + system_vfs->szOsFile);
}

int volatile_write(sqlite3_file* file, const void* bytes, int count, sqlite3_int64 offset) {
  const Trailer& trailer = trailer_of(file);
  const bool powered = the_disk->change(
      trailer.path, {static_cast<std::size_t>(offset), std::string(static_cast<const char*>(bytes), count)});
  return powered ? trailer.real->xWrite(file, bytes, count, offset) : SQLITE_IOERR_WRITE;
}

int volatile_truncate(sqlite3_file* file, sqlite3_int64 size) {
  const Trailer& trailer = trailer_of(file);
  const bool powered = the_disk->change(trailer.path, {static_cast<std::size_t>(size), {}});
  return powered ? trailer.real->xTruncate(file, size) : SQLITE_IOERR_TRUNCATE;
}

int volatile_sync(sqlite3_file* file, int /*flags*/) {
  return the_disk->sync(trailer_of(file).path) ? SQLITE_OK : SQLITE_IOERR_FSYNC;
}

int volatile_delete(sqlite3_vfs* /*vfs*/, const char* path, int sync_folder) {
  return the_disk->remove(path) ? system_vfs->xDelete(system_vfs, path, sync_folder) : SQLITE_IOERR_DELETE;
}

int volatile_open(sqlite3_vfs* /*vfs*/, const char* path, sqlite3_file* file, int flags, int* flags_out) {
  if (path != nullptr) the_disk->opened(path);
  const int result = system_vfs->xOpen(system_vfs, path, file, flags, flags_out);
  if (path == nullptr || file->pMethods == nullptr) return result;
  Trailer& trailer = trailer_of(file) = {*file->pMethods, file->pMethods, path};
  trailer.methods.xWrite = volatile_write;
  trailer.methods.xTruncate = volatile_truncate;
  trailer.methods.xSync = volatile_sync;
  file->pMethods = &trailer.methods;
  return result;
}

void apply_change(std::string& contents, const VolatileDisk::Change& change) {
  if (change.bytes.empty()) return contents.resize(change.offset);
  contents.resize(std::max(contents.size(), change.offset + change.bytes.size()));
  contents.replace(change.offset, change.bytes.size(), change.bytes);
}

void tear(std::string& contents, const VolatileDisk::Change& change, Random& random) {
  for (std::size_t done = 0; done < change.bytes.size();) {
    const std::size_t size = sector_bytes - (change.offset + done) % sector_bytes;
    if (random.below(2) == 0) apply_change(contents, {change.offset + done, change.bytes.substr(done, size)});
    done += size;
  }
}

}  // namespace

VolatileDisk::VolatileDisk() {
  the_disk = this;
  system_vfs = sqlite3_vfs_find(nullptr);
  volatile_vfs = *system_vfs;
  volatile_vfs.zName = "volatile";
  volatile_vfs.szOsFile += sizeof(Trailer);
  volatile_vfs.xOpen = volatile_open;
  volatile_vfs.xDelete = volatile_delete;
  sqlite3_vfs_register(&volatile_vfs, 1);
}

VolatileDisk::~VolatileDisk() {
  sqlite3_vfs_unregister(&volatile_vfs);
  sqlite3_vfs_register(system_vfs, 1);
}

void VolatileDisk::cut_power_after(int operations, int of_database_file) {
  const Lock lock(mutex_);
  operations_left_ = operations;
  database_operations_left_ = of_database_file;
}

bool VolatileDisk::has_power() const {
  const Lock lock(mutex_);
  return has_power_;
}

void VolatileDisk::restore_power(Random& random, int kept_in_four) {
  carry_on();
  const Lock lock(mutex_);
  for (auto& [path, file] : files_) {
    for (const Change& change : file.unsynced) {
      if (random.below(4) < kept_in_four) {
        apply_change(file.synced, change);
      } else if (kept_in_four > 0 && random.below(2) == 0) {
        tear(file.synced, change, random);
      }
    }
    std::ofstream(path, std::ios::binary) << file.synced;
    std::filesystem::remove(path + "-shm");
  }
  files_.clear();
}

void VolatileDisk::carry_on() {
  const Lock lock(mutex_);
  operations_left_ = database_operations_left_ = -1;
  has_power_ = true;
}

void VolatileDisk::opened(const std::string& path) {
  const Lock lock(mutex_);
  if (!files_.contains(path)) files_[path].synced = read_file(path).value_or("");
}

bool VolatileDisk::change(const std::string& path, Change change) {
  const Lock lock(mutex_);
  if (!spend_operation(path)) return false;
  files_[path].unsynced.push_back(std::move(change));
  return true;
}

bool VolatileDisk::sync(const std::string& path) {
  const Lock lock(mutex_);
  if (!spend_operation(path)) return false;
  File& file = files_[path];
  for (const Change& change : std::exchange(file.unsynced, {})) apply_change(file.synced, change);
  return true;
}

bool VolatileDisk::remove(const std::string& path) {
  const Lock lock(mutex_);
  if (!spend_operation(path)) return false;
  files_.erase(path);
  return true;
}

bool VolatileDisk::spend_operation(const std::string& path) {
  if (operations_left_-- == 0) has_power_ = false;
  if (path.ends_with(".db") && database_operations_left_-- == 0) has_power_ = false;
  return has_power_;
}

}  // namespace naval::test
