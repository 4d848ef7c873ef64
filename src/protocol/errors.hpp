#pragma once

#include <exception>

#include "lines.hpp"

namespace naval::protocol {

// Writes the `err` line for whatever a request threw. `usage` goes with a request that was not understood.
void write_error(Lines& lines, const std::exception_ptr& failure, std::string_view usage);

}  // namespace naval::protocol
