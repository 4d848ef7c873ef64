// Blocking sockets to a server on this machine.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "naval/base/files.hpp"

namespace naval::bench {

// The server refused the connection, or closed it.
struct Disconnected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Closing it resets the connection, so that thousands of them leave no ports in TIME_WAIT.
Descriptor connect_loopback(int port);
void send_all(const Descriptor& socket, std::string_view bytes);
// Adds what comes next to `received`. After a minute's silence it throws std::runtime_error.
void receive_more(const Descriptor& socket, std::string& received);

}  // namespace naval::bench
