#pragma once

#include <optional>

#include "naval/server/options.hpp"

namespace naval::server {

// None if --help or --version was asked for, and has been printed. A bad flag throws one line.
std::optional<Options> read_flags(int argc, char** argv);

}  // namespace naval::server
