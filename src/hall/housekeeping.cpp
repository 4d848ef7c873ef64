#include "naval/hall/housekeeping.hpp"

#include "naval/base/log.hpp"

namespace naval::hall {
namespace {

constexpr std::chrono::minutes time_between_sweeps{1};
constexpr std::chrono::hours time_between_roll_calls{1};
constexpr std::chrono::hours longest_absence_from_solo{24};
// Shots wait for whatever shares their batch, so long jobs are written a little at a time.
constexpr int rows_at_a_time = 100;

}  // namespace

void Housekeeping::start() {
  worker_.post([this] {
    services_.scheduler.after(time_between_sweeps, [this] { start(); });
    sweep();
  });
}

void Housekeeping::stop() {
  stopping_ = true;
  worker_.stop();
}

void Housekeeping::sweep() {
  services_.messages.forget_old();
  accounts_.forget_old_attempts();
  passwords_.forget_old_attempts();
  moderation_.forget_old_attempts();
  if (!services_.store.writable()) return;
  note_who_is_here();
  if (services_.settings.abort_abandoned_solos) abort_abandoned_solos();
  clear_lapsed_tokens();
  clear_old_chat();
  clear_old_reports_and_acts();
  end_bans_on_time(services_.clock.timestamp() + time_between_sweeps);
  services_.store.wipe_if_due();  // one that failed, or was cut short
}

void Housekeeping::clear_old_reports_and_acts() {
  constexpr int reports_at_a_time = 5;  // each with its lines
  for (bool more = true; more && !stopping_;) {
    services_.store.write([&](store::Database& database) {
      const Timestamp now = services_.clock.timestamp();
      store::end_lapsed_measures(database, now);
      more = store::clear_old_reports(database, now, reports_at_a_time) ||
             store::clear_old_acts(database, now, rows_at_a_time);
    });
  }
}

// A sign-in looks at the time itself, but the rankings go by the mark on the player.
void Housekeeping::end_bans_on_time(Timestamp next_sweep) {
  const auto end = services_.store.read(store::next_end_of_a_ban);
  if (!end || *end > next_sweep) return;
  // Timers go by another clock, hence the margin.
  services_.scheduler.after(*end - services_.clock.timestamp() + Millis(10), [=, this] {
    worker_.post([=, this] {
      services_.store.write([&](store::Database& database) {
        store::end_lapsed_measures(database, services_.clock.timestamp());
      });
      end_bans_on_time(next_sweep);
    });
  });
}

void Housekeeping::clear_old_chat() {
  if (lost_up_to_) {
    for (const MatchId room : services_.store.read(
             [&](store::Database& database) { return store::lost_rooms(database, *lost_up_to_); }))
      services_.store.write(
          [&](store::Database& database) { store::close_chat(database, room, services_.clock.timestamp()); });
    lost_up_to_.reset();
  }
  const Timestamp ended_by = services_.clock.timestamp() - services_.settings.chat_kept.get();
  for (bool more = true; more && !stopping_;) {
    services_.store.write(
        [&](store::Database& database) { more = store::clear_old_chat(database, ended_by, rows_at_a_time); });
  }
}

// Somebody who stays connected for weeks is using their token, and has not left their solo.
void Housekeeping::note_who_is_here() {
  const Instant now = services_.clock.now();
  if (last_roll_call_ && now < *last_roll_call_ + time_between_roll_calls) return;
  auto here = services_.roster.connected();
  while (!here.empty() && !stopping_) {
    services_.store.write([&](store::Database& database) {
      for (int left = rows_at_a_time; left > 0 && !here.empty(); --left, here.pop_back()) {
        for (const SessionPtr& session : here.back()->sessions())
          store::note_visit(database, here.back()->id, session->token(), services_.clock.timestamp());
      }
    });
  }
  last_roll_call_ = now;
}

void Housekeeping::clear_lapsed_tokens() {
  // The margin is for a guest whose token was found good a moment ago, and whose visit is not yet noted.
  const Timestamp lapsed_by = services_.clock.timestamp() - Seconds(10);
  for (int cleared = rows_at_a_time; cleared == rows_at_a_time && !stopping_;) {
    services_.store.write([&](store::Database& database) {
      cleared = store::clear_lapsed(database, lapsed_by, rows_at_a_time);
    });
  }
}

void Housekeeping::abort_abandoned_solos() {
  const Timestamp since = services_.clock.timestamp() - longest_absence_from_solo;
  for (const auto& solo : services_.store.read(
           [&](store::Database& database) { return store::abandoned_solos(database, since); })) {
    if (stopping_) return;
    const PlayerPtr player = services_.roster.obtain(solo.player, solo.name);
    const std::lock_guard alone(player->requests);
    if (player->connected()) continue;
    try {
      matches_.wake(solo.match)->perform(game::Action::abort());
    } catch (const std::exception& failure) {
      log::warn("an abandoned solo could not be aborted", {{"match", solo.match}, {"cause", failure.what()}});
    }
  }
}

}  // namespace naval::hall
