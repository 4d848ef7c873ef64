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

FileWatch::File::File(std::string path) : path(std::move(path)), seen(stamp(true).value_or(Stamp())) {}

std::optional<FileWatch::Stamp> FileWatch::File::stamp(bool with_time) const {
  struct statx file {};
  if (::statx(AT_FDCWD, path.c_str(), 0, STATX_INO | STATX_SIZE | (with_time ? STATX_MTIME : 0), &file) ==
      0) {
    Stamp stamp{{file.stx_dev_major, file.stx_dev_minor, file.stx_ino}, file.stx_size};
    if (with_time) stamp.written_at.emplace(file.stx_mtime.tv_sec, file.stx_mtime.tv_nsec);
    return stamp;
  }
  if (errno == ENOENT || errno == ENOTDIR) return std::nullopt;
  throw Error(SQLITE_IOERR, fmt::format("cannot reach {}: {}", path, std::generic_category().message(errno)));
}

bool FileWatch::File::in_place() const {
  const auto now = stamp(false);
  return now && now->identity == seen.identity;
}

FileWatch::Stamp FileWatch::File::stamp_in_place(bool with_time) const {
  const auto now = stamp(with_time);
  if (!now) throw Error(SQLITE_CORRUPT, path + " was deleted or moved");
  if (now->identity != seen.identity) throw Error(SQLITE_CORRUPT, path + " was replaced");
  return *now;
}

bool FileWatch::File::differs_from(const Stamp& now) const {
  return now.size != seen.size || (now.written_at && seen.written_at && now.written_at != seen.written_at);
}

FileWatch::FileWatch(DataFolder folder, Database& database)
    : folder_(std::move(folder)),
      database_(database),
      main_(folder_.database()),
      log_(sqlite3_filename_wal(sqlite3_db_filename(database.handle(), "main"))),
      log_size_limit_(*database.integer("PRAGMA journal_size_limit")),
      frames_to_checkpoint_(*database.integer("PRAGMA wal_autocheckpoint")) {
  // Takes the place of SQLite's own hook, to know which commits write to the database file itself.
  const auto after_commit = [](void* self, sqlite3* connection, const char* schema, int frames) {
    FileWatch& watch = *static_cast<FileWatch*>(self);
    watch.own_checkpoint_ = frames >= watch.frames_to_checkpoint_;
    if (watch.own_checkpoint_) sqlite3_wal_checkpoint(connection, schema);
    return SQLITE_OK;
  };
  sqlite3_wal_hook(database_.handle(), after_commit, this);
}

FileWatch::~FileWatch() {
  sqlite3_wal_hook(database_.handle(), nullptr, nullptr);
}

void FileWatch::look() {
  // Once asked for a file's time, Linux stores a finer one with the next write. On some file systems that is
  // a second write to the disk, which not every commit can pay for. Asking again before a write costs
  // nothing.
  constexpr Millis time_between_timings{100};
  const Instant now = system_clock().now();
  const bool timed = now >= log_timed_at_ + time_between_timings || (!own_writes_ && log_.seen.written_at);
  if (timed && own_writes_) log_timed_at_ = now;
  Stamp main = main_.stamp_in_place(true);
  Stamp log = log_.stamp_in_place(timed);

  // A file that is emptied just before a write regains its size, but not its header.
  const bool main_meddled =
      std::exchange(own_checkpoint_, false)
          ? main.size < main_.seen.size || !is_in_wal_mode(first_bytes(SQLITE_FCNTL_FILE_POINTER))
          : main_.differs_from(main);
  const bool log_meddled =
      std::exchange(own_writes_, false)
          ? log.size < std::min(log_.seen.size, log_size_limit_) ||
                (log.size > 0 && !first_bytes(SQLITE_FCNTL_JOURNAL_POINTER).starts_with(log_magic))
          : log_.differs_from(log);
  if (main_meddled || log_meddled) {
    // It may have been harmless, as `touch` and another program's checkpoint are.
    require_sound();
    empty_log();
    log::warn("another program changed the database's files, which are still sound");
    main = main_.stamp_in_place(true);
    log = log_.stamp_in_place(true);
  }
  main_.seen = main;
  log_.seen = log;
}

void FileWatch::allow_rewriting(void (*work)(Database&)) {
  const auto take_stock = [&] {
    own_checkpoint_ = false;
    main_.seen = main_.stamp_in_place(true);
    log_.seen = log_.stamp_in_place(true);
  };
  try {
    work(database_);
  } catch (...) {
    take_stock();
    throw;
  }
  take_stock();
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
