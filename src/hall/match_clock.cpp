// What a match does by itself: its clock, and its computer players.
#include <algorithm>

#include "naval/hall/match.hpp"

namespace naval::hall {
namespace {

constexpr Seconds time_to_reconnect{60};
constexpr Millis pause_while_store_fails{250};

}  // namespace

void Match::go_on() {
  const Lock lock(mutex_);
  if (state_->over()) return;
  const Instant now = services_.clock.now();
  grace_until_ = now + time_to_reconnect;
  start_clock(now);
  deadline_ = grace_until_ + terms_.clock;
  arm();
}

void Match::start_clock(Instant now) {
  if (terms_.clock == Seconds(0)) return;
  // A quick shot just after a restart must not take from the next player their time to reconnect.
  bool waits_for_absentee = false;
  for (const Sitter& sitter : audience_.sitters)
    waits_for_absentee |= sitter.away && state_->awaits(sitter.seat);
  deadline_ = (waits_for_absentee ? std::max(now, grace_until_) : now) + terms_.clock;
  failures_when_clock_started_ = services_.store.failures();
}

std::optional<Millis> Match::time_left(Instant now) const {
  if (!deadline_) return std::nullopt;
  return std::max(Millis(0), std::chrono::ceil<Millis>(*deadline_ - now));
}

// A timer that is early is left alone, and sets the next when it goes off: most shots then cost no timer.
void Match::arm() {
  if (timer_ && (!deadline_ || *deadline_ < timer_->first))
    services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
  if (!deadline_) return;
  if (!timer_) {
    timer_ = services_.scheduler.at(*deadline_, [weak = weak_from_this()] {
      if (const MatchPtr match = weak.lock()) match->on_clock();
    });
  }
  wake_bots();
}

void Match::on_clock() {
  {
    const Lock lock(mutex_);
    if (timer_) services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
    // The action in flight may be the shot that beats the clock. It arms the timer as it lands.
    if (in_flight_ || !deadline_) return;
    const Instant now = services_.clock.now();
    const bool could_not_move =
        !services_.store.writable() || services_.store.failures() != failures_when_clock_started_;
    if (now >= *deadline_ && could_not_move) start_clock(now);
    if (now < *deadline_) return arm();
    queue_.push_back({game::Action::timeout(), [](const auto&...) {}});
    in_flight_ = true;
  }
  fly();
}

bool Match::people_in_play() const {
  const game::State& state = *state_;
  return std::ranges::any_of(audience_.sitters,
                             [&](const Sitter& sitter) { return !sitter.bot && state.is_in(sitter.seat); });
}

void Match::wake_bots() {
  for (Sitter& sitter : audience_.sitters) {
    if (!sitter.bot || sitter.thinking || !state_->awaits(sitter.seat)) continue;
    sitter.thinking = true;
    // A pause as long as the clock would have it lose every shot.
    Millis pause = people_in_play() ? std::min(terms_.bot_pause, Millis(terms_.clock) / 2) : Millis(0);
    if (!services_.store.writable()) pause = std::max(pause, pause_while_store_fails);
    services_.scheduler.after(pause, [&bots = services_.bots, weak = weak_from_this(), seat = sitter.seat] {
      bots.post([weak, seat] {
        if (const MatchPtr match = weak.lock()) match->think(seat);
      });
    });
  }
}

void Match::think(Seat seat) {
  std::optional<game::View> view;
  bot::Level level{};
  {
    const Lock lock(mutex_);
    Sitter& sitter = audience_.sitters.at(seat);
    sitter.thinking = state_->awaits(seat);
    if (!sitter.thinking) return;
    view = view_of(seat);
    level = *sitter.bot;
  }
  SeededRandom random(services_.random.next());
  // If the match has moved on meanwhile, the shot is refused, and the player is woken again.
  submit({.action = game::Action::fire(seat, bot::choose_shot(level, *view, random)),
          .done =
              [this, seat](const auto&...) {
                const Lock lock(mutex_);
                audience_.sitters.at(seat).thinking = false;
              },
          .round = view->round()});
}

}  // namespace naval::hall
