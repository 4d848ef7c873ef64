// naval-bench shares: what greedy crowds at one address cost honest players at another.
#include <fmt/core.h>

#include "honest_players.hpp"
#include "rig.hpp"
#include "shares_crowds.hpp"

namespace naval::bench {
namespace {

// Returns the least that the server had in memory, since a password being hashed takes 19 MiB.
double visit_for(Millis length, HonestPlayers& players, Timings& timings, const Child& server) {
  std::vector<double> resident_mib;
  for (const Instant end = system_clock().now() + length;
       resident_mib.empty() || system_clock().now() < end;) {
    players.visit(timings);
    resident_mib.push_back(usage_of(server.id()).resident_kib / 1024);
  }
  return quantile(resident_mib, 0);
}

int run_shares(const ReadFlags& read_flags) {
  constexpr double most_times_slower = 5;
  constexpr double most_growth_mib = 4;  // the writer's page cache, which fills as the database grows
  Rig rig;
  std::int64_t seconds = 120;
  read_flags(
      rig.options_after({{"--seconds", "How long the crowds stay", Option::Number{&seconds, 1, 3600}}}));

  make_room_for(1000);
  const ScratchFolder scratch(rig.folder);
  Child server({rig.navald, "--data", scratch.path() / "data", "--bind", "127.0.0.1", "--port", "0",
                "--classic-port", "off", "--http-port", "0"},
               scratch.path() / "log", rig.core_for_server());
  const Fields ready = server.await_ready();
  const GreedyCrowds::Ports ports{static_cast<int>(ready.integer("port").value()),
                                  static_cast<int>(ready.integer("http-port").value())};
  HonestPlayers players(ports.text);
  Timings quiet("quiet");
  Timings crowded("crowded");
  const Millis quarter = Millis(Seconds(seconds)) / 4;
  visit_for(quarter / 2, players, quiet, server);

  GreedyCrowds crowds(ports);
  std::array<double, 4> mib{};
  for (double& reading : mib) reading = visit_for(quarter, players, crowded, server);
  crowds.leave();

  fmt::print("\n");
  crowded.print_against(quiet);
  const double worst = crowded.worst_ratio_against(quiet);
  const bool flat = mib[3] <= mib[1] + most_growth_mib;
  fmt::print("\nat worst {:.2f}× as slow\n", worst);
  fmt::print("resident MiB by quarter: {:.1f}, {:.1f}, {:.1f}, {:.1f}: {}\n", mib[0], mib[1], mib[2], mib[3],
             flat ? "flat" : "GROWS");
  return worst <= most_times_slower && flat ? 0 : 1;
}

const Command shares_command{"shares", "Time honest players beside greedy crowds at another address",
                             run_shares};

}  // namespace
}  // namespace naval::bench
