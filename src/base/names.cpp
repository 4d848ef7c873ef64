#include "naval/base/names.hpp"

#include <unicode/uchar.h>
#include <unicode/uscript.h>

#include <algorithm>
#include <vector>

#include "code_points.hpp"
#include "naval/base/unicode.hpp"

namespace naval {
namespace {

// More marks than any language puts on a letter would only smear over the neighbouring lines.
constexpr int most_marks_on_a_letter = 4;

bool is_reserved(std::string_view folded) {
  return folded.starts_with("guest-") || folded.starts_with("bot-") || folded.starts_with("deleted-");
}

std::vector<UChar32> characters_of(std::string_view text) {
  std::vector<UChar32> characters;
  for_each_code_point(text, [&](UChar32 character, std::string_view) { characters.push_back(character); });
  return characters;
}

bool all_written_in(const std::vector<UChar32>& characters, std::initializer_list<UScriptCode> scripts) {
  return std::ranges::all_of(characters, [&](UChar32 character) {
    const auto has = [&](UScriptCode script) { return uscript_hasScript(character, script) != 0; };
    return has(USCRIPT_COMMON) || has(USCRIPT_INHERITED) || std::ranges::any_of(scripts, has);
  });
}

// As Unicode's TS 39 has it: Japanese, Korean and Chinese are each one system of several scripts.
bool is_one_writing_system(const std::vector<UChar32>& characters) {
  const bool one_script = std::ranges::any_of(characters, [&](UChar32 character) {
    UErrorCode status = U_ZERO_ERROR;
    return all_written_in(characters, {uscript_getScript(character, &status)});
  });
  return one_script || all_written_in(characters, {USCRIPT_HAN, USCRIPT_HIRAGANA, USCRIPT_KATAKANA}) ||
         all_written_in(characters, {USCRIPT_HAN, USCRIPT_HANGUL}) ||
         all_written_in(characters, {USCRIPT_HAN, USCRIPT_BOPOMOFO});
}

std::optional<NameFault> check_spelling(std::string_view name) {
  const auto characters = characters_of(name);
  int marks_allowed = 0;
  for (const UChar32 character : characters) {
    if (character < 0 || u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT)) {
      return NameFault::character;
    }
    if (u_isalpha(character)) {
      marks_allowed = most_marks_on_a_letter;
    } else if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_MC_MASK)) != 0) {
      if (--marks_allowed < 0) return NameFault::character;
    } else if (u_isdigit(character) || character == '_' || character == '-') {
      marks_allowed = 0;
    } else {
      return NameFault::character;
    }
  }
  if (characters.empty() || !u_isalpha(characters.front())) return NameFault::first_character;
  if (!is_one_writing_system(characters)) return NameFault::mixed_scripts;
  return std::nullopt;
}

}  // namespace

std::optional<NameFault> check_name(std::string_view name) {
  const int length = count_characters(name);
  if (length < 2 || length > 24) return NameFault::length;
  if (const auto fault = check_spelling(name)) return fault;
  // Folding can turn one letter into spaces, punctuation or another script, so the result is checked too.
  const std::string folded = fold(name);
  if (const auto fault = check_spelling(folded)) return fault;
  if (is_reserved(folded)) return NameFault::reserved;
  return std::nullopt;
}

std::optional<NameFault> check_signature(std::string_view signature) {
  if (!is_printable(signature)) return NameFault::character;
  const std::string visible = trim_spaces(fold(signature));
  if (visible.empty() || count_characters(signature) > 32) return NameFault::length;
  if (is_reserved(visible)) return NameFault::reserved;
  return std::nullopt;
}

}  // namespace naval
