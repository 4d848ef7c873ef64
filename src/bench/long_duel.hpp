// A duel that lasts: every ship has a cell in the first column, where nobody fires.
#pragma once

#include <fmt/core.h>

#include <string>

namespace naval::bench::long_duel {

inline constexpr const char* place = "place A1-A5 C1-C4 E1-E3 G1-G3 I1-I2";
inline constexpr int turns_each = 90;

inline std::string cell(int turn) {
  return fmt::format("{:c}{}", 'A' + turn / 9, 2 + turn % 9);
}

}  // namespace naval::bench::long_duel
