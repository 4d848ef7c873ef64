#include "naval/bench/command.hpp"

namespace naval::bench {

std::vector<std::unique_ptr<Command>>& commands() {
  static std::vector<std::unique_ptr<Command>> listed;
  return listed;
}

}  // namespace naval::bench
