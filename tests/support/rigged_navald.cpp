// navald with a clock that stands still and a disk that can fail. It takes navald's flags, and obeys lines
// on standard input, each answered by `done [VALUE]` on standard output:
//   advance MS | fail-after N | mend | faults | stall | await-stall | unstall | statements
//   | ration-threads | allow-threads | stand-still MS (only the time of day goes on)
// With RIGGED_DIE_AFTER=N in its environment, it is killed after that many writes and syncs.
#include <sqlite3.h>
#include <unistd.h>

#include <algorithm>
#include <atomic>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <set>
#include <thread>
#include <utility>

#include "naval/base/mutex.hpp"
#include "naval/base/text.hpp"
#include "naval/server/daemon.hpp"
#include "support/faulty_disk.hpp"

namespace naval::test {
namespace {

class StillClock final : public Clock {
 public:
  Instant now() const override { return start_ + Millis(advanced_); }
  Timestamp timestamp() const override { return start_stamp_ + Millis(advanced_ + stood_); }
  Instant::duration sleep_for(Instant::duration /*wanted*/) const override {
    ++naps_;
    return Millis(10);
  }

  // Returns once the timers that came due have run.
  void advance(std::int64_t milliseconds) {
    advanced_ += milliseconds;
    for (const int before = naps_; naps_ < before + 2;) std::this_thread::sleep_for(Millis(1));
  }

  void stand_still(std::int64_t milliseconds) { stood_ += milliseconds; }

 private:
  const Instant start_ = system_clock().now();
  const Timestamp start_stamp_ = system_clock().timestamp();
  std::atomic<std::int64_t> advanced_ = 0;
  std::atomic<std::int64_t> stood_ = 0;
  mutable std::atomic<int> naps_ = 0;
};

struct Statements {
  Mutex mutex;
  std::set<std::string> seen GUARDED_BY(mutex);
} statements;

int trace_statements(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
  const auto note = [](unsigned, void*, void* statement, void*) {
    std::string sql = sqlite3_sql(static_cast<sqlite3_stmt*>(statement));
    std::ranges::replace(sql, '\n', ' ');
    const Lock lock(statements.mutex);
    statements.seen.insert(sql);
    return 0;
  };
  return sqlite3_trace_v2(connection, SQLITE_TRACE_STMT, note, nullptr);
}

std::atomic<bool> threads_rationed = false;

std::string obey(std::string_view line, StillClock& clock) {
  const auto order = take_word(line);
  const auto value = parse_integer(line).value_or(0);
  if (order == "advance") clock.advance(value);
  if (order == "stand-still") clock.stand_still(value);
  if (order == "fail-after") fail_disk_after(static_cast<int>(value));
  if (order == "mend") fail_disk_after(-1);
  if (order == "faults") return std::to_string(disk_faults());
  if (order == "stall" || order == "unstall") stall_disk(order == "stall");
  if (order == "await-stall") wait_for_stalled_commit();
  if (order.ends_with("-threads")) threads_rationed = order == "ration-threads";
  if (order != "statements") return "";
  const Lock lock(statements.mutex);
  return join(std::exchange(statements.seen, {}), "\t", [](const std::string& sql) { return sql; });
}

void take_orders(StillClock& clock) {
  std::string line;
  for (char byte = 0; ::read(STDIN_FILENO, &byte, 1) == 1;) {
    if (byte != '\n') {
      line += byte;
      continue;
    }
    std::printf("done %s\n", obey(std::exchange(line, {}), clock).c_str());
    std::fflush(stdout);
  }
}

}  // namespace
}  // namespace naval::test

// The linker sends the server's calls here, since no limit on threads binds root.
extern "C" decltype(pthread_create) __real_pthread_create;
extern "C" int __wrap_pthread_create(pthread_t* thread, const pthread_attr_t* attributes, void* (*run)(void*),
                                     void* argument) {
  return naval::test::threads_rationed ? EAGAIN : __real_pthread_create(thread, attributes, run, argument);
}

int main(int argc, char** argv) {
  naval::test::install_faulty_disk();
  if (const char* operations = std::getenv("RIGGED_DIE_AFTER")) naval::test::die_after(std::stoi(operations));
  sqlite3_auto_extension(reinterpret_cast<void (*)()>(naval::test::trace_statements));
  static naval::test::StillClock clock;
  // The signals that the server takes are for its main thread.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  std::thread(naval::test::take_orders, std::ref(clock)).detach();
  return naval::server::run_daemon(argc, argv, clock);
}
