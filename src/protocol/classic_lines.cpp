#include "classic_lines.hpp"

#include <fmt/core.h>

#include <utility>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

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

ClassicPair::Outcome ClassicPair::take(const std::string& text) {
  using enum ClassicLine::Kind;
  const ClassicLine line = parse_classic_line(text);
  if (line.kind == ready || line.kind == start) return {};
  const auto half = std::exchange(row_, std::nullopt);
  if (line.kind == one_number && !half) {
    row_ = text;
    return {};
  }
  if (line.kind != (half ? one_number : two_numbers))
    return {{}, text, "esperava a linha e a coluna, dois números de 0 a 4"};
  const game::Cell cell{half ? parse_classic_line(*half).first : line.first, line.second};
  if (game::melee.grid.contains(cell)) return {cell};
  return {{}, half ? *half + ' ' + text : text, "coordenadas fora do mapa, que vai de 0 a 4"};
}

std::string classic_opening(const game::View& view) {
  return fmt::format("{}\n{}\n{}", view.rules().grid.rows, view.rules().grid.cols, classic_map(view));
}

std::string classic_map(const game::View& view) {
  std::string map;
  for (int row = 0; row < view.rules().grid.rows; ++row) {
    map += join(view.row_marks(view.boards().front(), row), " ",
                [](char mark) { return mark == '~' ? 'x' : mark; }) +
           '\n';
  }
  return map;
}

std::string classic_end(const game::View& view) {
  return fmt::format("fim\nscore {}\n", view.seats().at(*view.viewer()).points);
}

std::string classic_error(std::string_view reason) {
  return fmt::format("erro: {}\n", reason);
}

}  // namespace naval::protocol
