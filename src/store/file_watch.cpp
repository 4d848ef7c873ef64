#include "file_watch.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <sqlite3.h>
#include <sys/stat.h>

#include <system_error>

#include "naval/base/log.hpp"
#include "naval/store/schema.hpp"

namespace naval::store {
namespace {

// How every WAL begins (https://sqlite.org/fileformat.html#wal_file_format).
constexpr std::string_view log_magic = "\x37\x7f\x06";

}  // namespace

FileWatch::File::File(std::string path) : path(std::move(path)), seen(stamp().value_or(Stamp())) {}

std::optional<FileWatch::Stamp> FileWatch::File::stamp() const {
  struct statx file {};
  if (::statx(AT_FDCWD, path.c_str(), 0, STATX_INO | STATX_SIZE | STATX_MTIME, &file) == 0) {
    return Stamp{{file.stx_dev_major, file.stx_dev_minor, file.stx_ino},
                 file.stx_size,
                 {file.stx_mtime.tv_sec, file.stx_mtime.tv_nsec}};
  }
  if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
  throw Error(SQLITE_IOERR, fmt::format("cannot reach {}: {}", path, std::generic_category().message(errno)));
}

bool FileWatch::File::in_place() const {
  const auto now = stamp();
  return now && now->identity == seen.identity;
}

FileWatch::Stamp FileWatch::File::stamp_in_place() const {
  const auto now = stamp();
  if (!now) throw Error(SQLITE_CORRUPT, path + " was deleted or moved");
  if (now->identity != seen.identity) throw Error(SQLITE_CORRUPT, path + " was replaced");
  return *now;
}

FileWatch::FileWatch(DataFolder folder, Database& database)
    : folder_(std::move(folder)),
      database_(database),
      main_(folder_.database()),
      log_(sqlite3_filename_wal(sqlite3_db_filename(database.handle(), "main"))),
      log_size_limit_(*database.integer("PRAGMA journal_size_limit")) {}

void FileWatch::look() {
  Stamp main = main_.stamp_in_place();
  Stamp log = log_.stamp_in_place();
  bool meddled = main != main_.seen || log != log_.seen;
  if (std::exchange(own_writes_, false) && meddled) {
    // A file that is emptied just before a write regains its size, but not its header.
    meddled = main.size < main_.seen.size || log.size < std::min(log_.seen.size, log_size_limit_) ||
              (main != main_.seen && !is_in_wal_mode(first_bytes(SQLITE_FCNTL_FILE_POINTER))) ||
              (log.size > 0 && !first_bytes(SQLITE_FCNTL_JOURNAL_POINTER).starts_with(log_magic));
  }
  if (meddled) {
    // It may have been harmless, as `touch` and another program's checkpoint are.
    require_sound();
    empty_log();
    log::warn("another program changed the database's files, which are still sound");
    main = main_.stamp_in_place();
    log = log_.stamp_in_place();
  }
  main_.seen = main;
  log_.seen = log;
}

// By SQLite's own descriptor, since closing another would drop its locks. What cannot be read is zeros.
std::string FileWatch::first_bytes(int which_file) const {
  sqlite3_file* file = nullptr;
  sqlite3_file_control(database_.handle(), "main", which_file, &file);
  std::string bytes(header_bytes, '\0');
  file->pMethods->xRead(file, bytes.data(), header_bytes, 0);
  return bytes;
}

void FileWatch::require_sound() {
  if (!is_in_wal_mode(first_bytes(SQLITE_FCNTL_FILE_POINTER)))
    throw Error(SQLITE_CORRUPT, main_.path + " was emptied or overwritten");
  sqlite3_db_release_memory(database_.handle());  // or it would check its cache
  std::string verdict;
  try {
    if (Rows rows = database_.query("PRAGMA quick_check(1)"); rows.next()) verdict = rows.text(0);
  } catch (const Error& failure) {
    if (failure.code == SQLITE_BUSY) throw;
    verdict = failure.what();
  }
  if (verdict != "ok")
    throw Error(SQLITE_CORRUPT,
                fmt::format("another program damaged {} or its WAL: {}", main_.path, verdict));
}

// Each of a WAL's checksums goes on from the last, so one bad byte would lose every later commit.
void FileWatch::empty_log() {
  if (database_.integer("PRAGMA wal_checkpoint(TRUNCATE)") != 0)
    throw Error(SQLITE_BUSY, "another program changed the WAL, and one is still using it");
}

bool FileWatch::salvage() {
  sqlite3_db_config(database_.handle(), SQLITE_DBCONFIG_NO_CKPT_ON_CLOSE, 1, nullptr);
  return log::attempt("what was stored could not be saved; stopping tries again", [&] {
    if (main_.in_place() && log_.in_place()) return;
    require_sound();
    const bool has_name = main_.in_place();
    const auto file =
        has_name ? folder_.database() : dated_name(folder_.database(), rescued, system_clock().timestamp());
    if (!has_name) copy_database(database_, file);
    // Or the commits in a WAL that is gone would be lost, and one that is left be applied to another file.
    empty_log();
    log::warn(has_name
                  ? "what was stored is saved: restart navald"
                  : "what was stored is saved: stop navald, and give this file to navalctl restore --moving",
              {{"file", file.string()}});
  });
}

}  // namespace naval::store
