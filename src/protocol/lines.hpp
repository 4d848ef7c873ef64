#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/language.hpp"
#include "naval/base/logfmt.hpp"
#include "naval/base/metrics.hpp"

namespace naval::protocol {

// How a client wants to be spoken to.
struct alignas(8) Style {
  bool draw = true;
  Language language = Language::en;
};

// Lines for one client, being put together.
class Lines {
 public:
  static constexpr int widest_line = 77;  // with its "| ", it fits 80 columns

  explicit Lines(Style style) : style_(style) {}

  // Each begins a line, to which the writer adds fields.
  FieldWriter event(std::string_view kind) { return begin("* ", kind); }
  FieldWriter row(std::string_view kind) { return begin("= ", kind); }
  FieldWriter ok(std::string_view command) { return begin("ok ", command); }
  FieldWriter err(std::string_view code) {
    metrics::counts().refusals.add(code);
    return begin("err ", code);
  }
  FieldWriter begin(std::string_view mark, std::string_view word);

  // For a person: `|` lines, one for each line of the text.
  void prose(std::string_view text);
  // The same, broken at spaces to fit a terminal. Lines after the first are indented.
  void paragraph(std::string_view text, int indent = 2);
  // A paragraph, for a client that has drawing on.
  template <typename... Arguments>
  void say(fmt::format_string<const Arguments&...> en, fmt::format_string<const Arguments&...> pt,
           const Arguments&... arguments) {
    if (drawing()) paragraph(phrase(language(), en, pt, arguments...));
  }
  // Aligned under their headings, or `if_empty` for no rows; for a client that has drawing on.
  void table(const std::vector<Phrase>& headings, std::vector<std::vector<std::string>> rows,
             Phrase if_empty);

  bool drawing() const { return style_.draw; }
  Language language() const { return style_.language; }
  std::string in_language(Phrase text) const { return std::string(text.in(language())); }

  // All of the lines, each with its LF.
  std::string_view text();

 private:
  Style style_;
  std::string text_;
};

}  // namespace naval::protocol
