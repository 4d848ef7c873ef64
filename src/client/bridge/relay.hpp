#pragma once

#include "../plain/console.hpp"
#include "line_link.hpp"

namespace naval::client {

// Carries one classic match between a program and the server, and prints what each says.
class Relay {
 public:
  enum class Ending { score, program_left, server_left };

  Relay(LineLink& server, Link program, Console& console)
      : server_(server), program_(std::move(program)), console_(console) {}

  Ending run();

  // Of the server's `erro:` lines.
  int refusals() const { return refusals_; }
  const std::string& first_refusal() const { return first_refusal_; }

 private:
  void tell_program();
  void hear_program();

  LineLink& server_;
  Link program_;
  Console& console_;
  net::LineSplitter said_;
  bool program_left_ = false;
  bool scored_ = false;
  int refusals_ = 0;
  std::string first_refusal_;
};

}  // namespace naval::client
