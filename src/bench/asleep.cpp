// naval-bench asleep: what slow matches cost while nobody is at them.
#include <fmt/core.h>

#include <thread>

#include "figures.hpp"
#include "naval/bench/loopback.hpp"
#include "records_fill.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

// A store with that many slow duels under way, and a server on it.
class Dormitory {
 public:
  Dormitory(const Rig& rig, std::int64_t matches)
      : starts(std::to_string(matches)), requests(std::to_string(matches)), rig_(rig), scratch_(rig.folder) {
    fill_with_slow_duels(data_, matches);
  }

  void restart() {
    if (server_) server_->stop(SIGTERM);
    starts.time("start to ready", [&] {
      port_ = server_
                  .emplace(navald_command(data_.path, rig_.navald), scratch_.path() / "log",
                           rig_.core_for_server())
                  .await_port();
    });
  }

  double resident_mib() const { return usage_of(server_->id()).resident_kib / 1024; }

  void sign_in(int pair) {
    client_.emplace(port_).ask("set draw=off");
    client_->ask(fmt::format("login {} {}", sample_name(2 * pair + 1), sample_password));
  }

  // A match is fired in once, so it is always asleep. The first of the list is one that waits for this
  // player.
  void list_and_fire() {
    Fields first("");
    requests.time("games", [&] {
      client_->send("games");
      first = client_->await("= game ");
      client_->await("ok games");
    });
    requests.time("a shot", [&] { client_->ask(fmt::format("in {} fire J10", first.text("match"))); });
  }

  Timings starts;
  Timings requests;

 private:
  const Rig& rig_;
  const ScratchFolder scratch_;
  const DataFolder data_{scratch_.path() / "data"};
  std::optional<Child> server_;
  int port_ = 0;
  std::optional<Client> client_;
};

int run_asleep(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t large_size = 100'000;
  std::int64_t small_size = 1000;
  std::int64_t starts = 15;
  constexpr std::int64_t fewest = std::int64_t{regular_pairs} * slow_duels_of_a_pair;
  read_flags(rig.options_after(
      {{"--large", "Slow matches on the full server", Option::Number{&large_size, fewest, 10'000'000}},
       {"--small", "Slow matches on the quiet one", Option::Number{&small_size, fewest, 10'000'000}},
       {"--starts", "How often each server is started", Option::Number{&starts, 1, 1000}}}));

  Dormitory empty(rig, 0);
  Dormitory small(rig, small_size);
  Dormitory large(rig, large_size);
  for (std::int64_t start = 0; start < starts; ++start) {
    for (Dormitory* server : {&empty, &small, &large}) server->restart();
  }
  // Before any request, but after what a server does by itself once it is ready.
  std::this_thread::sleep_for(Seconds(1));
  large.starts.print_against(empty.starts);
  print_ratio("resident MiB", empty.resident_mib(), large.resident_mib(), 1);

  for (int pair = 0; pair < regular_pairs; ++pair) {
    for (Dormitory* server : {&small, &large}) server->sign_in(pair);
    for (int duel = 0; duel < slow_duels_of_a_pair; ++duel) {
      for (Dormitory* server : {&small, &large}) server->list_and_fire();
    }
  }
  fmt::print("\n");
  large.requests.print_against(small.requests);
  print_ratio("MiB afterwards", small.resident_mib(), large.resident_mib(), 1);
  return 0;
}

const Command asleep_command{"asleep", "Measure a server with many slow matches against one with few",
                             run_asleep};

}  // namespace
}  // namespace naval::bench
