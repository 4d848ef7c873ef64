#include "naval/hall/play.hpp"

#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

Seat seat_in(const Match& match, const Player& player) {
  const game::Viewer seat = match.position_of(player.id).seat;
  if (!seat) throw Refusal(Reason::no_match);
  return *seat;
}

}  // namespace

void Play::fire(const Session& session, std::span<const game::Cell> cells, std::optional<int> round,
                Match::MoveDone done) {
  const MatchPtr match = lobby_.match_of(*session.player);
  if (round && match->mode().pace != game::Rules::Pace::rounds)
    throw Refusal(WrongMode{std::string(match->mode().name)});
  match->submit({game::Action::fire(seat_in(*match, *session.player), cells), std::move(done), round});
}

void Play::resign(const Acting& player) {
  const MatchPtr match = lobby_.match_of(*player);
  match->perform(game::Action::resign(seat_in(*match, *player)));
}

void Play::say(const Acting& player, std::string_view text) {
  const std::string line = nfc(text);
  if (!is_printable(line) || count_characters(line) > longest_chat_line) throw Refusal(Reason::bad_chat);
  lobby_.say(*player, line);
}

}  // namespace naval::hall
