#pragma once

#include <optional>
#include <string_view>

namespace naval::protocol {

// One line from a classic client.
struct ClassicLine {
  enum class Kind { ready, start, one_number, two_numbers, nonsense };

  Kind kind = Kind::nonsense;
  // -1 stands for any number that is below zero or too large for a map.
  int first = 0;
  int second = 0;
};

ClassicLine parse_classic_line(std::string_view line);

}  // namespace naval::protocol
