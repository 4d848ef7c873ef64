#include "naval/hall/slow_clocks.hpp"

#include <deque>

#include "naval/base/log.hpp"

namespace naval::hall {
namespace {

// A new deadline is over an hour away, so none can be missed between looks.
constexpr std::chrono::minutes longest_between_looks{1};
constexpr int matches_at_a_time = 100;

}  // namespace

void SlowClocks::look_at(Instant when, store::Overdue after) {
  services_.run_errand_at(when, [this, after] {
    try {
      look(after);
    } catch (const std::exception&) {
      look_at(services_.clock.now() + longest_between_looks);  // the store has logged why
    }
  });
}

// A page at a time, each from where the last ended, so that a damaged match holds up no other.
void SlowClocks::look(store::Overdue after) {
  const Instant now = services_.clock.now();
  const Timestamp time = services_.clock.timestamp();
  const Instant earliest = services_.slow_deadline({});
  std::vector<store::Overdue> overdue;
  std::optional<Timestamp> next;
  services_.store.read([&](store::Database& database) {
    if (earliest <= now) overdue = store::overdue_matches(database, time, after, matches_at_a_time);
    next = store::next_deadline(database, earliest <= now ? time : Timestamp());
  });
  time_out(overdue);
  if (std::ssize(overdue) == matches_at_a_time) return look_at(now, overdue.back());
  if (warn_some()) return look_at(now);
  look_at(std::min(now + longest_between_looks, next ? services_.slow_deadline(*next) : Instant::max()));
}

void SlowClocks::time_out(const std::vector<store::Overdue>& overdue) {
  std::deque<Completion> timeouts;
  for (const auto& [deadline, id] : overdue) {
    log::attempt("a slow match could not be woken", [&, id = id] {
      const MatchPtr match = matches_.wake(id);
      match->submit({game::Action::timeout(),
                     [done = timeouts.emplace_back().callback()](auto&&...) { done(nullptr); }});
    });
  }
  for (Completion& timeout : timeouts) timeout.wait();
}

// True if there may be more.
bool SlowClocks::warn_some() {
  if (!services_.settings.nudge || !services_.store.writable()) return false;
  std::vector<MatchId> to_warn;
  services_.store.write([&](store::Database& database) {
    to_warn = store::take_matches_to_warn(database, services_.clock.timestamp(), matches_at_a_time);
  });
  for (const MatchId id : to_warn)
    log::attempt("a slow match could not be woken", [&] { matches_.wake(id)->warn_of_deadline(); });
  return std::ssize(to_warn) == matches_at_a_time;
}

}  // namespace naval::hall
