#pragma once

#include "naval/base/clock.hpp"

namespace naval::server {

// All of navald: reads the flags, serves until SIGTERM or SIGINT, and returns the exit status.
int run_daemon(int argc, char** argv, const Clock& clock = system_clock());

}  // namespace naval::server
