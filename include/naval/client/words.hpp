// What both front ends say, in English and Portuguese.
#pragma once

#include <string>

#include "naval/base/language.hpp"
#include "naval/client/match.hpp"

namespace naval::client {

struct Translator {
  template <typename... Arguments>
  std::string operator()(fmt::format_string<const Arguments&...> en,
                         fmt::format_string<const Arguments&...> pt, const Arguments&... arguments) const {
    return phrase<Arguments...>(language, en, pt, arguments...);
  }
  std::string operator()(Phrase text) const { return std::string(text.in(language)); }

  Language language = Language::en;
};

// By LC_ALL, LC_MESSAGES and LANG, whether or not that locale is installed.
Language language_of_locale();

// A word of the protocol, such as a mode, state or presence. One that is unknown stays as it is.
std::string term(Translator tr, std::string_view word);
std::string rules_in_brief(Translator tr, const game::Rules& mode);

std::string why_refused(Translator tr, const Reply& reply);

// Each is empty for what is not worth a line.
std::string describe(Translator tr, const Match& match, const game::Event& event);
std::string describe_table_event(Translator tr, const Match& match, const Message& event);
std::string describe_news(Translator tr, const Message& event);

// For solo. `ok` is the answer to an order.
std::string describe_order(Translator tr, const Message& ok);
std::string describe_repeat(Translator tr, game::Cell cell);
std::string describe_total(Translator tr, game::Progress progress);
std::string describe_afloat(Translator tr, game::Progress progress);

// For an ended match.
std::string describe_outcome(Translator tr, const Match& match);
std::string describe_rating(Translator tr, const Message& rating);

// From the `move` and `verdict` rows of `analyse`.
std::string describe_move(Translator tr, const Message& move);
std::string describe_verdict(Translator tr, const Match& match, const Message& verdict);

}  // namespace naval::client
