// Users' text, by ICU. Everything is UTF-8.
#pragma once

#include <string>
#include <string_view>

namespace naval {

bool is_utf8(std::string_view text);
int count_characters(std::string_view text);
std::string nfc(std::string_view text);

// NFKC case folding: two names are the same when these are equal. The result may be empty.
std::string fold(std::string_view text);

// Folded, and without accents: "Início" gives "inicio".
std::string fold_accents(std::string_view text);

// Without the spaces, of any width, at either end.
std::string trim_spaces(std::string_view text);

// Valid, and free of control, line-break and direction-changing characters.
bool is_printable(std::string_view text);

// With U+FFFD for whatever `is_printable` refuses, so that it is safe to show.
std::string printable(std::string_view text);

// Printable, and cut short with "…": for quoting what somebody typed.
std::string excerpt(std::string_view text, int most_characters = 32);

// The columns that a terminal gives it.
int display_width(std::string_view text);

// With spaces added on the right, up to `width` columns.
std::string padded(std::string_view text, int width);

}  // namespace naval
