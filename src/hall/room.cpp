#include "naval/hall/room.hpp"

#include "naval/hall/refusal.hpp"
#include "naval/hall/rooms.hpp"

namespace naval::hall {
namespace {

constexpr Seconds pause_after_failed_start{1};

}  // namespace

Whereabouts Room::change(const Asker& asker, const Edit& edit) {
  const Lock lock(mutex_);
  require_present();
  try {
    Lineup changed = lineup_;
    edit(changed);
    const Instant now = services_.clock.now();
    changed.review(now);
    Whereabouts where(changed, changed.stage(), asker->id);
    changed.due(now) ? start(std::move(changed), &asker) : adopt(std::move(changed), &asker);
    set_timer(now);
    return where;
  } catch (...) {
    if (lineup_.sitters.empty()) close();  // it was opened for this
    throw;
  }
}

void Room::change_regardless(const Edit& edit) {
  const Lock lock(mutex_);
  require_present();
  Lineup changed = lineup_;
  edit(changed);
  go_on_with(std::move(changed));
}

void Room::go_on_with(Lineup changed) {
  const Instant now = services_.clock.now();
  changed.review(now);
  adopt(std::move(changed), nullptr);
  try {
    if (!gone_ && lineup_.due(now)) start(lineup_, nullptr);
    set_timer(now);
  } catch (const std::runtime_error&) {
    // The store has logged why, and the timer tries again.
  }
}

Whereabouts Room::return_to(const Asker& sitter) {
  const Lock lock(mutex_);
  require_present();
  if (!lineup_.seat_of(sitter->id)) throw Refusal(Reason::no_match);
  lineup_.set_away(sitter->id, false, services_.clock.now());
  greet_sitter(sitter);
  Whereabouts where(lineup_, stage(), sitter->id);
  go_on_with(lineup_);
  return where;
}

void Room::notice_absence(const Player& player) {
  const Lock lock(mutex_);
  require_present();
  const Sitter* sitter = lineup_.sitter(player.id);
  if (sitter == nullptr || player.is_at(lineup_.id)) return;
  Lineup changed = lineup_;
  if (lineup_.is_public() || !sitter->can_return) {
    changed.unseat(player.id, LeftReason::away);
  } else {
    changed.set_away(player.id, true, services_.clock.now());
  }
  go_on_with(std::move(changed));
}

void Room::repeat_invitation(PlayerId guest) {
  const Lock lock(mutex_);
  if (!gone_ && lineup_.takes_newcomers() && lineup_.invited.contains(guest)) send_invitation(guest);
}

void Room::send_invitation(PlayerId guest) const {
  const PlayerPtr invitee = services_.roster.find(guest);
  const Lineup::Host& host = lineup_.invited.at(guest);
  if (invitee && !invitee->blocks(host.id))
    invitee->tell(lineup_.id, Invited{host.name, lineup_.rules().name, lineup_.seats});
}

void Room::call_off() {
  const Lock lock(mutex_);
  require_present();
  for (const Sitter& sitter : lineup_.sitters) {
    if (sitter.bot) continue;
    sitter.who.player->lose_seat(lineup_.id);
    sitter.who.player->tell(lineup_.id, Closed{});
  }
  close();
}

std::optional<Millis> Room::time_left() const {
  return time_until(lineup_.deadline(), services_.clock.now());
}

void Room::add_view(Scene& scene, game::Viewer viewer) {
  game::View view(lineup_.rules(), lineup_.seats, viewer);
  for (const Sitter& sitter : lineup_.sitters) {
    if (sitter.seat == viewer) view.see(game::Dealt{sitter.seat, sitter.fleet});
  }
  scene.view = std::make_shared<const game::View>(std::move(view));
}

void Room::start(Lineup due, const Asker* asker) {
  due.close(services_.random);
  if (due.people() == 0) return adopt(std::move(due), asker);
  publish(true);
  try {
    rooms_.matches.start({.party = due.players(),
                          .rated = due.rated(),
                          .watchers = watchers_,
                          .on_stored = [&]() REQUIRES(mutex_) { adopt(std::move(due), asker); }});
  } catch (...) {
    publish();
    set_timer(services_.clock.now() + pause_after_failed_start);
    throw;
  }
  withdraw();
}

void Room::adopt(Lineup changed, const Asker* asker) {
  const MatchId id = changed.id;
  News news = std::exchange(changed.news, {});
  const auto departures = std::exchange(changed.departures, {});
  const auto newly_invited = std::exchange(changed.newly_invited, {});
  const Lineup before = std::exchange(lineup_, std::move(changed));
  if (before.queue != lineup_.queue) rooms_.queues.remove(before.queue, id);
  for (const auto& [guest, host] : before.invited) {
    if (!lineup_.invited.contains(guest)) rooms_.set_invited(guest, id, false);
  }
  for (const PlayerId guest : newly_invited) rooms_.set_invited(guest, id, true);
  publish();

  if (asker != nullptr && lineup_.seat_of(asker->player->id) && !before.seat_of(asker->player->id)) {
    asker->player->hold({id});
    asker->session.subscribe(id);
  }
  for (const auto& departure : departures) {
    departure.player->lose_seat(id);
    departure.player->tell(id, departure.event);
  }
  for (const PlayerId guest : newly_invited) send_invitation(guest);
  tell(std::move(news));
  if (lineup_.people() == 0) close();
}

// While it is starting, those who look for a seat go elsewhere rather than wait for the disk.
void Room::publish(bool starting) {
  const bool takes_newcomers = lineup_.takes_newcomers() && !starting;
  if (lineup_.people() > 0) services_.directory.put({lineup_, stage(), takes_newcomers});
  takes_newcomers ? rooms_.queues.put(lineup_.queue, lineup_)
                  : rooms_.queues.remove(lineup_.queue, lineup_.id);
}

void Room::set_timer(Instant not_before) {
  if (timer_) services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
  const auto when = gone_ ? std::nullopt : lineup_.next_review(not_before);
  if (!when) return;
  timer_ = services_.run_errand_at(*when, [&rooms = rooms_, id = lineup_.id] {
    rooms.if_open(id, [](Room& room) { room.change_regardless([](Lineup&) {}); });
  });
}

void Room::close() {
  services_.directory.remove(lineup_.id);
  withdraw();
  for (const auto& [guest, host] : lineup_.invited) {
    const PlayerPtr invitee = services_.roster.find(guest);
    if (invitee && !invitee->is_at(lineup_.id)) invitee->tell(lineup_.id, Closed{});
  }
  if (watchers_) watchers_->disband(lineup_.id);
}

void Room::withdraw() {
  gone_ = true;
  set_timer({});
  rooms_.queues.remove(lineup_.queue, lineup_.id);
  for (const auto& [guest, host] : lineup_.invited) rooms_.set_invited(guest, lineup_.id, false);
  rooms_.remove(lineup_.id);
}

}  // namespace naval::hall
