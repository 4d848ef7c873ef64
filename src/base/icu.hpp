#pragma once

#include <unicode/utf8.h>
#include <unicode/utypes.h>

#include <stdexcept>
#include <string>
#include <string_view>

namespace naval {

inline void check_icu(UErrorCode status) {
  if (U_FAILURE(status)) throw std::runtime_error(std::string("ICU: ") + u_errorName(status));
}

// Calls `visit(code_point, its_bytes)` for each. The code point is negative for bytes that are not UTF-8.
template <typename Visit>
void for_each_code_point(std::string_view text, Visit visit) {
  const auto* bytes = reinterpret_cast<const uint8_t*>(text.data());
  const auto length = static_cast<int32_t>(text.size());
  for (int32_t next = 0; next < length;) {
    const int32_t begin = next;
    UChar32 code_point = 0;
    U8_NEXT(bytes, next, length, code_point);  // NOLINT(bugprone-*): ICU's macro
    visit(code_point, text.substr(begin, next - begin));
  }
}

}  // namespace naval
