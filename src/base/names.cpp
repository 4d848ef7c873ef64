#include "naval/base/names.hpp"

#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <vector>

#include "icu.hpp"
#include "naval/base/unicode.hpp"

namespace naval {
namespace {

// More marks than any language puts on a letter would only smear over the neighbouring lines.
constexpr int most_marks_on_a_letter = 4;

bool is_reserved(std::string_view folded) {
  return folded.starts_with("guest-") || folded.starts_with("bot-") || folded.starts_with("deleted-");
}

// As Unicode's UTS 39 has it: Japanese, Korean and Chinese are each one system of several scripts.
bool is_one_writing_system(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const icu::LocalUSpoofCheckerPointer checker(uspoof_open(&status));
  check_icu(status);
  uspoof_setRestrictionLevel(checker.getAlias(), USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
  const int faults =
      uspoof_check2UTF8(checker.getAlias(), name.data(), static_cast<int>(name.size()), nullptr, &status);
  check_icu(status);
  return (faults & USPOOF_RESTRICTION_LEVEL) == 0;
}

std::optional<NameFault> check_spelling(std::string_view name) {
  std::vector<UChar32> characters;
  for_each_code_point(name, [&](UChar32 character, std::string_view) { characters.push_back(character); });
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
  if (!is_one_writing_system(name)) return NameFault::mixed_scripts;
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
