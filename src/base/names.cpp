#include "naval/base/names.hpp"

#include <unicode/uchar.h>
#include <unicode/uspoof.h>

#include <algorithm>
#include <array>
#include <vector>

#include "icu.hpp"
#include "naval/base/unicode.hpp"

namespace naval {
namespace {

// More marks than any language puts on a letter would only smear over the neighbouring lines.
constexpr int most_marks_on_a_letter = 4;

const USpoofChecker* spoof_checker() {
  static const USpoofChecker* const checker = [] {
    UErrorCode status = U_ZERO_ERROR;
    USpoofChecker* opened = uspoof_open(&status);
    check_icu(status);
    uspoof_setRestrictionLevel(opened, USPOOF_SINGLE_SCRIPT_RESTRICTIVE);
    return opened;
  }();
  return checker;
}

std::string skeleton(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  icu::UnicodeString found;
  uspoof_getSkeletonUnicodeString(spoof_checker(), 0, icu::UnicodeString::fromUTF8(text), found, &status);
  check_icu(status);
  std::string bytes;
  return found.toUTF8String(bytes);
}

bool is_invisible(UChar32 character) {
  // Symbols and letters that are drawn as nothing, for which Unicode has no property.
  constexpr std::array blank_signs{0x2800, 0xFFFC, 0x13441, 0x13442, 0x16FE4, 0x1D159};
  return u_hasBinaryProperty(character, UCHAR_DEFAULT_IGNORABLE_CODE_POINT) || u_isUWhiteSpace(character) ||
         u_charType(character) == U_FORMAT_CHAR || std::ranges::count(blank_signs, character) > 0;
}

// Marks with nothing under them are not enough, and nor are characters that no font need have.
bool shows_something(std::string_view text) {
  bool any = false;
  for_each_code_point(text, [&](UChar32 character, std::string_view) {
    // An emoji may be newer than ICU.
    const bool drawn = (U_GET_GC_MASK(character) & (U_GC_M_MASK | U_GC_C_MASK)) == 0 ||
                       u_hasBinaryProperty(character, UCHAR_EXTENDED_PICTOGRAPHIC);
    any = any || (drawn && !is_invisible(character));
  });
  return any;
}

bool is_reserved(std::string_view name) {
  return std::ranges::any_of(std::array{"guest-", "bot-", "deleted-"}, [&](const char* start) {
    return look_of(name).starts_with(start) || look_of(fold(name)).starts_with(start);
  });
}

// As Unicode's UTS 39 has it: Japanese, Korean and Chinese are each one system of several scripts.
bool is_one_writing_system(std::string_view name) {
  UErrorCode status = U_ZERO_ERROR;
  const int faults =
      uspoof_check2UTF8(spoof_checker(), name.data(), static_cast<int>(name.size()), nullptr, &status);
  check_icu(status);
  return (faults & USPOOF_RESTRICTION_LEVEL) == 0;
}

std::optional<NameFault> check_spelling(std::string_view name) {
  std::vector<UChar32> characters;
  for_each_code_point(name, [&](UChar32 character, std::string_view) { characters.push_back(character); });
  int marks_allowed = 0;
  for (const UChar32 character : characters) {
    if (character < 0 || is_invisible(character)) return NameFault::character;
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

Msgid wording(NameFault fault) {
  using enum NameFault;
  switch (fault) {
    case length:
      return msgid("A name has 2 to 24 characters.");
    case first_character:
      return msgid("A name starts with a letter.");
    case character:
      return msgid("A name may hold only visible letters, digits, _ and -.");
    case mixed_scripts:
      return msgid("The letters of a name must be of one writing system.");
    case blank:
      return msgid("A name needs at least one character that can be seen.");
    case reserved:
      break;
  }
  return msgid("Names that start like guest-, bot- or deleted- are reserved.");
}

std::string look_of(std::string_view text) {
  std::string visible;
  for_each_code_point(text, [&](UChar32 character, std::string_view bytes) {
    if (character == ' ' || !is_invisible(character)) visible += bytes;
  });
  // Twice, since a letter's two cases have unrelated skeletons: M is M, but m is rn.
  return trim_spaces(fold(skeleton(fold(skeleton(visible)))));
}

std::optional<NameFault> check_name(std::string_view name) {
  const int length = count_characters(name);
  if (length < 2 || length > 24) return NameFault::length;
  if (const auto fault = check_spelling(name)) return fault;
  // Folding can turn one letter into spaces, punctuation or another script, so the result is checked too.
  if (const auto fault = check_spelling(fold(name))) return fault;
  if (is_reserved(name)) return NameFault::reserved;
  return std::nullopt;
}

std::optional<NameFault> check_signature(std::string_view signature) {
  if (!is_printable(signature)) return NameFault::character;
  if (signature.empty() || count_characters(signature) > 32) return NameFault::length;
  if (!shows_something(signature)) return NameFault::blank;
  if (is_reserved(signature)) return NameFault::reserved;
  return std::nullopt;
}

}  // namespace naval
