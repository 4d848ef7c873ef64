#include "naval/hall/room.hpp"

#include "naval/hall/refusal.hpp"
#include "naval/hall/rooms.hpp"

namespace naval::hall {
namespace {

constexpr Seconds pause_after_failure{1};

}  // namespace

Whereabouts Room::change(const Asker& asker, const Edit& edit) {
  const Lock lock(mutex_);
  require_present();
  try {
    Lineup changed = lineup_;
    edit(changed);
    const Instant now = services_.clock.now();
    changed.review(now, services_.slow_deadline({}));
    Whereabouts where(changed, changed.stage(), asker->id);
    if (changed.due(now)) {
      start(std::move(changed), &asker);
    } else {
      save(changed);
      adopt(std::move(changed), &asker);
    }
    set_timer(now);
    return where;
  } catch (...) {
    if (lineup_.sitters.empty() && asker->id == opener_) close();
    throw;
  }
}

void Room::change_then_start(const Edit& edit) {
  const Lock lock(mutex_);
  require_present();
  Lineup changed = lineup_;
  edit(changed);
  go_on_with(std::move(changed));
}

void Room::go_on_with(Lineup changed) {
  const Instant now = services_.clock.now();
  changed.review(now, services_.slow_deadline({}));
  if (changed.lapsed(now)) return send_everyone_off();
  save(changed);
  adopt(std::move(changed), nullptr);
  try {
    if (!gone_ && lineup_.due(now)) start(lineup_, nullptr);
    set_timer(now);
  } catch (const std::runtime_error&) {
    // The store has logged why, and the timer tries again.
  }
}

// After time has passed, or somebody has come or gone, which holds whether or not the store works.
void Room::review() {
  tell(std::exchange(lineup_.news, {}));
  try {
    go_on_with(lineup_);
  } catch (const std::runtime_error&) {
    set_timer(services_.clock.now() + pause_after_failure);
  }
}

void Room::save(Lineup& changed) const {
  // An empty one no longer shows whether it had a seat that cannot be returned to.
  if (!std::exchange(changed.unsaved, false) || !(changed.people() == 0 ? lineup_ : changed).stored()) return;
  const store::RoomRecord record = changed.record(services_);
  services_.store.write([&](store::Database& database) {
    changed.people() == 0 ? store::remove_room(database, record.id) : store::save_room(database, record);
  });
}

void Room::open_paired(const std::function<void()>& enlist) {
  const Lock lock(mutex_);
  enlist();
  Lineup seated = lineup_;
  for (const Sitter& sitter : lineup_.sitters) {
    if (const PlayerPtr& player = sitter.who.player; player && !player->is_at(seated.id))
      seated.set_away(player->id, true, services_.clock.now());
  }
  try {
    go_on_with(std::move(seated));
  } catch (...) {
    withdraw();
    throw;
  }
}

void Room::go_on() {
  const Lock lock(mutex_);
  services_.quota.recover(lineup_.id, lineup_.slow());
  for (const Sitter& sitter : lineup_.sitters) {
    if (!sitter.bot && lineup_.live()) sitter.who.player->hold({lineup_.id});
  }
  for (const auto& [guest, host] : lineup_.invited) rooms_.set_invited(guest, lineup_.id, true);
  publish();
  set_timer(services_.clock.now());
}

Whereabouts Room::return_to(const Asker& sitter) {
  const Lock lock(mutex_);
  require_present();
  if (!lineup_.seat_of(sitter->id)) throw Refusal(AboutMatch::no_seat, lineup_.id);
  lineup_.set_away(sitter->id, false, services_.clock.now());
  sitter.session.subscribe(lineup_.id);
  greet_sitter(sitter);
  Whereabouts where(lineup_, stage(), sitter->id);
  review();
  return where;
}

void Room::notice_absence(const Player& player) {
  const Lock lock(mutex_);
  require_present();
  const Sitter* sitter = lineup_.sitter(player.id);
  if (sitter == nullptr || !lineup_.live() || player.is_at(lineup_.id)) return;
  if (lineup_.stored() || lineup_.paired()) {
    lineup_.set_away(player.id, true, services_.clock.now());
    return review();
  }
  Lineup changed = lineup_;
  changed.unseat(sitter->seat, LeftReason::away);
  go_on_with(std::move(changed));
}

Invited Room::invitation_to(PlayerId guest) const {
  const Lineup::Host& host = lineup_.invited.at(guest);
  const Sitter* seated = lineup_.sitter(host.id);
  return {host.name,
          lineup_.rules().name,
          lineup_.seats,
          lineup_.terms.clock,
          seated != nullptr ? seated->who.nick() : "",
          lineup_.rematch_of(),
          game::if_custom(lineup_.rules())};
}

bool Room::can_accept(PlayerId guest) const {
  const auto invitation = lineup_.invited.find(guest);
  if (invitation == lineup_.invited.end()) return false;
  const PlayerPtr invitee = services_.roster.find(guest);
  if (!invitee) return lineup_.takes_newcomers();
  return lineup_.welcomes(*invitee) && !invitee->blocks(invitation->second.id);
}

// Whatever has changed, those invited hold an invitation for exactly as long as they can accept it.
void Room::tell_invited(const std::vector<PlayerId>& anew, bool terms_changed) {
  std::erase_if(offered_, [&](PlayerId guest) REQUIRES(mutex_) {
    if (can_accept(guest)) return false;
    if (const PlayerPtr invitee = services_.roster.find(guest)) {
      const Delivery withdrawal(lineup_.id, std::nullopt, News{{Uninvited{}}});
      for (const SessionPtr& session : invitee->sessions()) {
        if (!session->sits_at(lineup_.id)) session->deliver(withdrawal);
      }
    }
    return true;
  });
  for (const auto& [guest, host] : lineup_.invited) {
    const bool is_new = std::ranges::count(anew, guest) > 0;
    if (!can_accept(guest) || !(offered_.insert(guest).second || is_new || terms_changed)) continue;
    const PlayerPtr invitee = services_.roster.find(guest);
    if (invitee) invitee->tell(lineup_.id, invitation_to(guest));
    if (is_new && (lineup_.slow() || !invitee || !invitee->connected()))
      nudge(guest, Nudge::Kind::invitation, {host.name});
  }
}

void Room::repeat_invitation(const Asker& guest) {
  const Lock lock(mutex_);
  if (gone_ || !can_accept(guest->id)) return;
  offered_.insert(guest->id);
  guest.session.deliver({lineup_.id, std::nullopt, News{{invitation_to(guest->id)}}});
}

void Room::reconsider_invitations() {
  const Lock lock(mutex_);
  if (!gone_) tell_invited();
}

void Room::call_off() {
  const Lock lock(mutex_);
  require_present();
  send_everyone_off();
}

void Room::send_everyone_off() {
  if (lineup_.stored())
    services_.store.write([id = lineup_.id](store::Database& database) { store::remove_room(database, id); });
  for (const Sitter& sitter : lineup_.sitters) {
    if (!sitter.bot) send_off(*sitter.who.player, Closed{});
  }
  close();
}

void Room::send_off(Player& player, Event why) {
  alert(player, Ended{});
  Player::Sessions to_tell;
  for (const SessionPtr& session : player.sessions()) {
    if (!lineup_.slow() || session->follows(lineup_.id)) to_tell.push_back(session);
    session->unsubscribe(lineup_.id);
  }
  player.give_up(lineup_.id);
  const Delivery delivery(lineup_.id, std::nullopt, News{{std::move(why)}});
  for (const SessionPtr& session : to_tell) session->deliver(delivery);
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
  scene.is_private = !lineup_.is_public();
  scene.rematch_of = lineup_.rematch_of();
}

void Room::start(Lineup due, const Asker* asker) {
  due.settle_players(services_.random);
  if (due.people() == 0) {
    save(due);
    return adopt(std::move(due), asker);
  }
  publish(true);
  store::Store::Work remove_room;
  if (due.stored())
    remove_room = [id = due.id](store::Database& database) { store::remove_room(database, id); };
  std::vector<Seat> deserters;
  for (const Sitter& sitter : due.sitters) {
    if (sitter.away && !sitter.can_return) deserters.push_back(sitter.seat);
  }
  MatchPtr match;
  try {
    match = rooms_.matches.start({.party = due.players(),
                                  .rated = due.rated(),
                                  .watchers = watchers_,
                                  .on_stored = [&]() REQUIRES(mutex_) { adopt(std::move(due), asker); }},
                                 remove_room);
  } catch (...) {
    publish();
    set_timer(services_.clock.now() + pause_after_failure);
    throw;
  }
  withdraw();
  if (!deserters.empty()) match->submit({game::Action::resign(deserters)});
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
  if (before.live() != lineup_.live()) change_pace();
  publish();

  if (asker != nullptr && lineup_.seat_of(asker->player->id) && !before.seat_of(asker->player->id)) {
    // None of their connections may go on hearing what watchers do.
    for (const SessionPtr& session : asker->player->sessions()) {
      if (session.get() == &asker->session || session->follows(id)) session->subscribe(id);
    }
    if (!lineup_.slow() || !asker->live_match()) asker->session.make_current(id);
    if (lineup_.live()) asker->player->hold({id});
  }
  for (const auto& departure : departures) send_off(*departure.player, departure.event);
  if (lineup_.people() > 0)
    tell_invited(newly_invited, before.seats != lineup_.seats || before.terms.clock != lineup_.terms.clock);
  tell(std::move(news));
  if (!before.deadline()) alert_those_due();
  if (lineup_.people() == 0) close();
}

void Room::change_pace() {
  for (const Sitter& sitter : lineup_.sitters) {
    if (sitter.bot) continue;
    lineup_.live() ? sitter.who.player->hold({lineup_.id}) : sitter.who.player->give_up(lineup_.id);
  }
  services_.directory.remove(lineup_.id);
}

// While it is starting, those who look for a seat go elsewhere rather than wait for the disk.
void Room::publish(bool starting) {
  const bool takes_newcomers = lineup_.takes_newcomers() && !starting;
  if (lineup_.people() > 0 && !lineup_.slow()) services_.directory.put({lineup_, stage(), takes_newcomers});
  takes_newcomers ? rooms_.queues.put(lineup_.queue, lineup_)
                  : rooms_.queues.remove(lineup_.queue, lineup_.id);
}

void Room::set_timer(Instant not_before) {
  if (timer_) services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
  const auto when = gone_ ? std::nullopt : lineup_.next_review(not_before);
  if (!when) return;
  timer_ = services_.run_errand_at(
      *when, [&rooms = rooms_, id = lineup_.id] { rooms.if_open(id, [](Room& room) { room.on_timer(); }); });
}

void Room::on_timer() {
  const Lock lock(mutex_);
  if (!gone_) review();
}

void Room::close() {
  services_.store.post({[id = lineup_.id, now = services_.clock.timestamp()](store::Database& database) {
    store::close_chat(database, id, now);
  }});
  services_.directory.remove(lineup_.id);
  services_.quota.release(lineup_.id);
  withdraw();
  for (const auto& [guest, host] : lineup_.invited) {
    const PlayerPtr invitee = services_.roster.find(guest);
    if (invitee && !invitee->is_at(lineup_.id)) invitee->tell(lineup_.id, Closed{});
  }
  if (watchers_) watchers_->disband(lineup_.id);
  if (lineup_.terms.tournament != TournamentId{})
    services_.on_tournament_game_ended(lineup_.terms.tournament, lineup_.id);
}

void Room::withdraw() {
  gone_ = true;
  set_timer({});
  rooms_.queues.remove(lineup_.queue, lineup_.id);
  for (const auto& [guest, host] : lineup_.invited) rooms_.set_invited(guest, lineup_.id, false);
  rooms_.remove(lineup_.id);
}

}  // namespace naval::hall
