// naval-bench crash: kills navald at random moments, and checks that it kept its word.
#include <fmt/core.h>

#include <thread>

#include "naval/base/data_folder.hpp"
#include "naval/base/random.hpp"
#include "naval/bench/child.hpp"
#include "naval/bench/command.hpp"
#include "naval/bench/crowd.hpp"
#include "naval/store/schema.hpp"

namespace naval::bench {
namespace {

// One data folder, from before its first start to the audit of all that happened in it.
class Ordeal {
 public:
  struct Kills {
    std::int64_t in_play = 0;
    std::int64_t in_start_up = 0;
    std::int64_t in_migration = 0;

    std::int64_t all() const { return in_play + in_start_up + in_migration; }
  };

  Ordeal(const std::filesystem::path& scratch, Random& random, Acknowledged& acknowledged, Kills& kills)
      : data_{scratch / "data"},
        log_(scratch / "navald.log"),
        random_(random),
        acknowledged_(acknowledged),
        kills_(kills),
        crowd_(data_, random.next(), 4, acknowledged) {}

  // With no file, an empty database of the first version.
  void start_from_old_database(const std::string& file) const {
    const FolderLock lock(data_);
    if (file.empty()) {
      store::open_for_writing(data_.database(), store::migrations().first(1));
    } else {
      std::filesystem::copy_file(file, data_.database());
    }
  }

  void run(std::int64_t until_kills) {
    for (int tries = 0; tries < 4 && !migrated() && kills_.all() + 1 < until_kills; ++tries) kill_migration();
    while (kills_.all() < until_kills) {
      if (start_up_ > Micros(0) && random_.below(6) == 0) {
        kill_start_up();
      } else {
        kill_play();
      }
      // Not every time, since the server must also be the first to open what a kill left.
      if (random_.below(4) == 0) run_navalctl(data_.path, {"check"});
    }
    Child server(navald_command(data_.path), log_);
    crowd_.audit(server.await_port());
    if (server.stop(SIGTERM) != 0) throw std::runtime_error("navald did not stop cleanly");
    run_navalctl(data_.path, {"check"});
  }

 private:
  using Micros = std::chrono::microseconds;

  bool migrated() const { return store::inspect(data_.database()) == std::ssize(store::migrations()); }

  void nap_up_to(Micros longest) {
    std::this_thread::sleep_for(Micros(random_.below(static_cast<int>(longest.count()) + 1)));
  }

  static void kill(Child& server) {
    if (server.stop(SIGKILL) != 128 + SIGKILL) throw std::runtime_error("navald ended by itself");
  }

  // The WAL's index is made anew as the database is opened, which is when a migration is about to begin.
  void kill_migration() {
    const std::filesystem::path index = data_.database().string() + "-shm";
    std::filesystem::remove(index);
    Child server(navald_command(data_.path), log_);
    const Instant give_up = std::chrono::steady_clock::now() + Seconds(60);
    while (!std::filesystem::exists(index) && std::chrono::steady_clock::now() < give_up) {
      std::this_thread::sleep_for(Micros(50));
    }
    nap_up_to(Millis(3));
    kill(server);
    ++(migrated() ? kills_.in_start_up : kills_.in_migration);
  }

  void kill_start_up() {
    Child server(navald_command(data_.path), log_);
    nap_up_to(start_up_);
    kill(server);
    ++kills_.in_start_up;
  }

  // After a number of replies rather than a time, so that a slow machine gets as far.
  void kill_play() {
    const Instant started = std::chrono::steady_clock::now();
    Child server(navald_command(data_.path), log_);
    const auto ports = Crowd::Ports::of(server.await_ready());
    start_up_ = std::chrono::ceil<Micros>(std::chrono::steady_clock::now() - started);
    const std::int64_t last_reply = acknowledged_.requests + random_.below(800);
    crowd_.play(ports, [&](const std::atomic<bool>& playing) {
      while (playing && acknowledged_.requests < last_reply) nap_up_to(Millis(2));
      const bool turned_away = !playing;
      kill(server);
      if (turned_away) throw std::runtime_error("navald dropped a player, or could not write");
    });
    ++kills_.in_play;
  }

  const DataFolder data_;
  const std::filesystem::path log_;
  Random& random_;
  Acknowledged& acknowledged_;
  Kills& kills_;
  Crowd crowd_;
  Micros start_up_{0};
};

int run_crash(const ReadFlags& read_flags) {
  std::int64_t wanted = 1000;
  std::int64_t per_folder = 40;
  std::int64_t seed = 1;
  std::string old_database;
  read_flags(
      {{"--kills", "How many times", Option::Number{&wanted, 1, 1'000'000}},
       {"--per-folder", "Kills before the next data folder: by turns a new one, and one to be migrated",
        Option::Number{&per_folder, 1, 1'000'000}},
       {"--old-database", "The database to be migrated, instead of an empty one of the first version",
        Option::Text{&old_database}},
       {"--seed", "Of the players' choices and the kills' moments", Option::Number{&seed, 0, 1LL << 62}}});

  if (!old_database.empty() && store::inspect(old_database) == 0) {
    throw std::runtime_error("there is no database at " + old_database);
  }
  SeededRandom random(seed);
  Acknowledged acknowledged;
  Ordeal::Kills kills;
  for (bool old = false; kills.all() < wanted; old = !old) {
    ScratchFolder scratch;
    try {
      Ordeal ordeal(scratch.path(), random, acknowledged, kills);
      if (old) ordeal.start_from_old_database(old_database);
      ordeal.run(std::min(wanted, kills.all() + per_folder));
    } catch (const std::exception& failure) {
      scratch.keep();
      throw std::runtime_error(fmt::format("after {} kills: {}\nThe data and the log are kept in {}",
                                           kills.all(), failure.what(), scratch.path().string()));
    }
    fmt::print(stderr, "{} of {} kills\n", kills.all(), wanted);
  }
  fmt::print("{} kills: {} in play, {} in start-up, {} in a migration\n", kills.all(), kills.in_play,
             kills.in_start_up, kills.in_migration);
  fmt::print("acknowledged, and all found again: {}\n", acknowledged.text());
  return 0;
}

const Command crash_command{"crash", "Kill navald at random, and check that nothing is lost", run_crash};

}  // namespace
}  // namespace naval::bench
