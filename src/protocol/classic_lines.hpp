// The lines of the classic protocol, read and written. These are pure functions.
#pragma once

#include <optional>
#include <string>
#include <string_view>

#include "naval/game/view.hpp"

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

// Makes cells of a round's lines: a row and a column, on one line or two.
class ClassicPair {
 public:
  struct Outcome {
    std::optional<game::Cell> cell;
    std::string refused;
    std::string_view reason;  // if anything was
  };

  Outcome take(const std::string& text);

 private:
  std::optional<std::string> row_;
};

inline constexpr std::string_view classic_prompt = "coordenadas?\n";
inline constexpr std::string_view classic_not_ready = "esperava pronto ou inicio";

// The sizes and the first map.
std::string classic_opening(const game::View& view);
std::string classic_map(const game::View& view);
std::string classic_end(const game::View& view);
std::string classic_error(std::string_view reason);

}  // namespace naval::protocol
