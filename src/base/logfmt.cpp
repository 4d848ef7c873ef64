#include "naval/base/logfmt.hpp"

#include <algorithm>
#include <array>
#include <charconv>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval {
namespace {

bool is_bare_ascii(char byte) {
  return byte > ' ' && byte < 0x7f && byte != '"' && byte != '=' && byte != '\\';
}

// Takes a value from the front of `text`.
std::string take_value(std::string_view& text) {
  if (!text.starts_with('"')) {
    const auto bare = text.substr(0, text.find(' '));
    text.remove_prefix(bare.size());
    return std::string(bare);
  }
  std::string value;
  std::size_t at = 1;
  for (; at < text.size() && text[at] != '"'; ++at) {
    if (text[at] == '\\' && at + 1 < text.size()) ++at;
    value += text[at];
  }
  text.remove_prefix(std::min(at + 1, text.size()));
  return value;
}

}  // namespace

void FieldWriter::begin_field(std::string_view key) {
  if (!line_.empty() && line_.back() != '\n') line_ += ' ';
  line_ += key;
  line_ += '=';
}

FieldWriter& FieldWriter::add(std::string_view key, std::string_view value) {
  begin_field(key);
  if (!value.empty() && std::ranges::all_of(value, is_bare_ascii)) {
    line_ += value;
    return *this;
  }
  const bool quoted = value.empty() || value.find_first_of(" \"=\\") != std::string_view::npos;
  if (quoted) line_ += '"';
  for (const char byte : printable(value)) {
    if (byte == '"' || byte == '\\') line_ += '\\';
    line_ += byte;
  }
  if (quoted) line_ += '"';
  return *this;
}

FieldWriter& FieldWriter::add_integer(std::string_view key, std::int64_t value) {
  begin_field(key);
  std::array<char, 24> digits{};
  line_.append(digits.data(), std::to_chars(digits.begin(), digits.end(), value).ptr);
  return *this;
}

Fields::Fields(std::string_view text) {
  for (text = trim(text); !text.empty(); text = trim(text)) {
    const auto key = text.substr(0, text.find_first_of(" ="));
    text.remove_prefix(key.size());
    if (!text.starts_with('=')) continue;
    text.remove_prefix(1);
    fields_.emplace_back(key, take_value(text));
  }
}

bool Fields::has(std::string_view key) const {
  return std::ranges::any_of(fields_, [&](const auto& field) { return field.first == key; });
}

std::string_view Fields::text(std::string_view key) const {
  for (const auto& field : fields_) {
    if (field.first == key) return field.second;
  }
  return "";
}

std::optional<std::int64_t> Fields::integer(std::string_view key) const {
  return parse_integer(text(key));
}

}  // namespace naval
