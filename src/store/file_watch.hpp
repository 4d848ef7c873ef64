#pragma once

#include <tuple>

#include "naval/base/data_folder.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

// SQLite goes on committing to files that have been deleted, replaced or cut short, of which the next start
// would find nothing. This notices. It is for the thread of the connection that writes.
class FileWatch {
 public:
  FileWatch(DataFolder folder, Database& database);
  ~FileWatch();
  FileWatch(const FileWatch&) = delete;

  // Outside a transaction. Throws Error, with SQLITE_CORRUPT if the files will never again keep a commit.
  void look();
  // What the next look finds written is the connection's own doing.
  void expect_writes() { own_writes_ = true; }
  // Runs work that may shrink both files, outside a transaction.
  void allow_rewriting(void (*work)(Database&));

  // For when nothing more will be committed. What is left of deleted or replaced files can be read only
  // while they are open, so this saves it; damaged ones are left as they are. False if it could not.
  bool salvage();

 private:
  struct Stamp {
    std::tuple<std::uint32_t, std::uint32_t, std::uint64_t> identity;
    std::uint64_t size = 0;
    std::optional<std::pair<std::int64_t, std::uint32_t>> written_at;
  };
  struct File {
    explicit File(std::string path);
    std::optional<Stamp> stamp(bool with_time) const;
    bool in_place() const;
    Stamp stamp_in_place(bool with_time) const;
    bool differs_from(const Stamp& now) const;

    std::string path;
    Stamp seen;
  };

  std::string first_bytes(int which_file) const;
  void require_sound();
  void empty_log();

  const DataFolder folder_;
  Database& database_;
  File main_;
  File log_;
  const std::uint64_t log_size_limit_;
  const std::int64_t frames_to_checkpoint_;
  Instant log_timed_at_;
  bool own_writes_ = false;
  bool own_checkpoint_ = false;
};

}  // namespace naval::store
