#include "prose.hpp"

#include "marks.hpp"
#include "naval/base/names.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {

void Prose::line(std::string_view text) {
  text = text.substr(0, text.find_last_not_of(' ') + 1);
  text_.append(text.empty() ? "|" : "| ").append(text) += '\n';
}

void Prose::paragraph(std::string_view text, int indent) {
  std::string begun;
  while (!text.empty()) {
    // With the spaces before it.
    std::string_view word = text.substr(0, text.find(' ', text.find_first_not_of(' ')));
    text.remove_prefix(word.size());
    if (!begun.empty() && display_width(begun) + display_width(word) > widest_line) {
      line(std::exchange(begun, std::string(indent, ' ')));
      word = trim(word);
    }
    begun += word;
  }
  line(begun);
}

void Prose::table(const std::vector<Column>& columns, const std::vector<Record>& rows, Msgid if_empty) {
  if (rows.empty()) return sentence(if_empty);
  Texts lines(rows.size() + 1);
  for (const Column& column : columns) {
    Texts cells{tr(language, column.heading)};
    const bool of_names = column.key == "name" || column.key == "players";
    for (const Record& row : rows) {
      if (column.cell) {
        cells.push_back(column.cell(row));
      } else {
        cells.push_back(for_people(of_names ? marked_names(row, column.key) : row[column.key]));
      }
    }
    const int width = display_width(std::ranges::max(cells, {}, display_width));
    for (std::size_t row = 0; row < cells.size(); ++row) lines[row] += padded(cells[row], width + 2);
  }
  for (const std::string& each : lines) line(each);
}

std::string Prose::called(const std::string& name, const std::string& nick) const {
  return marked(naval::called(name, nick), programs_.has(name));
}

std::string for_people(const Value& value) {
  if (holds_alternative<std::monostate>(value)) return "-";
  return holds_alternative<Timestamp>(value) ? to_text(value).substr(0, 10) : to_text(value, ", ");
}

}  // namespace naval::protocol
