#include "record.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"

namespace naval::protocol {

std::string to_text(const Value& value, std::string_view list_separator) {
  return std::visit(Overloaded{
                        [](std::monostate) { return std::string(); },
                        [](std::int64_t integer) { return std::to_string(integer); },
                        [](Decimal decimal) { return fmt::format("{:.{}f}", decimal.value, decimal.places); },
                        [](bool flag) { return std::string(flag ? "yes" : "no"); },
                        [](const std::string& text) { return text; },
                        [](Timestamp time) { return iso_time(time); },
                        [&](const Numbers& list) {
                          return join(list, list_separator, [](int n) { return std::to_string(n); });
                        },
                        [&](const Texts& list) { return join(list, list_separator); },
                    },
                    value);
}

Record& Record::add(const std::vector<Field>& more) {
  fields.insert(fields.end(), more.begin(), more.end());
  return *this;
}

const Value& Record::operator[](std::string_view key) const {
  static const Value nothing;
  const auto found = std::ranges::find(fields, key, &Field::key);
  return found == fields.end() ? nothing : found->value;
}

}  // namespace naval::protocol
