// The programs that the benchmarks and trials start, and the folders they work in.
#pragma once

#include <sys/types.h>

#include <csignal>
#include <filesystem>
#include <optional>
#include <string>
#include <vector>

#include "naval/base/files.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::bench {

// A new folder, which is removed with all that is in it.
class ScratchFolder {
 public:
  explicit ScratchFolder(const std::filesystem::path& parent = std::filesystem::temp_directory_path());
  ~ScratchFolder();
  ScratchFolder(const ScratchFolder&) = delete;

  const std::filesystem::path& path() const { return path_; }
  // Leaves it behind, as evidence.
  void keep() { kept_ = true; }

 private:
  std::filesystem::path path_;
  bool kept_ = false;
};

struct Usage {
  double cpu_seconds = 0;
  double resident_kib = 0;
  double threads = 0;
};

Usage usage_of(pid_t process);
// A figure of /proc/PID/status, such as "VmHWM:". None of memory once the process has ended.
std::optional<double> status_of(pid_t process, std::string_view label);

// A process that ends with this object, or with the thread that made it.
class Child {
 public:
  // Its standard error is appended to `log`.
  Child(const std::vector<std::string>& command, std::filesystem::path log, std::optional<int> core = {});
  ~Child() { stop(SIGKILL); }
  Child(const Child&) = delete;

  pid_t id() const { return id_; }
  // The fields of a server's `ready` line. If none comes, it throws with the end of the log.
  Fields await_ready();
  int await_port() { return static_cast<int>(await_ready().integer("port").value()); }
  // Waits for it to end, and throws with all that it said unless it succeeded.
  void await_success();
  // Returns its exit status, or 128 and the signal that ended it.
  int stop(int signal);

 private:
  bool read_more();
  std::string end_of_log() const;

  const std::string program_;
  const std::filesystem::path log_;
  pid_t id_ = -1;
  Descriptor output_;
  std::string said_;
  std::optional<int> status_;
};

// The path of a program that was built or installed beside this one.
std::string sibling_program(const std::string& name);

// Starts navald on free loopback ports, with its limits lifted and computer players that do not pause.
std::vector<std::string> navald_command(const std::filesystem::path& data,
                                        const std::string& navald = sibling_program("navald"));

// Runs navalctl on the data folder, and throws with what it said unless it succeeds.
void run_navalctl(const std::filesystem::path& data, std::vector<std::string> words);

}  // namespace naval::bench
