#include "naval/hall/services.hpp"

#include <algorithm>

#include "naval/store/players.hpp"

namespace naval::hall {
namespace {

constexpr std::chrono::hours time_after_an_outage{1};

int half_the_cores(int least) {
  return std::clamp(usable_cores() / 2, least, 4);
}

}  // namespace

Services::Services(const Settings& settings, store::Store& store, const Clock& clock, Random& random)
    : settings(settings),
      store(store),
      clock(clock),
      random(random),
      messages(clock, 10, Seconds(10)),
      bots("bots", half_the_cores(1)),
      delivery("delivery", half_the_cores(2)),
      earliest_deadline_(clock.now() + time_after_an_outage) {
  // Commits cost by the page, not by the move. So while a batch is handed out, the next is left to grow.
  store.after_each_batch([this] { delivery.work_off(Millis(50)); });
}

void Services::note_result_seen(const PlayerPtr& player) {
  const MatchId seen = player->unseen_result.exchange({});
  if (seen == MatchId{} || seen == Player::unknown) return;
  // Holding the player until this is stored keeps a quick return from reading the old value.
  store.post({.work = [player, seen](
                          store::Database& database) { store::note_result_seen(database, player->id, seen); },
              .undoes_itself = true});
}

Timestamp Services::time_of_day(Instant when) const {
  return clock.timestamp() + std::chrono::round<Millis>(when - clock.now());
}

Instant Services::slow_deadline(Timestamp stored) {
  const Lock lock(mutex_);
  const Instant now = clock.now();
  const Timestamp time = clock.timestamp();
  if (std::exchange(failures_seen_, store.failures()) != store.failures() || !store.writable())
    earliest_deadline_ = now + time_after_an_outage;
  // The time of day runs ahead when the process is stopped, the machine sleeps, or its date is set.
  const auto [then, time_then] = std::exchange(last_reading_, {now, time});
  if (const auto missed = (time - time_then) - (clock.now() - then); missed > Millis(100))
    earliest_deadline_ =
        std::max(earliest_deadline_, now + std::min<Instant::duration>(missed, time_after_an_outage));
  return std::max(now + (stored - time), earliest_deadline_);
}

Scheduler::Timer Services::run_errand_at(Instant when, std::function<void()> errand) {
  return scheduler.at(when, [this, errand = std::move(errand)] { errands.post(errand); });
}

}  // namespace naval::hall
