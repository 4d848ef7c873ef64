#include "orders.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/game/cell.hpp"

namespace naval::client {
namespace {

bool is_cell(const std::string& word) {
  return game::parse_cell(word).has_value();
}

}  // namespace

std::vector<std::string> cells_in(std::string_view line) {
  std::vector<std::string> words;
  for (const auto word : split(line, " \t,")) {
    if (words.empty() || words.back().size() > 1 || !is_cell(words.back() + std::string(word)))
      words.emplace_back();
    words.back() += word;
  }
  return words;
}

bool is_order(std::string_view line) {
  const auto words = cells_in(line);
  return !words.empty() && std::ranges::all_of(words, is_cell);
}

bool begins_with_cell(std::string_view line) {
  const auto words = cells_in(line);
  return !words.empty() && is_cell(words.front());
}

}  // namespace naval::client
