// One run of the generator against one server, which it starts and ends.
#pragma once

#include <cstdint>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "naval/bench/command.hpp"

namespace naval::bench {

// What the runs of a series have in common.
struct Rig {
  std::int64_t seconds = 5;
  std::int64_t warm_up_ms = 2000;
  std::string folder = "/var/tmp";
  std::string colyseus = "tools/colyseus";
  bool unpinned = false;

  std::vector<Option> options();
};

struct Trial {
  std::string server = "naval";
  std::int64_t connections = 2000;
  std::int64_t pace = 0;
  std::string data;  // a data folder to play in, instead of an empty one
  bool restart = false;
};

struct Measured {
  double moves_a_second = 0;
  double median_ms = 0;
  double p99_ms = 0;
  double worst_ms = 0;
  double server_cpu = 0;  // in cores
  double generator_cpu = 0;
  double resident_kib = 0;
  double restart_seconds = 0;
  // These two count the warm-up too.
  std::int64_t all_moves = 0;
  std::int64_t duels_ended = 0;
};

Measured measure(const Rig& rig, const Trial& trial);

// The median time to overwrite 4 KiB in the folder and sync it. It warns of a folder that is in memory.
double disk_sync_ms(const std::filesystem::path& folder);

// The value below which that share of `values` lies; 0 if there are none.
double quantile(std::vector<double> values, double share);

}  // namespace naval::bench
