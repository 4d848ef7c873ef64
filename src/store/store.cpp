#include "naval/store/store.hpp"

#include <pthread.h>
#include <sqlite3.h>

#include "file_watch.hpp"
#include "naval/base/log.hpp"
#include "naval/base/metrics.hpp"
#include "naval/store/erasure.hpp"
#include "naval/store/schema.hpp"

namespace naval::store {
namespace {

constexpr int reader_threads = 2;
constexpr Millis time_between_looks{250};

void probe(Database& database) {
  database.run("UPDATE counters SET value = value + 1 WHERE name = 'probe'");
}

}  // namespace

Store::Store(const DataFolder& folder)
    : folder_(folder),
      database_(open_for_writing(folder.database())),
      high_score_file_(folder.high_scores(), database_),
      readers_("reader", reader_threads) {
  high_score_file_.follow();
  reader_databases_.reserve(reader_threads);
  for (int opened = 0; opened < reader_threads; ++opened) {
    Database& reader = reader_databases_.emplace_back(folder.database(), Database::Access::read);
    // Opens the WAL now, while descriptors are to be had.
    reader.run("PRAGMA user_version");
    idle_readers_.push_back(&reader);
  }
  files_ = std::make_unique<FileWatch>(folder, database_);
  writer_ = std::thread([this] { keep_writing(); });
}

Store::~Store() {
  stop();
}

void Store::post(Write write) {
  {
    const Lock lock(mutex_);
    if (!stopped_) {
      waiting_.push_back(std::move(write));
      if (waiting_.size() == 1) posted_.notify_one();
      return;
    }
  }
  if (write.done) write.done(std::make_exception_ptr(Stopped()));
}

void Store::after_each_batch(std::function<void()> step) {
  const Lock lock(mutex_);
  after_batch_ = std::move(step);
}

void Store::write(Work work) {
  Completion completion;
  post({std::move(work), completion.callback()});
  completion.wait();
}

void Store::wipe_if_due() {
  if (!read(is_wipe_due)) return;
  Completion completion;
  // `done` is where the writer is outside a transaction.
  post({probe, [this, finish = completion.callback()](std::exception_ptr failure) {
          try {
            if (!failure) files_->allow_rewriting(wipe);
          } catch (...) {
            failure = std::current_exception();
          }
          finish(std::move(failure));
        }});
  completion.wait();
}

void Store::stop() {
  {
    const Lock lock(mutex_);
    stopped_ = true;
    posted_.notify_one();
  }
  if (writer_.joinable()) writer_.join();
  readers_.stop();
}

Store::Reading::Reading(Store& store) : store(store) {
  const Lock lock(store.mutex_);
  database = store.idle_readers_.back();
  store.idle_readers_.pop_back();
}

Store::Reading::~Reading() {
  database->roll_back();
  const Lock lock(store.mutex_);
  store.idle_readers_.push_back(database);
}

void Store::give_up(const Error& failure) {
  if (ruined_.exchange(true)) return;
  log::error("the database is damaged or gone, so nothing more is stored until navald is restarted",
             {{"cause", failure.what()}});
}

void Store::fail_read(const Error& failure) {
  if (failure.is_damage()) give_up(failure);
  log::error("the database cannot be read", {{"cause", failure.what()}});
  throw Unavailable(failure.what());
}

void Store::keep_writing() {
  pthread_setname_np(pthread_self(), "writer");
  std::vector<Write> batch;
  std::vector<std::exception_ptr> outcomes;
  std::optional<bool> salvaged;
  while (take_batch(batch)) {
    commit(batch, outcomes);
    if (!ruined_) high_score_file_.follow();
    for (std::size_t index = 0; index < batch.size(); ++index) {
      if (const Done& done = batch[index].done)
        log::attempt("a write could not be answered", [&] { done(std::move(outcomes[index])); });
    }
    batch.clear();
    if (ruined_ && !salvaged) salvaged = files_->salvage();
  }
  if (!ruined_) commit(batch, outcomes);  // a last look
  if (ruined_ && salvaged != true) {
    // Only now is a deleted folder made again: sooner, it would be in the way of whoever is mending it.
    log::attempt("the data folder is gone", [&] { folder_.make(); });
    files_->salvage();
  }
}

// False once stopped with nothing left to write.
bool Store::take_batch(std::vector<Write>& batch) {
  const Lock lock(mutex_);
  if (const auto step = after_batch_) {
    const Unlock unlock(mutex_);
    step();
  }
  if (waiting_.empty() && !stopped_) posted_.wait_for(mutex_, time_between_looks);
  if (waiting_.empty() && !stopped_ && !writable_ && !ruined_) waiting_.push_back({probe});
  batch.swap(waiting_);
  return !batch.empty() || !stopped_;
}

// With an empty batch it only looks at the files.
void Store::commit(std::vector<Write>& batch, std::vector<std::exception_ptr>& outcomes) {
  outcomes.clear();
  bool committed = false;
  try {
    if (ruined_) throw Error(SQLITE_CORRUPT, "the database is damaged or gone: see the server's log");
    files_->look();
    if (batch.empty()) return;
    files_->expect_writes();
    const auto begun = metrics::Histogram::start();
    database_.run("BEGIN IMMEDIATE");
    // A batch that changes nothing never touches the disk, and would pass for proof that it is back.
    if (!writable_) probe(database_);
    for (const Write& write : batch) outcomes.push_back(attempt(write));
    database_.run("COMMIT");
    committed = true;
    files_->look();
    metrics::counts().commit_time.add_time_since(begun);
    if (!writable_.exchange(true)) log::info("the database can be written again");
  } catch (const Error& failure) {
    database_.roll_back();
    if (!batch.empty()) ++failures_;
    // After a commit that is refused, the hall no longer holds what the database does.
    if (failure.is_damage() || committed) {
      give_up(failure);
    } else if (writable_.exchange(false)) {
      log::error("the database cannot be written", {{"cause", failure.what()}});
    }
    outcomes.clear();
    for (std::size_t left = batch.size(); left > 0; --left) {
      outcomes.push_back(std::make_exception_ptr(Unavailable(failure.what())));
    }
  }
}

// Returns a failure that concerns this write alone, and throws one that ends the batch: after a disk error
// the transaction may be gone, and the next statement would commit by itself.
std::exception_ptr Store::attempt(const Write& write) {
  if (!write.undoes_itself) database_.run("SAVEPOINT request");
  std::exception_ptr outcome;
  try {
    write.work(database_);
  } catch (const Error& failure) {
    if (failure.code != SQLITE_CONSTRAINT || !database_.in_transaction()) throw;
    log::error("a write broke a constraint", {{"cause", failure.what()}});
    outcome = std::make_exception_ptr(Unavailable(failure.what()));
  } catch (...) {
    outcome = std::current_exception();
  }
  if (!write.undoes_itself) {
    if (outcome) database_.run("ROLLBACK TO request");
    database_.run("RELEASE request");
  }
  return outcome;
}

}  // namespace naval::store
