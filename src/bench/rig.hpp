// Which navald a trial measures, on which disk and cores.
#pragma once

#include "naval/bench/child.hpp"
#include "naval/bench/command.hpp"

namespace naval::bench {

struct Rig {
  std::string navald = sibling_program("navald");
  std::string folder = "/var/tmp";
  bool unpinned = false;

  // A command's own options, and then the rig's.
  std::vector<Option> options_after(std::vector<Option> all);
  // Unless unpinned, the first call also moves this process to another core.
  std::optional<int> core_for_server() const;
};

// The rig's navald, serving from an empty data folder.
struct FreshServer {
  explicit FreshServer(const Rig& rig)
      : scratch(rig.folder),
        child(navald_command(scratch.path() / "data", rig.navald), scratch.path() / "log",
              rig.core_for_server()) {}

  ScratchFolder scratch;
  Child child;
  int port = child.await_port();
};

// Raises this process's limit on descriptors, or throws if it cannot be high enough.
void make_room_for(std::int64_t connections);

}  // namespace naval::bench
