#pragma once

#include "commands.hpp"

namespace naval::protocol {

Reply on_moderate(Request& request);

}  // namespace naval::protocol
