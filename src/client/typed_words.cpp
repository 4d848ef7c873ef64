#include "naval/client/typed_words.hpp"

#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

// clang-format off
constexpr std::array words{
    // Languages: a "typed" phrase is one word that people type, and no two may be spelt alike.
    msgid("typed", "solo"), msgid("typed", "duel"), msgid("typed", "minefield"),
    msgid("typed", "melee"), msgid("typed", "easy"), msgid("typed", "normal"),
    msgid("typed", "hard"), msgid("typed", "random"), msgid("typed", "add"),
    msgid("typed", "remove"), msgid("typed", "find"), msgid("typed", "create"),
    msgid("typed", "invite"), msgid("typed", "bot"), msgid("typed", "matches"),
    msgid("typed", "join"), msgid("typed", "decline"), msgid("typed", "watch"),
    msgid("typed", "place"), msgid("typed", "ready"), msgid("typed", "start"),
    msgid("typed", "fire"), msgid("typed", "board"), msgid("typed", "say"),
    msgid("typed", "leave"), msgid("typed", "resign"), msgid("typed", "rematch"),
    msgid("typed", "replay"), msgid("typed", "verify"), msgid("typed", "highscores"),
    msgid("typed", "sign"), msgid("typed", "top"), msgid("typed", "profile"),
    msgid("typed", "history"), msgid("typed", "register"), msgid("typed", "login"),
    msgid("typed", "password"), msgid("typed", "logout"), msgid("typed", "unregister"),
    msgid("typed", "friends"), msgid("typed", "friend"), msgid("typed", "block"),
    msgid("typed", "unblock"), msgid("typed", "blocks"), msgid("typed", "help"),
    msgid("typed", "quit"), msgid("typed", "adopt"), msgid("typed", "y"), msgid("typed", "games"),
    msgid("typed", "open"), msgid("typed", "next"), msgid("typed", "close"),
    msgid("typed", "chat"), msgid("typed", "nick"), msgid("typed", "unseat"),
    msgid("typed", "change"), msgid("typed", "tournaments"), msgid("typed", "tournament"),
    msgid("typed", "enter"), msgid("typed", "compete"), msgid("typed", "withdraw"),
    msgid("typed", "refusals"), msgid("typed", "programs"), msgid("typed", "challenge"),
    msgid("typed", "rules"), msgid("typed", "salvo"), msgid("typed", "russian"),
    msgid("typed", "portuguese"), msgid("typed", "brazilian"), msgid("typed", "custom"),
    msgid("typed", "report"), msgid("typed", "site"), msgid("typed", "mydata"), msgid("typed", "moderate"),
};
// clang-format on

}  // namespace

std::span<const Msgid> typed_words() {
  return words;
}

std::string english_word(Language language, std::string_view typed) {
  std::string bare = fold_accents(typed);
  std::vector<Language> tried = languages();
  tried.insert(tried.begin(), language);
  for (const Language each : tried) {
    for (const Msgid word : words) {
      if (fold_accents(tr(each, word)) == bare) return std::string(word.english);
    }
  }
  return bare;
}

std::string spelling_of(Language language, std::string_view english) {
  const auto* word = std::ranges::find(words, english, &Msgid::english);
  return word == words.end() ? std::string(english) : tr(language, *word);
}

std::string match_and_code(std::string_view typed) {
  std::string_view rest = trim(typed);
  std::string_view code = take_word(rest);
  const std::string_view address = take_word(code, "#");
  const auto slash = address.rfind('/');
  if (slash == std::string_view::npos) return std::string(typed);
  // Chat apps add a query to the links that they pass on.
  std::string_view last = address.substr(slash + 1);
  return fmt::format("{} {}{}{}", take_word(last, "?"), code, rest.empty() ? "" : " ", rest);
}

bool is_tournament_link(std::string_view typed) {
  return typed.find("/tournament/") != std::string_view::npos;
}

}  // namespace naval::client
