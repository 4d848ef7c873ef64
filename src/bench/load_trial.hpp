// One run of the generator against one server, which it starts and ends.
#pragma once

#include "figures.hpp"
#include "rig.hpp"

namespace naval::bench {

// What the runs of a series have in common.
struct LoadRig : Rig {
  std::int64_t seconds = 5;
  std::int64_t warm_up_ms = 2000;
  std::string colyseus = "tools/colyseus";

  std::vector<Option> options_after(std::vector<Option> all);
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
  double cpu_us_a_move = 0;
  double kib_a_connection = 0;
  double restart_seconds = 0;
  // These two count the warm-up too.
  std::int64_t all_moves = 0;
  std::int64_t duels_ended = 0;
};

Measured measure(const LoadRig& rig, const Trial& trial);

using Runs = std::vector<Measured>;
using Figure = double Measured::*;
Range range_of(const Runs& runs, Figure which, double divisor = 1);
// Each run is set against its neighbour in time, which cancels a slow drift of the machine.
Range ratio_of(Runs ours, const Runs& theirs, Figure which);

// The median time to overwrite 4 KiB in the folder and sync it. It warns of a folder that is in memory.
double disk_sync_ms(const std::filesystem::path& folder);

}  // namespace naval::bench
