// What differs between the servers under load. Once a pair is seated, all three say the same lines.
#pragma once

#include <array>
#include <memory>
#include <string>
#include <string_view>

#include "naval/base/files.hpp"

namespace naval::bench {

class Wire {
 public:
  virtual ~Wire() = default;

  // Whether the server keeps the rules, so that pairs have to set up one duel after another.
  virtual bool has_duels() const { return false; }
  virtual std::array<Descriptor, 2> connect_pair(int port) const;
  virtual void send(const Descriptor& socket, std::string_view lines) const;
  // Takes the next whole lines from the front of `input`. None if more input is needed.
  virtual std::string_view take_lines(const Descriptor& socket, std::string_view& input) const;
};

// For "naval", "relay" or "colyseus".
std::unique_ptr<Wire> wire_of(std::string_view server);

}  // namespace naval::bench
