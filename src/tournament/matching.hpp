#pragma once

#include <cstdint>
#include <functional>
#include <optional>
#include <vector>

namespace naval::tournament {

// What it costs to pair two, of whom the first is the lower number; nothing if they may not be paired.
using PairCost = std::function<std::optional<std::int64_t>(int, int)>;

// The partner of each of 0 to `count - 1`, at the least total cost; nothing if they cannot all have one.
std::optional<std::vector<int>> cheapest_matching(int count, const PairCost& cost);

}  // namespace naval::tournament
