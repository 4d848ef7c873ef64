#include "naval/base/config_file.hpp"

#include <fmt/core.h>
#include <unicode/ucnv.h>
#include <unicode/unistr.h>

#include <algorithm>
#include <cstdlib>

#include "naval/base/files.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval {
namespace {

constexpr std::uintmax_t largest_config_file = 1 << 20;

std::string config_as_utf8(const std::string& bytes) {
  const int size = static_cast<int>(bytes.size());
  int mark = 0;
  UErrorCode status = U_ZERO_ERROR;
  const char* encoding = ucnv_detectUnicodeSignature(bytes.data(), size, &mark, &status);
  // Converting UTF-8 would hide its bad bytes, which are refused with their line's number.
  if (encoding == nullptr || encoding == std::string_view("UTF-8")) return bytes.substr(mark);
  std::string text;
  return icu::UnicodeString(&bytes[mark], size - mark, encoding).toUTF8String(text);
}

// Without its quotes, and without a comment after it. None if a quotation is not closed, or is not all of it.
std::optional<std::string> bare_config_value(const std::string& text) {
  if (text.starts_with('"') || text.starts_with('\'')) {
    const std::size_t end = text.find(text.front(), 1);
    if (end == std::string::npos) return std::nullopt;
    const std::string after = trim_spaces(text.substr(end + 1));
    return after.empty() || after.starts_with('#') ? std::optional(text.substr(1, end - 1)) : std::nullopt;
  }
  if (text.starts_with('#')) return "";
  return trim_spaces(text.substr(0, std::min(text.find(" #"), text.find("\t#"))));
}

ConfigLine parse_config_line(const std::string& line, const std::string& place) {
  const std::size_t equals = line.find('=');
  if (equals == std::string::npos || !is_utf8(line) || line.find('\0') != std::string::npos) {
    throw std::runtime_error(
        fmt::format("{}: expected key = value, in UTF-8, not '{}'", place, excerpt(line)));
  }
  std::string key = lower(trim_spaces(line.substr(0, equals)));
  std::ranges::replace(key, '_', '-');
  if (key.starts_with("--")) key.erase(0, 2);
  const auto value = bare_config_value(trim_spaces(line.substr(equals + 1)));
  if (!value)
    throw std::runtime_error(
        fmt::format("{}: {} must have quotes around its whole value, or none", place, excerpt(key)));
  return {key, *value, place};
}

}  // namespace

std::vector<ConfigLine> read_config_file(const std::filesystem::path& path) {
  std::error_code not_a_plain_file;
  if (std::filesystem::file_size(path, not_a_plain_file) > largest_config_file && !not_a_plain_file) {
    throw std::runtime_error(path.string() + " is too large for a config file, which has at most 1 MiB");
  }
  const auto bytes = read_file(path);
  if (!bytes) throw_errno("cannot read the config file " + path.string());
  const std::string text = config_as_utf8(*bytes);

  std::vector<ConfigLine> lines;
  for (std::size_t at = 0, number = 1; at < text.size(); ++number) {
    const std::size_t end = std::min(text.find_first_of("\r\n", at), text.size());
    const std::string line = trim_spaces(text.substr(at, end - at));
    at = end + (text.compare(end, 2, "\r\n") == 0 ? 2 : 1);
    if (line.empty() || line.starts_with('#') || line.starts_with(';')) continue;
    lines.push_back(parse_config_line(line, fmt::format("{}:{}", path.string(), number)));
  }
  return lines;
}

std::filesystem::path path_in_config(const std::filesystem::path& file, const std::string& value) {
  const auto home = environment_variable("HOME");
  if (home && value.starts_with("~/")) return *home + value.substr(1);
  return file.parent_path() / value;
}

std::optional<std::string> environment_variable(const std::string& name) {
  const char* value = std::getenv(name.c_str());
  return value == nullptr || *value == '\0' ? std::nullopt : std::optional<std::string>(value);
}

}  // namespace naval
