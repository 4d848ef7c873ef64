#include "classic_input.hpp"

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/cell.hpp"

namespace naval::protocol {
namespace {

std::optional<int> coordinate(std::string_view word) {
  const bool negative = word.starts_with('-');
  if (negative || word.starts_with('+')) word.remove_prefix(1);
  if (word.empty() || word.find_first_not_of("0123456789") != std::string_view::npos) return std::nullopt;
  const auto value = parse_integer(word);
  return value && *value < game::largest_side && (!negative || *value == 0) ? static_cast<int>(*value) : -1;
}

}  // namespace

ClassicLine parse_classic_line(std::string_view line) {
  using enum ClassicLine::Kind;
  const auto words = split(line, " \t,");
  if (words.empty() || words.size() > 2) return {};
  const auto first = coordinate(words.front());
  const auto second = coordinate(words.back());
  if (first && second) return {words.size() == 1 ? one_number : two_numbers, *first, *second};
  const std::string word = fold_accents(line);
  if (word == "pronto") return {ready};
  // The second is "início" from a program that writes Latin-1.
  return {word == "inicio" || lower(line) ==
                                  "in\xED"
                                  "cio"
              ? start
              : nonsense};
}

}  // namespace naval::protocol
