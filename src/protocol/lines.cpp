#include "lines.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {

FieldWriter Lines::begin(std::string_view mark, std::string_view word) {
  if (text_.empty()) text_.reserve(128);
  text();
  text_ += mark;
  text_ += word;
  return FieldWriter(text_);
}

void Lines::prose(std::string_view text) {
  for (bool more = true; more;) {
    const auto end = text.find('\n');
    auto line = text.substr(0, end);
    line = line.substr(0, line.find_last_not_of(' ') + 1);
    begin(line.empty() ? "|" : "| ", line);
    more = end != std::string_view::npos;
    if (more) text.remove_prefix(end + 1);
  }
}

void Lines::paragraph(std::string_view text, int indent) {
  std::string line;
  while (!text.empty()) {
    // With the spaces before it.
    std::string_view word = text.substr(0, text.find(' ', text.find_first_not_of(' ')));
    text.remove_prefix(word.size());
    if (!line.empty() && display_width(line) + display_width(word) > widest_line) {
      prose(std::exchange(line, std::string(indent, ' ')));
      word = trim(word);
    }
    line += word;
  }
  prose(line);
}

void Lines::table(const std::vector<Phrase>& headings, std::vector<std::vector<std::string>> rows,
                  Phrase if_empty) {
  if (!drawing()) return;
  if (rows.empty()) return prose(if_empty.in(language()));
  auto& first = *rows.emplace(rows.begin());
  for (const Phrase heading : headings) first.push_back(in_language(heading));
  std::vector<int> widths(headings.size());
  for (const auto& cells : rows) {
    for (std::size_t column = 0; column < cells.size(); ++column) {
      widths[column] = std::max(widths[column], display_width(cells[column]));
    }
  }
  for (const auto& cells : rows) {
    std::string line;
    for (std::size_t column = 0; column < cells.size(); ++column)
      line += padded(cells[column], widths[column] + 2);
    prose(line);
  }
}

std::string_view Lines::text() {
  if (!text_.empty() && text_.back() != '\n') text_ += '\n';
  return text_;
}

}  // namespace naval::protocol
