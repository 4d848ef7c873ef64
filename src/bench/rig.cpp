#include "rig.hpp"

#include <fmt/core.h>
#include <sched.h>
#include <sys/resource.h>

namespace naval::bench {
namespace {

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

}  // namespace

std::vector<Option> Rig::options_after(std::vector<Option> all) {
  all.insert(all.end(),
             {{"--navald", "The server to measure", Option::Text{&navald}},
              {"--folder", "Where to make temporary data folders: on the disk to be measured",
               Option::Text{&folder}},
              {"--unpinned", "Do not pin server and generator to a core each", Option::Flag{&unpinned}}});
  return all;
}

std::optional<int> Rig::core_for_server() const {
  if (unpinned) return std::nullopt;
  static const int core = share_out_cores();
  return core;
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

}  // namespace naval::bench
