#pragma once

#include <atomic>
#include <functional>
#include <optional>
#include <thread>
#include <vector>

#include "naval/base/completion.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/base/worker_pool.hpp"
#include "naval/store/database.hpp"
#include "naval/store/high_score_file.hpp"

namespace naval::store {

class FileWatch;

// The disk failed. Nothing of the request was stored.
struct Unavailable : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// The database as the server uses it: one thread writes, committing all that is waiting as one
// transaction, and a few others read.
class Store {
 public:
  using Work = std::function<void(Database&)>;

  struct Write {
    // Runs on the writer's thread. If it throws, what it did is undone, and the rest of its batch goes on.
    Work work;
    // Runs on the writer's thread once the batch is on disk, or has failed, in the order of the writes.
    // All other writes wait for it, so it only hands over to another thread.
    Done done;
    // Set if a failure of `work` leaves nothing to undo, which spares a savepoint.
    bool undoes_itself = false;
  };

  // Hold the folder's lock.
  explicit Store(const DataFolder& folder);
  ~Store();

  void post(Write write);
  // Has the writer call this after each batch's `done`s, before it takes the next.
  void after_each_batch(std::function<void()> step);

  // Waits until `work` is on disk, and throws if it is not.
  void write(Work work);
  // Does the wipe that is due after an erasure, if any. All writes wait for it.
  void wipe_if_due();

  // Runs `query` on a reader's thread, on one snapshot, and returns what it returns.
  template <typename Query>
  auto read(Query query) {
    return readers_.run([&] {
      const Reading reading(*this);
      try {
        reading.database->run("BEGIN");
        return query(*reading.database);
      } catch (const Error& failure) {
        fail_read(failure);
      }
    });
  }

  // False from a failed write until the next good one, which the writer keeps trying by itself; and for
  // good once the database has been found damaged, or its files gone.
  bool writable() const { return writable_ && !ruined_; }
  // Grows with each failed batch, so that a caller can tell whether any failed meanwhile.
  std::uint64_t failures() const { return failures_; }

  // Commits what is waiting. Later writes and reads fail with Stopped.
  void stop();

 private:
  struct Reading {
    explicit Reading(Store& store);
    ~Reading();
    Reading(const Reading&) = delete;

    Store& store;
    Database* database;
  };

  [[noreturn]] void fail_read(const Error& failure);
  void give_up(const Error& failure);
  void keep_writing();
  bool take_batch(std::vector<Write>& batch);
  void commit(std::vector<Write>& batch, std::vector<std::exception_ptr>& outcomes);
  std::exception_ptr attempt(const Write& write);

  const DataFolder folder_;
  Database database_;
  std::unique_ptr<FileWatch> files_;
  HighScoreFile high_score_file_;
  std::vector<Database> reader_databases_;
  std::atomic<bool> writable_ = true;
  std::atomic<bool> ruined_ = false;
  std::atomic<std::uint64_t> failures_ = 0;

  Mutex mutex_;
  Condition posted_;
  std::vector<Write> waiting_ GUARDED_BY(mutex_);
  std::vector<Database*> idle_readers_ GUARDED_BY(mutex_);
  std::function<void()> after_batch_ GUARDED_BY(mutex_);
  bool stopped_ GUARDED_BY(mutex_) = false;

  WorkerPool readers_;
  std::thread writer_;
};

}  // namespace naval::store
