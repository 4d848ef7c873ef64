// The control socket, over which navalctl reaches a running server. A request is a word and fields. Its
// answer is any number of `= FIELDS` rows, and then `ok FIELDS` or `err text=`.
#pragma once

#include <functional>

#include "naval/hall/administration.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// What an operator asks of the gate, which the hall knows nothing of.
struct GateControls {
  std::function<int()> connections;
  std::function<void()> reload_bans;
};

// Call it on the connection's own thread.
void serve_control(net::LineStream& stream, hall::Administration& administration, const GateControls& gate);

std::string control_farewell(net::Farewell why);

}  // namespace naval::protocol
