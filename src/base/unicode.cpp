#include "naval/base/unicode.hpp"

#include <unicode/bytestream.h>
#include <unicode/normalizer2.h>
#include <unicode/uchar.h>

#include <algorithm>

#include "icu.hpp"

namespace naval {
namespace {

template <const icu::Normalizer2* (*form)(UErrorCode&)>
std::string normalised(std::string_view text) {
  UErrorCode status = U_ZERO_ERROR;
  // Static, since ThreadSanitizer cannot see how ICU guards its own first use.
  static const icu::Normalizer2* const normaliser = form(status);
  check_icu(status);
  std::string result;
  icu::StringByteSink<std::string> sink(&result);
  normaliser->normalizeUTF8(0, text, sink, nullptr, status);
  check_icu(status);
  return result;
}

bool prints(UChar32 character) {
  if (character < 0) return false;
  if (character < 0x80) return character >= ' ' && character != 0x7f;
  constexpr auto breaking = U_GC_CC_MASK | U_GC_ZL_MASK | U_GC_ZP_MASK;
  return (U_GET_GC_MASK(character) & breaking) == 0 && !u_hasBinaryProperty(character, UCHAR_BIDI_CONTROL);
}

int columns_of(UChar32 character) {
  if (character < 0x80) return 1;
  if ((U_GET_GC_MASK(character) & (U_GC_MN_MASK | U_GC_ME_MASK | U_GC_CF_MASK)) != 0) return 0;
  const int width = u_getIntPropertyValue(character, UCHAR_EAST_ASIAN_WIDTH);
  return width == U_EA_WIDE || width == U_EA_FULLWIDTH ? 2 : 1;
}

}  // namespace

bool is_utf8(std::string_view text) {
  bool valid = true;
  for_each_code_point(text, [&](UChar32 character, std::string_view) { valid = valid && character >= 0; });
  return valid;
}

int count_characters(std::string_view text) {
  int count = 0;
  for_each_code_point(text, [&](UChar32, std::string_view) { ++count; });
  return count;
}

std::string nfc(std::string_view text) {
  return normalised<icu::Normalizer2::getNFCInstance>(text);
}

std::string fold(std::string_view text) {
  return normalised<icu::Normalizer2::getNFKCCasefoldInstance>(text);
}

std::string fold_accents(std::string_view text) {
  std::string bare;
  for_each_code_point(normalised<icu::Normalizer2::getNFDInstance>(fold(text)),
                      [&](UChar32 character, std::string_view bytes) {
                        if (character < 0 || u_charType(character) != U_NON_SPACING_MARK) bare += bytes;
                      });
  return bare;
}

std::string trim_spaces(std::string_view text) {
  std::string trimmed;
  std::size_t kept = 0;
  for_each_code_point(text, [&](UChar32 character, std::string_view bytes) {
    const bool space = character >= 0 && u_isblank(character);
    if (!space || !trimmed.empty()) trimmed += bytes;
    if (!space) kept = trimmed.size();
  });
  trimmed.resize(kept);
  return trimmed;
}

bool is_printable(std::string_view text) {
  bool all = true;
  for_each_code_point(text, [&](UChar32 character, std::string_view) { all = all && prints(character); });
  return all;
}

std::string printable(std::string_view text) {
  std::string safe;
  for_each_code_point(
      text, [&](UChar32 character, std::string_view bytes) { safe += prints(character) ? bytes : "\uFFFD"; });
  return safe;
}

std::string excerpt(std::string_view text, int most_characters) {
  std::string head;
  int count = 0;
  for_each_code_point(text, [&](UChar32, std::string_view bytes) {
    if (++count <= most_characters) head += bytes;
  });
  return printable(head) + (count > most_characters ? "…" : "");
}

int display_width(std::string_view text) {
  int width = 0;
  for_each_code_point(text, [&](UChar32 character, std::string_view) { width += columns_of(character); });
  return width;
}

std::string padded(std::string_view text, int width) {
  return std::string(text) + std::string(std::max(0, width - display_width(text)), ' ');
}

}  // namespace naval
