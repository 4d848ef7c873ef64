#include "message.hpp"

#include <nlohmann/json.hpp>

#include "naval/base/text.hpp"
#include "naval/catalogue/modes.hpp"

namespace naval::push {
namespace {

Msgid headline(hall::Nudge::Kind kind) {
  using enum hall::Nudge::Kind;
  switch (kind) {
    case move:
      return msgid("Your turn");
    case invitation:
      return msgid("You are invited to a match");
    case result:
      return msgid("The match is over");
    case warning:
      break;
  }
  return msgid("Your time is running out");
}

}  // namespace

std::string notification(const hall::Nudge& nudge, Language language) {
  const game::Rules* rules = game::find_mode(nudge.mode);
  const std::string game = rules != nullptr ? describe_mode(*rules, language).title : std::string(nudge.mode);
  return nlohmann::json{
      {"match", number(nudge.match)},
      {"title", tr(language, headline(nudge.kind))},
      {"body",
       nudge.others.empty() ? game : tr(language, "{game} against {names}", game, join(nudge.others, ", "))},
      {"lang", code_of(language)}}
      .dump();
}

Seconds lifetime(const hall::Nudge& nudge) {
  if (!nudge.slow) return std::chrono::minutes(15);
  return nudge.kind == hall::Nudge::Kind::warning ? std::chrono::hours(12) : std::chrono::days(14);
}

}  // namespace naval::push
