#include "naval/client/fair_play.hpp"

#include <algorithm>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/game/referee.hpp"

namespace naval::client {
namespace {

using enum FairPlay::Finding;

std::string quote(Language language, const Match& record, const game::Event& event) {
  if (const auto* turn = std::get_if<game::Turn>(&event))
    return tr(language, "turn of seat {seat}", turn->seat);
  if (const auto* dealt = std::get_if<game::Dealt>(&event)) return game::fleet_text(dealt->ships);
  if (const auto* over = std::get_if<game::Over>(&event)) {
    return tr(language, "the end, with places {places} and points {points}",
              over->aborted() ? "-" : join(over->places), join(over->points));
  }
  try {
    return describe(language, record, event);
  } catch (const std::out_of_range&) {
    return tr(language, "a move by a player who has since vanished");
  }
}

std::string accuse(Language language, const Match& record, const game::Foul& found) {
  const auto quoted = [&](const game::Event& event) { return quote(language, record, event); };
  return std::visit(
      Overloaded{
          [&](game::IllegalFleet fleet) {
            return tr(language, "FOUL PLAY: the revealed fleet of {name} is not a legal one.",
                      record.name(fleet.seat));
          },
          [&](game::IllegalBombs) {
            return tr(language, "FOUL PLAY: the revealed bombs are not legal ones.");
          },
          [&](game::NotAsDealt fleet) {
            return tr(language, "FOUL PLAY: the revealed fleet of {name} is not the one dealt.",
                      record.name(fleet.seat));
          },
          [&](const game::NotAllowed& step) {
            return tr(language, "FOUL PLAY: the rules do not allow \"{event}\".", quoted(step.told));
          },
          [&](const game::FalseAnswer& answer) {
            if (quoted(answer.told) == quoted(answer.due))
              return tr(language, "FOUL PLAY: the points or ships told with \"{event}\" are wrong.",
                        quoted(answer.told));
            return tr(language, "FOUL PLAY: the server said \"{told}\", but the layout gives \"{due}\".",
                      quoted(answer.told), quoted(answer.due));
          },
      },
      found);
}

FairPlay check(Language language, const Match& record, std::string_view commit, bool whole) {
  if (!record.over()) {
    return {unchecked,
            tr(language, "Match {match} has not ended, so it cannot be checked yet.", number(record.id))};
  }
  if (!record.unreadable.empty()) {
    return {foul,
            tr(language, "FOUL PLAY: the server sent an impossible \"{kind}\" event.", record.unreadable)};
  }
  if (game::commitment(record.salt, record.view->over()->layout) !=
      lower(commit.empty() ? record.commit : commit)) {
    return {foul, tr(language, "FOUL PLAY: the revealed layout does not match the hash from the start.")};
  }
  const auto found = whole ? game::check_record(record.rules, record.events)
                           : game::check_view_of_rounds(record.rules, record.events, record.seat);
  if (found) return {foul, accuse(language, record, *found)};
  if (!whole) {
    return {partial, tr(language,
                        "Nothing that you were told is false. Without the match's record, the others' bombs "
                        "and the places could not be checked.")};
  }
  if (commit.empty()) {
    return {answers_only, tr(language,
                             "Every answer fits the revealed layout. With no hash from the start, only the "
                             "answers could be checked.")};
  }
  return {fair, tr(language, "Fair play: every answer was true, and nothing moved.")};
}

}  // namespace

FairPlay check_fair_play(Language language, const Match& record, std::string_view commit) {
  return check(language, record, commit, true);
}

FairPlay check_fair_play(Language language, const Match& told, const std::optional<Match>& record,
                         std::string_view commit, std::span<const game::Event> earlier) {
  // A replay that stops short must not spare the server the check.
  const bool replayed = record && record->over() && told.unreadable.empty();
  const Match& checked = replayed ? *record : told;
  FairPlay verdict = check(language, checked, commit,
                           replayed || told.replayed_whole || told.rules.pace != game::Rules::Pace::rounds);
  if (verdict.finding == foul || verdict.finding == unchecked) return verdict;
  if (checked.rules != told.rules) {
    return {foul, tr(language, "FOUL PLAY: the rules from the start are not those in the record.")};
  }
  for (const auto events : {earlier, std::span(told.events)}) {
    for (const game::Event& event : events) {
      if (std::ranges::find(checked.events, event) != checked.events.end()) continue;
      return {foul,
              tr(language, "FOUL PLAY: \"{event}\" was told during the match, but is not in its record.",
                 quote(language, checked, event))};
    }
  }
  return verdict;
}

}  // namespace naval::client
