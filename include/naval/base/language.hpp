// Text for people is written in English, and translated by the catalogues. See docs/translating.md.
#pragma once

#include <fmt/core.h>

#include <algorithm>
#include <cstdint>
#include <initializer_list>
#include <optional>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace naval {

// A place in the list of languages. It belongs to a connection or a client, never to the process.
enum class Language : std::uint8_t { en };

std::vector<Language> languages();
std::optional<Language> language_with_code(std::string_view code);
std::string_view code_of(Language language);
std::string own_name(Language language);

// A phrase that is not translated yet, as in a constant table.
struct Msgid {
  std::string_view english;
  std::string_view context;
};

// xgettext finds phrases by these calls. A context tells apart two meanings of the same English.
constexpr Msgid msgid(std::string_view english) {
  return {english, ""};
}
constexpr Msgid msgid(std::string_view context, std::string_view english) {
  return {english, context};
}

// A phrase with so many `{placeholders}`, which the compiler counts if it is a literal.
template <std::ptrdiff_t placeholders>
struct Pattern {
  constexpr Pattern(Msgid marked) : id(marked) {}             // NOLINT(google-explicit-constructor)
  consteval Pattern(const char* literal) : id{literal, ""} {  // NOLINT(google-explicit-constructor)
    if (std::ranges::count(id.english, '{') != placeholders)
      throw std::logic_error("one value a placeholder");
  }

  Msgid id;  // not a base, which clang 16 lays out wrongly after a consteval constructor
};

using PhraseValues = std::initializer_list<std::string>;
std::string translate(Language language, Msgid id, PhraseValues values);
std::string translate(Language language, Msgid one, Msgid many, std::int64_t count, PhraseValues values);

// The values fill the placeholders in their English order: tr(language, "{name} sank {ship}.", name, ship).
template <typename... Values>
std::string tr(Language language, Pattern<sizeof...(Values)> phrase, const Values&... values) {
  return translate(language, phrase.id, {fmt::format("{}", values)...});
}

// `count` picks the form and fills `{count}`. The values fill the other placeholders, in the order of `many`.
template <typename... Values>
std::string tr_plural(Language language, std::string_view one, Pattern<sizeof...(Values) + 1> many,
                      std::int64_t count, const Values&... values) {
  return translate(language, {one, many.id.context}, many.id, count, {fmt::format("{}", values)...});
}

}  // namespace naval
