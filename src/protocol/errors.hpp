#pragma once

#include <exception>

#include "lines.hpp"

namespace naval::protocol {

// For whatever a request threw. `usage` goes with a request that was not understood.
Reply refusal(const std::exception_ptr& failure, Style style, std::string_view usage = {});

Reply unknown_command(std::string_view word, const std::string& suggestion, Style style);

}  // namespace naval::protocol
