// The classic protocol: `melee` in the few Portuguese lines that networking courses use.
#pragma once

#include <memory>
#include <string>

#include "naval/hall/hall.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::protocol {

// Seats the client and plays its match. Call it on the connection's own thread.
void serve_classic(std::shared_ptr<net::PlainLineStream> stream, hall::Hall& hall);

// The `erro:` line.
std::string classic_farewell(net::Farewell why);

}  // namespace naval::protocol
