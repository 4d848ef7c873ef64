// naval-bench load: one run against one server.
#include <fmt/core.h>

#include "load_trial.hpp"

namespace naval::bench {
namespace {

int run_load(const ReadFlags& read_flags) {
  LoadRig rig;
  Trial trial;
  read_flags(rig.options_after(
      {{"--server", "navald, or a baseline that has no rules and stores nothing",
        Option::Text{&trial.server, {"naval", "relay", "colyseus"}}},
       {"--connections", "Two to a duel", Option::Number{&trial.connections, 2, 28'000}},
       {"--pace", "Moves a second, with latency counted from when each was due; 0 is flat out",
        Option::Number{&trial.pace, 0, 1'000'000}},
       {"--data", "Play in this data folder, and add to it, instead of a temporary one",
        Option::Text{&trial.data}},
       {"--restart", "At the end, kill the server and time its start with every duel under way",
        Option::Flag{&trial.restart}}}));

  fmt::print("disk sync       {:.3f} ms\n", disk_sync_ms(rig.folder));
  const Measured got = measure(rig, trial);
  fmt::print("moves a second  {:.0f}\n", got.moves_a_second);
  fmt::print("latency         median {:.2f} ms, 99th percentile {:.2f} ms, worst {:.2f} ms\n", got.median_ms,
             got.p99_ms, got.worst_ms);
  fmt::print("server CPU      {:.0f}% of a core, {:.1f} µs a move\n", 100 * got.server_cpu,
             got.cpu_us_a_move);
  fmt::print("generator CPU   {:.0f}% of a core\n", 100 * got.generator_cpu);
  fmt::print("server memory   {:.1f} MiB resident, {:.1f} KiB a connection\n", got.resident_kib / 1024,
             got.kib_a_connection);
  fmt::print("with warm-up    {} moves, {} duels ended\n", got.all_moves, got.duels_ended);
  if (trial.restart) fmt::print("start to ready  {:.3f} s\n", got.restart_seconds);
  return 0;
}

const Command load_command{"load", "Start a server, and play duels on it over loopback", run_load};

}  // namespace
}  // namespace naval::bench
