#pragma once

#include <sys/types.h>

#include <optional>
#include <string>
#include <vector>

#include "naval/base/clock.hpp"

namespace naval::client {

inline constexpr std::string_view port_mark = "{port}";

// One run of somebody's command, which shares our terminal and ends with this object.
class Program {
 public:
  // A single word is given to the shell. Throws std::system_error if it cannot be started.
  Program(std::vector<std::string> words, int port);
  ~Program();
  Program(const Program&) = delete;

  // Its exit status, or 128 and the signal that ended it. None if it still runs after that long.
  std::optional<int> await_end(Millis patience = {});

 private:
  pid_t id_ = -1;
  std::optional<int> status_;
};

}  // namespace naval::client
