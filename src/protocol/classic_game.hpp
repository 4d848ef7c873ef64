#pragma once

#include "commands.hpp"

namespace naval::protocol {

// The request by which a signed-in connection of the text door goes over to the classic protocol.
Reply on_classic(Request& request);

}  // namespace naval::protocol
