#pragma once

#include <fmt/core.h>

#include <string>
#include <string_view>

namespace naval {

enum class Language { en, pt };

// Text for people stands in both languages side by side, so that neither can be forgotten.
struct Phrase {
  std::string_view en;
  std::string_view pt;

  constexpr std::string_view in(Language language) const { return language == Language::pt ? pt : en; }
};

template <typename... Arguments>
std::string phrase(Language language, fmt::format_string<const Arguments&...> en,
                   fmt::format_string<const Arguments&...> pt, const Arguments&... arguments) {
  return fmt::format(language == Language::pt ? pt : en, arguments...);
}

}  // namespace naval
