#pragma once

#include <sys/types.h>

#include <chrono>
#include <string>
#include <vector>

#include "naval/base/files.hpp"

namespace naval::arena {

// One run of a shell command. A keeper process stands between, which ends all that the command started once
// the command, this object or our own process has ended, however that came about.
class Process {
 public:
  // Throws std::system_error.
  explicit Process(const std::string& command);
  ~Process() { end(); }
  Process(const Process&) = delete;

  // Its standard output and error, or -1 once they are closed.
  int output() const { return output_.get(); }
  // `poll` finds an error on it once nothing of the command is left.
  int lifeline() const { return lifeline_.get(); }
  // False if there was none.
  bool read_output();

  // Interrupts it as Ctrl-C would, which makes many languages print where they were, and then kills it.
  void end();

  // These are for after `end`.
  int status() const { return status_; }  // of its exit, or 128 and the signal that ended it
  std::chrono::microseconds processor_time() const { return processor_time_; }
  std::vector<std::string> last_lines() const;

 private:
  pid_t keeper_ = -1;
  Descriptor output_;
  Descriptor lifeline_;
  std::string printed_;  // only the end of it
  int status_ = 0;
  std::chrono::microseconds processor_time_{};
};

}  // namespace naval::arena
