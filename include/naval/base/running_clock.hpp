#pragma once

#include "naval/base/clock.hpp"

namespace naval {

// The system's clocks, except that `now` leaves out any time for which the process stood still, as after
// SIGSTOP or on a paused machine: nobody could move then. It may step back by a fraction of a second.
// It takes a silence for standing still, so a Scheduler must be waiting on it.
const Clock& running_clock();

}  // namespace naval
