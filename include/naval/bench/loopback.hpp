// Blocking sockets to a server on this machine.
#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

#include "naval/base/files.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::bench {

// The server refused the connection, or closed it.
struct Disconnected : std::runtime_error {
  using std::runtime_error::runtime_error;
};

// Closing it resets the connection, so that thousands of them leave no ports in TIME_WAIT. It comes from
// 127.0.0.HOST.
Descriptor connect_loopback(int port, int host = 1);
void send_all(const Descriptor& socket, std::string_view bytes);
// Adds what comes next to `received`. After a minute's silence it throws std::runtime_error.
void receive_more(const Descriptor& socket, std::string& received);

// One connection to the text door.
class Client {
 public:
  explicit Client(int port, int host = 1) : socket_(connect_loopback(port, host)) {}

  void send(const std::string& request) { send_all(socket_, request + '\n'); }
  std::string next_line();
  // Skips to the next line that starts so. A refusal on the way throws.
  Fields await(std::string_view start);
  // Sends one request, and awaits its `ok`.
  Fields ask(const std::string& request);

 private:
  Descriptor socket_;
  std::string unread_;
};

Client new_guest(int port, bool draw = false);

}  // namespace naval::bench
