#include "load_trial.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/magic.h>
#include <sys/vfs.h>
#include <unistd.h>

#include "load_generator.hpp"

namespace naval::bench {
namespace {

std::vector<std::string> command_for(const LoadRig& rig, const Trial& trial, const ScratchFolder& scratch) {
  if (trial.server == "relay") return {sibling_program("naval-bench"), "relay"};
  if (trial.server == "naval") {
    return navald_command(trial.data.empty() ? (scratch.path() / "data").string() : trial.data, rig.navald);
  }
  if (!std::filesystem::exists(rig.colyseus + "/node_modules")) {
    throw std::runtime_error(
        fmt::format("Colyseus is not installed in {}; run tools/colyseus/install", rig.colyseus));
  }
  return {"env", "NODE_ENV=production", "node", rig.colyseus + "/room.js"};
}

}  // namespace

std::vector<Option> LoadRig::options_after(std::vector<Option> all) {
  all.insert(all.end(),
             {{"--seconds", "How long a run is measured", Option::Number{&seconds, 1, 3600}},
              {"--warm-up", "Milliseconds of play before that", Option::Number{&warm_up_ms, 0, 600'000}},
              {"--colyseus", "The folder of the Colyseus room", Option::Text{&colyseus}}});
  return Rig::options_after(std::move(all));
}

Measured measure(const LoadRig& rig, const Trial& trial) {
  if (trial.connections % 2 != 0) throw std::runtime_error("--connections must be even: two play a duel");
  make_room_for(trial.connections);
  const ScratchFolder scratch(rig.folder);
  const auto command = command_for(rig, trial, scratch);
  const auto log = scratch.path() / "log";
  Child server(command, log, rig.core_for_server());
  const auto wire = wire_of(trial.server);
  Generator generator(*wire, server.await_port(), static_cast<int>(trial.connections / 2));

  generator.begin(trial.pace);
  generator.play_for(Millis(rig.warm_up_ms));
  generator.take_latencies();
  const Usage server_before = usage_of(server.id());
  const Usage own_before = usage_of(::getpid());
  const std::int64_t moves_before = generator.moves();
  const Instant start = std::chrono::steady_clock::now();
  generator.play_for(Seconds(rig.seconds));
  const double elapsed = seconds_since(start);
  const Usage server_after = usage_of(server.id());
  Measured measured{.moves_a_second = static_cast<double>(generator.moves() - moves_before) / elapsed,
                    .server_cpu = (server_after.cpu_seconds - server_before.cpu_seconds) / elapsed,
                    .generator_cpu = (usage_of(::getpid()).cpu_seconds - own_before.cpu_seconds) / elapsed,
                    .resident_kib = server_after.resident_kib};

  // The shots still on their way may be the slowest.
  generator.settle();
  const std::vector<double> latencies = generator.take_latencies();
  measured.cpu_us_a_move = 1e6 * measured.server_cpu / measured.moves_a_second;
  measured.kib_a_connection = measured.resident_kib / static_cast<double>(trial.connections);
  measured.median_ms = quantile(latencies, 0.5);
  measured.p99_ms = quantile(latencies, 0.99);
  measured.worst_ms = quantile(latencies, 1);
  measured.all_moves = generator.moves();
  measured.duels_ended = generator.duels_ended();

  if (trial.restart) {
    server.stop(SIGKILL);
    const Instant started = std::chrono::steady_clock::now();
    Child again(command, log, rig.core_for_server());
    again.await_ready();
    measured.restart_seconds = seconds_since(started);
  } else if (!trial.data.empty()) {
    // So that the next run finds the folder as this one did: with nothing under way.
    generator.finish();
    server.stop(SIGTERM);
  }
  server.stop(SIGKILL);
  return measured;
}

Range range_of(const Runs& runs, Figure which, double divisor) {
  std::vector<double> values(runs.size());
  for (std::size_t run = 0; run < runs.size(); ++run) values[run] = runs[run].*which / divisor;
  return Range(values);
}

Range ratio_of(Runs ours, const Runs& theirs, Figure which) {
  for (std::size_t run = 0; run < ours.size(); ++run) ours[run].*which /= theirs.at(run).*which;
  return range_of(ours, which);
}

double disk_sync_ms(const std::filesystem::path& folder) {
  const ScratchFolder scratch(folder);
  if (struct statfs system{}; ::statfs(folder.c_str(), &system) == 0 && system.f_type == TMPFS_MAGIC) {
    fmt::print(stderr, "{} is in memory, where a sync costs nothing; choose a disk with --folder\n",
               folder.string());
  }
  constexpr std::size_t page = 4096;
  constexpr std::size_t pages = 200;
  const std::string bytes(page * pages, 'x');
  replace_file(scratch.path() / "probe", bytes);
  const Descriptor file(::open((scratch.path() / "probe").c_str(), O_WRONLY | O_CLOEXEC));
  std::vector<double> times;
  for (std::size_t index = 0; index < pages; ++index) {
    const Instant start = std::chrono::steady_clock::now();
    if (::write(file.get(), bytes.data(), page) < 0 || ::fdatasync(file.get()) != 0) {
      throw_errno("cannot write in " + folder.string());
    }
    times.push_back(1000 * seconds_since(start));
  }
  return quantile(std::move(times), 0.5);
}

}  // namespace naval::bench
