// naval arena
#pragma once

#include <string>
#include <vector>

#include "naval/base/language.hpp"

namespace naval::arena {

// The largest whole number that every reader of JSON keeps exact.
inline constexpr std::int64_t largest_seed = (std::int64_t{1} << 53) - 1;

struct Options {
  Language language = Language::en;
  std::vector<std::string> players;  // levels in English, and commands
  std::string mode = "duel";         // with the options of `custom`, as `create` takes it
  std::string fleets = "random";
  std::string format = "table";
  bool versus = false;
  std::int64_t games = 1000;
  std::int64_t seed = -1;  // drawn, unless one is given
  std::int64_t jobs = 1;
  std::int64_t clock = 2;
  std::int64_t wait = 10;
  std::string keep;  // a data folder
  std::int64_t worst = 3;
};

// Returns the exit status. Throws std::invalid_argument for options that do not go together.
int run_command(const Options& options);

}  // namespace naval::arena
