// Plain ASCII helpers. Whatever depends on Unicode is in unicode.hpp.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace naval {

inline constexpr std::string_view blanks = " \t";

std::string lower(std::string_view text);
std::string_view trim(std::string_view text, std::string_view unwanted = blanks);

// The non-empty pieces between any of the separators.
std::vector<std::string_view> split(std::string_view text, std::string_view separators = blanks);

// Removes the first word from `text` and returns it. What is left is trimmed.
std::string_view take_word(std::string_view& text, std::string_view separators = blanks);

// The whole text as a decimal integer.
std::optional<std::int64_t> parse_integer(std::string_view text);

template <typename Range, typename ToText>
std::string join(const Range& items, std::string_view separator, ToText to_text) {
  std::string joined;
  bool first = true;
  for (const auto& item : items) {
    if (!first) joined += separator;
    first = false;
    joined += to_text(item);
  }
  return joined;
}

std::string join(const std::vector<std::string>& items, std::string_view separator = ",");
std::string join(const std::vector<int>& items, std::string_view separator = ",");

}  // namespace naval
