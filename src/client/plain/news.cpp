// What line mode tells of the match at hand, and of the others.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/game/ships.hpp"
#include "shell.hpp"

namespace naval::client {
namespace {

constexpr std::size_t most_missed_lines = 10;

}  // namespace

void Shell::on_notice(const std::string& text) {
  console_.print(text);
}

void Shell::on_invitation(const Message& invitation) {
  console_.print(describe_news(language_, session_.modes(), invitation) + ' ' +
                 tr(language_, "Type join {match} or decline {match}.", invitation.text("match"),
                    invitation.text("match")));
}

void Shell::on_other_match(const Message& event) {
  const bool occupied = session_.match() && session_.match()->live() && session_.match()->in_play();
  console_.print(describe_news(language_, session_.modes(), event) +
                 (occupied || event.name != "due"
                      ? ""
                      : ' ' + tr(language_, "Type open {match}.", number(event.match()))));
}

void Shell::tell_games() {
  if (session_.games().empty()) return console_.print(when_empty(language_, Listing::games));
  print(tabulate(language_, session_.modes(), Listing::games, session_.games(), session_.name()));
  if (!obeying_arguments_) console_.print(tr(language_, "Type open MATCH to go to one."));
}

void Shell::offer_next() {
  if (const auto count = session_.due().size(); count > 0) {
    console_.print(tr_plural(language_, "{count} other match waits for you: type next.",
                             "{count} other matches wait for you: type next.", count));
  }
}

void Shell::tell_missed_chat() {
  const Match& match = *session_.match();
  Lines lines;
  for (const Match::Said& said : match.chat) {
    if (said.missed) lines.push_back(said_line(match, said));
  }
  if (lines.size() > most_missed_lines) {
    lines.erase(lines.begin(), lines.end() - most_missed_lines);
    console_.print(tr(language_, "Type chat for what was said earlier."));
  }
  print(lines);
}

void Shell::tell_whether_rated() {
  const Match& match = *session_.match();
  if (!match.started() || match.rules.solitary() || match.tournament != TournamentId{}) return;
  console_.print(
      tr(language_, match.rated ? msgid("This match is rated.") : msgid("This match is not rated.")));
}

void Shell::tell_turn() {
  const Match& match = *session_.match();
  if (!match.started() || !match.in_play() || match.rules.solitary()) return;
  const Instant now = system_clock().now();
  const auto left =
      describe_time(language_, std::chrono::ceil<Seconds>(std::max(match.deadline.value_or(now), now) - now));
  if (match.awaits_shot()) {
    board_due_ = true;
    return console_.print(match.deadline ? tr(language_, "Your turn, {time}.", left)
                                         : tr(language_, "Your turn."));
  }
  const auto turn = match.view->turn();
  console_.print((turn ? tr(language_, "Waiting for {name}.", match.name(*turn))
                       : tr(language_, "Waiting for the others.")) +
                 (match.slow() ? ' ' + tr(language_, "Time left: {time}.", left) : ""));
}

void Shell::on_entered(bool again) {
  if (!begun_ || !session_.match()) return;
  const Match& match = *session_.match();
  has_played_ = true;
  ending_ = Ending::untold;
  ready_sent_ = false;
  board_due_ = true;
  if (again) return tell_missed_chat();
  const bool paired = match.tournament != TournamentId{};
  const bool knows_rules = paired && std::exchange(rules_told_, match.tournament) == match.tournament;
  if (paired) tournament_ = match.tournament;
  const std::string& title = match.mode->words.title;
  console_.print(
      match.code.empty() || paired
          ? tr(language_, "{game}, match {match}.", title, number(match.id))
          : tr(language_, "{game}, match {match}, code {code}.", title, number(match.id), match.code));
  // Whoever comes back each day knows the rules, but not what has happened.
  const bool returning = match.slow() && match.started() && match.seat;
  if ((match.seat || match.rules.is_custom) && !returning && !knows_rules) print(rules_of(language_, match));
  tell_whether_rated();
  console_.print(legend_line(language_, match));
  if (returning) print(since_own_shot(language_, match));
  tell_missed_chat();
  tell_turn();
  if (match.seat && !match.started()) {
    print(draw_match(language_, match));
    board_due_ = false;
    tell_lobby_help();
  }
}

void Shell::tell_lobby_help() {
  const Match& match = *session_.match();
  const bool ready = match.players[*match.seat].ready;
  if (match.slow()) console_.print(describe_slow_room(language_, match));
  if (match.rules.fleet_can_be_placed && !ready) {
    const std::string ships = game::placing_text(match.fleet);
    console_.print(tr(language_, "Type ready, or first: place random, or place {ships}.", ships));
  } else if (match.tournament != TournamentId{}) {
    if (!ready) console_.print(tr(language_, "Type ready."));
  } else if (match.rules.opening == game::Rules::Opening::on_order && match.phase == Match::Phase::open) {
    console_.print(tr(language_, "Type ready, or start to begin with those who are here.") + ' ' +
                   tr(language_, "If you are alone, start brings a computer player."));
  }
  if (match.tournament == TournamentId{} &&
      std::ranges::any_of(match.players, [](const Match::Player& player) { return player.name.empty(); })) {
    console_.print(
        tr(language_, "Waiting for players. Type invite NAME, bot for a computer player, or leave."));
    console_.print(tr(language_, "Others can join with:") + ' ' +
                   connection_.endpoint().join_command(options_, match));
  }
}

void Shell::on_match_event(const Message& event) {
  if (!has_played_) return;
  const Match& match = *session_.match();
  if (event.name == "said") return console_.print(said_line(match, match.chat.back()));
  if (event.name == "started") {
    const auto names =
        join(match.players, ", ", [&](const Match::Player& player) { return match.full_name(player.name); });
    console_.print(tr(language_, "The match begins: {names}.", names));
    return tell_whether_rated();
  }
  if (!match.started() && event.name == "fleet") board_due_ = true;
  const bool played = match.started() && is_game_event(event.name);
  if (played && firing_solo_) return;
  if (played && match.rules.solitary() && match.seat) board_due_ = true;  // from another device
  const std::string line = played ? describe(language_, match, match.events.back())
                                  : describe_table_event(language_, match, event);
  if (!line.empty()) console_.print(line);
  // Unless that ends the match.
  if (event.name == "out" && played && match.seat && event.seat(match.seats()) == match.seat &&
      std::ranges::count(match.view->seats(), false, [](const auto& seat) { return seat.out.has_value(); }) >
          1)
    console_.print(tr(language_, "Until the end, what you say reaches only watchers."));
  if (played && (event.name == "turn" || event.name == "round")) tell_turn();
}

}  // namespace naval::client
