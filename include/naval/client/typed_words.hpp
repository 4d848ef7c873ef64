// Commands and their arguments have a spelling in each language, and any of them works in any.
#pragma once

#include <span>
#include <string>
#include <string_view>

#include "naval/base/language.hpp"

namespace naval::client {

std::span<const Msgid> typed_words();

// The English for a command or an argument. Case and accents do not matter, and `language` is tried first.
// Any other word comes back as it is, in lower case.
std::string english_word(Language language, std::string_view typed);
// Any other word comes back as it is.
std::string spelling_of(Language language, std::string_view english);

// "7 CODE" for a link of the page, such as https://naval.example/match/7#CODE. Any other text comes back as
// it is.
std::string match_and_code(std::string_view typed);
bool is_tournament_link(std::string_view typed);

}  // namespace naval::client
