// Lines of `key=value` fields, as the text protocol and the log write them.
#pragma once

#include <concepts>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "naval/base/ids.hpp"

namespace naval {

// Appends fields to a string. No value can break the line or reach a terminal as a control code.
class FieldWriter {
 public:
  explicit FieldWriter(std::string& line) : line_(line) {}

  FieldWriter& add(std::string_view key, std::string_view value);
  FieldWriter& add(std::string_view key, std::integral auto value) { return add_integer(key, value); }
  FieldWriter& add(std::string_view key, MatchId match) { return add_integer(key, number(match)); }
  FieldWriter& flag(std::string_view key, bool value) { return add(key, value ? "yes" : "no"); }

  // These two leave out a field that has nothing to say.
  template <typename Value>
  FieldWriter& add(std::string_view key, const std::optional<Value>& value) {
    return value ? add(key, *value) : *this;
  }
  FieldWriter& add_unless_empty(std::string_view key, std::string_view value) {
    return value.empty() ? *this : add(key, value);
  }

  void end_line() { line_ += '\n'; }

 private:
  FieldWriter& add_integer(std::string_view key, std::int64_t value);
  void begin_field(std::string_view key);

  std::string& line_;
};

class Fields {
 public:
  Fields() = default;
  // Skips words that are not fields, and ends an unclosed quotation at the end of the text.
  explicit Fields(std::string_view text);

  bool has(std::string_view key) const;
  std::string_view text(std::string_view key) const;  // empty if absent
  std::optional<std::int64_t> integer(std::string_view key) const;
  bool flag(std::string_view key) const { return text(key) == "yes"; }
  const std::vector<std::pair<std::string, std::string>>& all() const { return fields_; }

 private:
  std::vector<std::pair<std::string, std::string>> fields_;
};

}  // namespace naval
