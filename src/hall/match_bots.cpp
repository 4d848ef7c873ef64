// How a match has its computer players move.
#include <algorithm>

#include "naval/hall/match.hpp"

namespace naval::hall {

const Sitter* Match::bot_to_move() const {
  for (const Sitter& sitter : party_.sitters) {
    if (sitter.bot && state().awaits(sitter.seat)) return &sitter;
  }
  return nullptr;
}

// True if any is to move.
bool Match::prompt_bots() {
  if (bot_to_move() == nullptr) return false;
  constexpr Millis pause_while_store_fails{250};
  const Millis least_pause = services_.store.writable() ? Millis(0) : pause_while_store_fails;
  if (!people_in_play()) {
    if (std::exchange(playing_out_, true)) return true;
    services_.scheduler.after(least_pause, [&services = services_, id = id_, weak = weak_from_this()] {
      const auto play = [weak] {
        if (const MatchPtr match = weak.lock()) match->play_out();
      };
      services.playing_out.post(services.quota.opener_of(id).queue(), play, [](const auto&) {});
    });
    return true;
  }
  for (Sitter& sitter : party_.sitters) {
    if (!sitter.bot || !state().awaits(sitter.seat) || std::exchange(sitter.thinking, true)) continue;
    Millis pause = party_.terms.bot_pause;
    if (party_.live()) pause = std::min(pause, Millis(party_.terms.clock) / 2);  // well within the clock
    if (const Origin opener = services_.quota.opener_of(id_);
        !opener.address.empty() && services_.settings.limit_messages)
      pause = std::max(pause, services_.bot_shots.book(opener));
    const auto move = [weak = weak_from_this(), seat = sitter.seat] {
      if (const MatchPtr match = weak.lock()) match->move_for_bot(seat);
    };
    services_.scheduler.after(
        std::max(pause, least_pause), [&services = services_, move, ladder = party_.terms.ladder] {
          ladder ? services.playing_out.post("ladder", move, [](const auto&) {}) : services.bots.post(move);
        });
  }
  return true;
}

game::Action Match::shot_of(const Sitter& bot) {
  const Seat seat = bot.seat;
  const bot::Level level = *bot.bot;
  const auto view = position_.view_of(seat);
  const Unlock while_thinking(mutex_);
  SeededRandom random(services_.random.next());
  return game::Action::fire(seat, bot::choose_order(level, *view, random));
}

void Match::move_for_bot(Seat seat) {
  const Lock lock(mutex_);
  Sitter& sitter = party_.sitters.at(seat);
  sitter.thinking = state().awaits(seat) && people_in_play();
  if (!sitter.thinking) return;
  const auto round = state().round();
  const game::Action shot = shot_of(sitter);
  const Unlock unlock(mutex_);
  // If the match has moved on meanwhile, the shot is refused, and the player is prompted again.
  submit({.action = shot,
          .done =
              [this, seat](const auto&...) {
                const Lock lock(mutex_);
                party_.sitters.at(seat).thinking = false;
                settle();
              },
          .round = round});
}

// With no pause, and one shot at a time: however many such matches there are, a commit holds few of their
// shots, and those that wait for their turn cost little.
void Match::play_out() {
  const Lock lock(mutex_);
  try {
    while (const Sitter* bot = bot_to_move()) {
      const game::Action shot = shot_of(*bot);
      const Unlock unlock(mutex_);
      perform(shot);
    }
  } catch (const std::exception&) {
    // The store is failing, or another move came first. It is queued again.
  }
  playing_out_ = false;
  settle();
}

}  // namespace naval::hall
