#include "records_export.hpp"

#include <fmt/core.h>

#include <fstream>
#include <thread>

#include "figures.hpp"
#include "naval/bench/child.hpp"

namespace naval::bench {
namespace {

std::int64_t lines_in_file(const std::filesystem::path& path) {
  std::ifstream file(path);
  std::int64_t lines = 0;
  for (std::string line; std::getline(file, line);) ++lines;
  return lines;
}

void time_export(const DataFolder& folder, const std::filesystem::path& scratch, const std::string& what,
                 const std::string& format) {
  const std::filesystem::path file = scratch / ("export." + format);
  const Instant start = system_clock().now();
  Child navalctl({sibling_program("navalctl"), "--data", folder.path, "export", what, "--output", file},
                 scratch / "export.log");
  double peak = 0;
  // The figure that `wait4` gives would count this program's memory too.
  for (; const auto so_far = status_of(navalctl.id(), "VmHWM:"); std::this_thread::sleep_for(Millis(5)))
    peak = *so_far / 1024;
  navalctl.await_success();
  const double seconds = seconds_since(start);
  const std::int64_t rows = lines_in_file(file) - (format == "csv" ? 1 : 0);
  fmt::print("{:<18}{:>9}{:>9.2f}{:>16.2f}{:>10.1f}\n", what + ' ' + format, rows, seconds,
             seconds * 1e6 / static_cast<double>(rows), peak);
  std::filesystem::remove(file);
}

}  // namespace

void time_exports(const DataFolder& folder, const std::filesystem::path& scratch) {
  fmt::print("\n{:<18}{:>9}{:>9}{:>16}{:>10}\n", "export", "rows", "seconds", "for a million", "peak MiB");
  time_export(folder, scratch, "scores", "jsonl");
  for (const char* what : {"scores", "matches", "players", "standings"})
    time_export(folder, scratch, what, "csv");
}

}  // namespace naval::bench
