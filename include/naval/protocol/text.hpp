// The text protocol, which docs/protocol.md describes.
#pragma once

#include <memory>
#include <string>
#include <vector>

#include "naval/hall/hall.hpp"
#include "naval/net/line_stream.hpp"
#include "naval/push/pusher.hpp"

namespace naval::protocol {

// Greets the client and answers its requests until it leaves. Call it on the connection's own thread.
// `draw` is what `set draw=` starts as.
void serve_text(std::shared_ptr<net::LineStream> stream, hall::Hall& hall, bool draw,
                const push::Pusher* pusher = nullptr);

// Every code that an `err` may have, and `classic` for the refusals of that door.
std::vector<std::string_view> error_codes();

// The `* bye` line.
std::string text_farewell(net::Farewell why);

}  // namespace naval::protocol
