// naval-bench soak: long mixed play beside backups and exports, during which nothing may grow.
#include <fmt/core.h>

#include <array>
#include <thread>

#include "figures.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/bench/child.hpp"
#include "naval/bench/command.hpp"
#include "naval/bench/crowd.hpp"

namespace naval::bench {
namespace {

constexpr int soak_quarters = 4;

struct Gauge {
  std::string_view name;
  // What the last quarter's median may exceed the second's by. The first is for caches to fill.
  double slack;
  std::array<std::vector<double>, soak_quarters> samples;

  double median(int quarter) const { return quantile(samples.at(quarter), 0.5); }
  bool flat() const { return median(3) <= median(1) + slack; }
};

class Soak {
 public:
  int run(const ReadFlags& read_flags) {
    read_flags({{"--seconds", "How long", Option::Number{&seconds_, 4, 1'000'000}},
                {"--parties", "Groups of four players", Option::Number{&parties_, 1, 200}},
                {"--pause", "Milliseconds before each shot", Option::Number{&pause_, 0, 1000}},
                {"--seed", "Of the players' choices", Option::Number{&seed_, 0, 1LL << 62}}});
    const ScratchFolder scratch;
    const DataFolder data{scratch.path() / "data"};
    std::vector<std::string> command = navald_command(data.path);
    // The crowd's programs would use up the ladder's pace in three minutes.
    command.insert(command.end(), {"--max-ladder-rate", "0"});
    Child server(command, scratch.path() / "navald.log");
    const auto ports = Crowd::Ports::of(server.await_ready());
    Acknowledged acknowledged;
    Crowd crowd(data, seed_, static_cast<int>(parties_), acknowledged, Millis(pause_));
    crowd.play(ports, [&](const std::atomic<bool>& playing) {
      for (int quarter = 0; quarter < soak_quarters; ++quarter) {
        watch_quarter(quarter, server, data, playing);
        fmt::print(stderr, "quarter {}: {}\n", quarter + 1, acknowledged.text());
      }
    });
    const double cpu_seconds = usage_of(server.id()).cpu_seconds;
    crowd.audit(ports.text);
    run_navalctl(data.path, {"check"});
    if (server.stop(SIGTERM) != 0) throw std::runtime_error("navald did not stop cleanly");

    fmt::print("{} s, {:.0f} s of the server's CPU, {} backups and as many exports\n", seconds_, cpu_seconds,
               backups_);
    fmt::print("acknowledged, and all found again: {}\n\n", acknowledged.text());
    return print_gauges() ? 0 : 1;
  }

 private:
  void watch_quarter(int quarter, const Child& server, const DataFolder& data,
                     const std::atomic<bool>& playing) {
    const Millis length = Millis(Seconds(seconds_)) / soak_quarters;
    const Instant end = std::chrono::steady_clock::now() + length;
    for (int sample = 0; sample == 0 || std::chrono::steady_clock::now() < end; ++sample) {
      std::this_thread::sleep_for(std::min(length / 10, Millis(1000)));
      if (!playing) throw std::runtime_error("navald dropped a player, or could not write");
      const Usage usage = usage_of(server.id());
      const std::filesystem::directory_iterator descriptors(fmt::format("/proc/{}/fd", server.id()));
      const std::array<double, 4> readings{
          usage.resident_kib / 1024, usage.threads,
          static_cast<double>(std::distance(begin(descriptors), std::filesystem::directory_iterator())),
          static_cast<double>(std::filesystem::file_size(data.database().string() + "-wal")) / (1 << 20)};
      for (std::size_t index = 0; index < gauges_.size(); ++index) {
        gauges_.at(index).samples.at(quarter).push_back(readings.at(index));
      }
      if (sample % 20 == 0) back_up_and_export(data);
    }
  }

  void back_up_and_export(const DataFolder& data) {
    const ScratchFolder output;
    run_navalctl(data.path, {"backup", output.path() / "backup.db"});
    run_navalctl(data.path, {"export", "matches"});
    ++backups_;
  }

  bool print_gauges() const {
    fmt::print("| median by quarter | 1st | 2nd | 3rd | 4th | |\n|---|--:|--:|--:|--:|---|\n");
    bool all_flat = true;
    for (const Gauge& gauge : gauges_) {
      fmt::print("| {} | {:.1f} | {:.1f} | {:.1f} | {:.1f} | {} |\n", gauge.name, gauge.median(0),
                 gauge.median(1), gauge.median(2), gauge.median(3), gauge.flat() ? "flat" : "GROWS");
      all_flat = all_flat && gauge.flat();
    }
    return all_flat;
  }

  std::int64_t seconds_ = 1200;
  std::int64_t parties_ = 12;
  std::int64_t pause_ = 40;
  std::int64_t seed_ = 1;
  int backups_ = 0;
  // The slack for memory is the size of the writer's page cache, which fills as the database grows.
  std::array<Gauge, 4> gauges_{{{"resident MiB", 4}, {"threads", 4}, {"descriptors", 4}, {"WAL MiB", 4}}};
};

const Command soak_command{"soak", "Play for long, and check that navald does not grow",
                           [](const ReadFlags& read_flags) { return Soak().run(read_flags); }};

}  // namespace
}  // namespace naval::bench
