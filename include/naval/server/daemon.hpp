#pragma once

#include "naval/base/running_clock.hpp"

namespace naval::server {

// All of navald: reads the flags (again at SIGHUP), serves until SIGTERM or SIGINT, and returns the status.
int run_daemon(int argc, char** argv, const Clock& clock = running_clock());

}  // namespace naval::server
