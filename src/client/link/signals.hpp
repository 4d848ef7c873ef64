// Requests to stop end the main loop instead of the process, so that the terminal is put back.
#pragma once

namespace naval::client {

void catch_signals();

// The signal that asked the program to stop, or 0.
int stop_signal();

// Becomes readable when there is one.
int stop_descriptor();

}  // namespace naval::client
