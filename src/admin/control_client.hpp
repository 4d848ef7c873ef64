#pragma once

#include "naval/base/data_folder.hpp"
#include "naval/base/logfmt.hpp"

namespace naval::admin {

// A connection to a running server's control socket.
class ControlClient {
 public:
  struct Answer {
    std::vector<Fields> rows;
    Fields fields;
  };

  // None if no server runs in the folder. Trying its lock instead could make a starting one fail.
  static std::optional<ControlClient> connect(const DataFolder& folder);
  static ControlClient require(const DataFolder& folder);

  // A refusal throws its text.
  Answer ask(std::string line);

  // A row for each connection that is signed in.
  std::vector<Fields> visitors();

 private:
  explicit ControlClient(Descriptor socket) : socket_(std::move(socket)) {}
  std::string read_line();

  Descriptor socket_;
  std::string unread_;
};

}  // namespace naval::admin
