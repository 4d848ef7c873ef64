#include "load_trial.hpp"

#include <fcntl.h>
#include <fmt/core.h>
#include <linux/magic.h>
#include <sched.h>
#include <sys/resource.h>
#include <sys/vfs.h>
#include <unistd.h>

#include <algorithm>

#include "load_generator.hpp"
#include "naval/bench/child.hpp"

namespace naval::bench {
namespace {

double seconds_since(Instant start) {
  return std::chrono::duration<double>(std::chrono::steady_clock::now() - start).count();
}

void make_room_for(std::int64_t connections) {
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  if (limit.rlim_max < static_cast<rlim_t>(connections) + 100) {
    throw std::runtime_error(fmt::format("{} connections need more descriptors than ulimit -Hn allows ({})",
                                         connections, limit.rlim_max));
  }
  limit.rlim_cur = limit.rlim_max;
  ::setrlimit(RLIMIT_NOFILE, &limit);
}

// Pins this process to the last of its cores, and returns the first, for the server.
int share_out_cores() {
  cpu_set_t cores;
  ::sched_getaffinity(0, sizeof cores, &cores);
  std::vector<int> allowed;
  for (int core = 0; core < CPU_SETSIZE; ++core) {
    if (CPU_ISSET(core, &cores)) allowed.push_back(core);
  }
  if (allowed.size() < 2) throw std::runtime_error("pinning needs two cores; use --unpinned");
  CPU_ZERO(&cores);
  CPU_SET(allowed.back(), &cores);
  ::sched_setaffinity(0, sizeof cores, &cores);
  return allowed.front();
}

std::optional<int> core_for_server(const Rig& rig) {
  if (rig.unpinned) return std::nullopt;
  static const int core = share_out_cores();
  return core;
}

std::vector<std::string> command_for(const Rig& rig, const Trial& trial, const ScratchFolder& scratch) {
  if (trial.server == "relay") return {sibling_program("naval-bench"), "relay"};
  if (trial.server == "naval") {
    return navald_command(trial.data.empty() ? (scratch.path() / "data").string() : trial.data);
  }
  if (!std::filesystem::exists(rig.colyseus + "/node_modules")) {
    throw std::runtime_error(
        fmt::format("Colyseus is not installed in {}; run tools/colyseus/install", rig.colyseus));
  }
  return {"env", "NODE_ENV=production", "node", rig.colyseus + "/room.js"};
}

}  // namespace

std::vector<Option> Rig::options() {
  return {
      {"--seconds", "How long a run is measured", Option::Number{&seconds, 1, 3600}},
      {"--warm-up", "Milliseconds of play before that", Option::Number{&warm_up_ms, 0, 600'000}},
      {"--folder", "Where to make temporary data folders: on the disk to be measured", Option::Text{&folder}},
      {"--colyseus", "The folder of the Colyseus room", Option::Text{&colyseus}},
      {"--unpinned", "Do not pin server and generator to a core each", Option::Flag{&unpinned}}};
}

Measured measure(const Rig& rig, const Trial& trial) {
  make_room_for(trial.connections);
  const ScratchFolder scratch(rig.folder);
  const auto command = command_for(rig, trial, scratch);
  const auto log = scratch.path() / "log";
  Child server(command, log, core_for_server(rig));
  const auto wire = wire_of(trial.server);
  Generator generator(*wire, static_cast<int>(server.await_ready().integer("port").value()),
                      static_cast<int>(trial.connections / 2));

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
  measured.median_ms = quantile(latencies, 0.5);
  measured.p99_ms = quantile(latencies, 0.99);
  measured.worst_ms = quantile(latencies, 1);
  measured.all_moves = generator.moves();
  measured.duels_ended = generator.duels_ended();

  if (trial.restart) {
    server.stop(SIGKILL);
    const Instant started = std::chrono::steady_clock::now();
    Child again(command, log, core_for_server(rig));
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

double quantile(std::vector<double> values, double share) {
  if (values.empty()) return 0;
  std::sort(values.begin(), values.end());
  const double place = share * static_cast<double>(values.size() - 1);
  const auto below = static_cast<std::size_t>(place);
  const double above = values[std::min(below + 1, values.size() - 1)];
  return values[below] + (place - static_cast<double>(below)) * (above - values[below]);
}

}  // namespace naval::bench
