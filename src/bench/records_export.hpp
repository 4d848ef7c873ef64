#pragma once

#include "naval/base/data_folder.hpp"

namespace naval::bench {

// Runs navalctl's exports on a store, each into a file in `scratch`, and prints their time and peak memory.
void time_exports(const DataFolder& folder, const std::filesystem::path& scratch);

}  // namespace naval::bench
