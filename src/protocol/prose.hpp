#pragma once

#include "naval/base/language.hpp"
#include "naval/hall/program_names.hpp"
#include "record.hpp"

namespace naval::protocol {

// Appends `|` lines for a person.
class Prose {
 public:
  static constexpr int widest_line = 77;  // with its "| ", it fits 80 columns

  struct Column {
    Msgid heading;
    std::string_view key;
    std::function<std::string(const Record&)> cell;  // where it is more than one field's value
  };

  Prose(std::string& text, Language language, const hall::ProgramNames& programs)
      : language(language), text_(text), programs_(programs) {}

  void line(std::string_view text);
  // Broken at spaces to fit a terminal. Lines after the first are indented.
  void paragraph(std::string_view text, int indent = 2);
  // xgettext knows this name.
  template <typename... Values>
  void sentence(Pattern<sizeof...(Values)> english, const Values&... values) {
    paragraph(tr(language, english, values...));
  }
  void table(const std::vector<Column>& columns, const std::vector<Record>& rows, Msgid if_empty);
  // A player's name, with their nickname or a program's mark.
  std::string called(const std::string& name, const std::string& nick = {}) const;

  const Language language;

 private:
  std::string& text_;
  const hall::ProgramNames& programs_;
};

// A time as its day, and a dash for nothing.
std::string for_people(const Value& value);

}  // namespace naval::protocol
