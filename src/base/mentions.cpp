#include "naval/base/mentions.hpp"

#include <unicode/regex.h>

#include <algorithm>
#include <memory>

#include "icu.hpp"
#include "naval/base/text.hpp"

namespace naval {
namespace {

std::string as_literal_pattern(const std::string& name) {
  std::string pattern;
  for (const char byte : name) {
    if (std::ispunct(static_cast<unsigned char>(byte)) != 0) pattern += '\\';
    pattern += byte;
  }
  return pattern;
}

}  // namespace

Mentions::Mentions(std::vector<std::string> names, const std::string& replacement) {
  // The longest first, since one may begin with another.
  std::ranges::sort(names, std::greater(), &std::string::size);
  // Only scripts with letter case can be counted on to part their words with spaces.
  const std::string in_a_word = R"([\p{Cased}\p{N}\p{M}])";
  const std::string pattern =
      "(?<!" + in_a_word + ")(?:" + join(names, "|", as_literal_pattern) + ")(?!" + in_a_word + ")";
  UErrorCode opened = U_ZERO_ERROR;
  const auto matcher = std::make_shared<icu::RegexMatcher>(icu::UnicodeString::fromUTF8(pattern),
                                                           UREGEX_CASE_INSENSITIVE, opened);
  check_icu(opened);
  replace_ = [matcher, with = icu::UnicodeString::fromUTF8(replacement)](std::string_view text) {
    const auto input = icu::UnicodeString::fromUTF8(text);
    if (matcher->reset(input).find() == 0) return std::string(text);
    UErrorCode status = U_ZERO_ERROR;
    std::string replaced;
    matcher->replaceAll(with, status).toUTF8String(replaced);
    check_icu(status);
    return replaced;
  };
}

}  // namespace naval
