#include "naval/hall/match.hpp"

#include <algorithm>

#include "naval/base/log.hpp"
#include "naval/base/metrics.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/matches.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/hall/results.hpp"

namespace naval::hall {

Match::Match(Services& services, Matches& matches, store::MatchRecord record, Party party, TurnClock clock,
             std::shared_ptr<Watchers> watchers)
    : Table(services, std::move(watchers)),
      matches_(matches),
      id_(record.id),
      salt_(std::move(record.salt)),
      party_(std::move(party)),
      rules_(party_.rules()),
      position_(rules_, record.layout, std::move(record.actions)),
      clock_(clock),
      slow_deadline_(record.deadline.value_or(Timestamp())),
      moves_(id_, *this, services.store, services.delivery, services.clock),
      rated_(record.rated),
      counted_(record.counted),
      listed_(party_.live() && clock.deadline()) {}

Match::~Match() {
  matches_.forget(id_);
}

void Match::begin() {
  const Lock lock(mutex_);
  stay_awake();
  for (const Sitter& sitter : party_.sitters) hand_seat_to(sitter);
  start_clock();
  settle();
  News news{{started()}};
  add_reports(news, state().opening(), salt_);
  tell(std::move(news));
  alert_those_due();
}

void Match::go_on() {
  const Lock lock(mutex_);
  if (!state().over()) services_.quota.recover(id_, party_.slow());
  for (const Sitter& sitter : party_.sitters) hand_seat_to(sitter);
  if (!state().over()) clock_.resume(services_.clock.now());
  settle();
}

void Match::perform(const game::Action& action, store::Store::Work also) {
  Completion completion;
  submit({.action = action,
          .done = [&](std::exception_ptr failure, const auto&) { completion.callback()(std::move(failure)); },
          .also = std::move(also)});
  completion.wait();
}

void Match::prepare(PendingMove& pending) {
  const Move& move = pending.move;
  const Lock lock(mutex_);
  stay_awake();
  moving_ = true;
  if (move.action.kind() == game::Action::Kind::timeout && !clock_has_run_out()) return;
  if (const auto running = state().round(); running && move.round.value_or(*running) != *running)
    throw game::Refusal(game::WrongRound{*running});
  try {
    pending.step = position_.after(move.action);
  } catch (game::Refusal& refusal) {
    // The rules know only seats.
    if (auto* turn = std::get_if<game::NotYourTurn>(&refusal.cause))
      turn->name = party_.sitters.at(turn->seat).who.name();
    throw;
  }
  if (rules_.pace == game::Rules::Pace::free) pending.volley = volley_of(move.action, pending.step);
  // An order of nothing but repeats changes nothing, so there is nothing to store.
  if (pending.volley && pending.step.reports.empty()) return;
  if (pending.step.next->over()) pending.result = result_of(party_, rated_, pending.step);
  if (party_.slow() && !pending.result) {
    const auto now =
        restarts_clock(pending.step.reports) ? std::optional(services_.clock.timestamp()) : std::nullopt;
    pending.slow = std::make_unique<store::SlowStanding>(slow_standing(party_, *pending.step.next, now));
  }
  pending.number = static_cast<int>(position_.actions().size()) + 1;
}

// A shot that was ahead of the timeout in the queue has beaten the clock. So has that of a computer
// player, however late: only the server's load can make it so.
bool Match::clock_has_run_out() {
  if (time_left() != Millis(0) || bot_to_move() != nullptr) return false;
  if (party_.slow() || (services_.store.writable() && !clock_.saw_failure(services_.store.failures())))
    return true;
  start_clock();
  return false;
}

void Match::warn_of_deadline() {
  const Lock lock(mutex_);
  for (const Sitter& sitter : party_.sitters) {
    if (!sitter.bot && awaits(sitter)) nudge(sitter.who.player->id, Nudge::Kind::warning);
  }
}

void Match::conclude(PendingMove& pending) {
  std::vector<PlayerPtr> freed;
  {
    const Lock lock(mutex_);
    moving_ = false;
    if (!pending.failure && pending.number != 0) {
      // The analysis cannot follow the lock through `attempt`.
      log::attempt("a move could not be told",
                   [&]() NAVAL_LOCKING(no_thread_safety_analysis) { freed = take(pending); });
    } else if (pending.failure && pending.move.action.kind() == game::Action::Kind::timeout) {
      party_.slow() ? void(slow_deadline_ = services_.clock.timestamp() + Seconds(60)) : start_clock();
    }
    settle();
  }
  for (const PlayerPtr& player : freed) services_.roster.announce_presence(*player);
}

// Takes the state that has just been stored, and tells of it. Returns those who may no longer be in play.
std::vector<PlayerPtr> Match::take(PendingMove& pending) {
  position_.take(pending.move.action, pending.step);
  ++metrics::counts().moves;
  const bool new_clock = restarts_clock(pending.step.reports);
  if (new_clock) start_clock();
  const bool anyone_freed =
      state().over() || std::ranges::any_of(pending.step.reports, [](const auto& report) {
        return holds_alternative<game::Out>(report.event);
      });
  if (state().over()) counted_ = pending.rewards.counted;
  News news;
  add_reports(news, std::move(pending.step.reports), salt_, counted());
  if (state().over()) {
    clock_.stop();
    services_.quota.release(id_);
    update_listing();
    metrics::counts().matches_ended.add(rules_.name);
    share_rewards(party_, pending.rewards, news);
  }

  std::vector<PlayerPtr> freed;
  for (const Sitter& sitter : party_.sitters) {
    if (!anyone_freed) break;
    if (!sitter.bot && !in_play(sitter)) freed.emplace_back(sitter.who.player)->put_out(id_);
  }
  if (!news.empty()) {
    tell(std::move(news));
  } else if (const Sitter& bomber = party_.sitters.at(pending.move.action.seat()); !bomber.bot) {
    // A bomb that waits for the others is no event, but it changes what its player is shown.
    tell_sitter(bomber, std::make_shared<const News>(), true);
  }
  if (new_clock) alert_those_due();
  if (state().over() && party_.slow()) {
    for (const PlayerPtr& player : freed) {
      alert(*player, Ended{});
      nudge(player->id, Nudge::Kind::result);
    }
  }
  if (state().over() && party_.paired()) tell_tournament();
  return freed;
}

void Match::tell_tournament() {
  const TournamentId tournament = party_.terms.tournament;
  for (const Sitter& sitter : party_.sitters) {
    if (sitter.bot || state().tally(sitter.seat).out != game::OutReason::timeout) continue;
    party_.terms.ladder
        ? services_.competitors.drop_from_ladder(sitter.who.player->id)
        : services_.competitors.tell(tournament, sitter.who.player->id, Forfeited{tournament});
  }
  party_.terms.ladder ? services_.on_ladder_match_ended()
                      : services_.on_tournament_game_ended(tournament, id_);
}

Whereabouts Match::return_to(const Asker& asker) {
  const Lock lock(mutex_);
  Sitter* sitter = party_.sitter(asker->id);
  if (sitter == nullptr) throw Refusal(AboutMatch::no_seat, id_);
  stay_awake();
  hand_seat_to(*sitter);
  asker.session.subscribe(id_);
  set_away(*sitter, false);
  settle();
  greet_sitter(asker);
  return {party_, stage(), asker->id};
}

void Match::notice_absence(const Player& player) {
  const Lock lock(mutex_);
  if (Sitter* sitter = party_.sitter(player.id);
      sitter != nullptr && (in_play(*sitter) ? !player.is_at(id_) : !player.connected()))
    set_away(*sitter, true);
  settle();
}

void Match::hand_over(PlayerId guest, const PlayerPtr& account) {
  const Lock lock(mutex_);
  Sitter* sitter = party_.sitter(guest);
  if (sitter == nullptr) return;
  std::exchange(sitter->who.player, account)->give_up(id_);
  tell({{Renamed{sitter->seat, account->name(), ""}}});
  settle();
}

void Match::set_away(Sitter& sitter, bool away) {
  if (!party_.live() || std::exchange(sitter.away, away) == away || !in_play(sitter)) return;
  tell({{away ? Event(Away{sitter.seat}) : Event(Back{sitter.seat})}});
}

void Match::hand_seat_to(const Sitter& sitter) {
  if (sitter.bot || party_.slow()) return;
  if (party_.terms.ladder && in_play(sitter)) sitter.who.player->ladder_match = id_;
  sitter.who.player->hold(
      {id_, in_play(sitter) ? HeldSeat::State::playing : HeldSeat::State::out, party_.live()});
}

bool Match::in_play(const Sitter& sitter) const {
  return !state().over() && state().is_in(sitter.seat);
}

bool Match::people_in_play() const {
  return std::ranges::any_of(party_.sitters,
                             [&](const Sitter& one) REQUIRES(mutex_) { return !one.bot && in_play(one); });
}

bool Match::players_here() const {
  return std::ranges::any_of(party_.sitters,
                             [&](const Sitter& one) { return !one.bot && one.who.player->is_at(id_); });
}

void Match::prepare_for_watcher() {
  if (state().over()) throw Refusal(AboutMatch::ended, id_);
  if (!awake_ && rules_.solitary()) throw Refusal(Reason::not_open);  // nobody is playing it
  stay_awake();
  set_timer(deadline());
}

News Match::recap(game::Viewer /*viewer*/) const {
  News news;
  for (const Sitter& sitter : party_.sitters) {
    if (sitter.away && in_play(sitter)) news.push_back({Away{sitter.seat}});
  }
  return news;
}

void Match::add_view(Scene& scene, game::Viewer viewer) {
  scene.view = position_.view_of(viewer);
  scene.aimed = viewer ? state().aim(*viewer) : std::nullopt;
  scene.only_bots_left = !state().over() && !people_in_play();
  scene.counted = counted();
}

Counted Match::counted() const {
  if (counted_) return Counted::yes;
  return is_unplayed(state()) ? Counted::unplayed : Counted::no;
}

Started Match::started() const {
  return {rules_, party_.names(), party_.terms.clock, rated_, game::commitment(salt_, state().layout())};
}

Transcript Match::transcript(Session& asker, std::string_view code, bool for_reply) {
  const Lock lock(mutex_);
  require_access(asker, code);
  if (for_reply) put_reply_next(asker);
  return {party_, started(), state().layout(), salt_, position_.actions(), state().over(), counted()};
}

game::Viewer Match::seat_of(PlayerId player) const {
  const Lock lock(mutex_);
  return party_.seat_of(player);
}

bool Match::over() const {
  const Lock lock(mutex_);
  return state().over();
}

Party Match::copy_of_party() const {
  const Lock lock(mutex_);
  return party_;
}

// After anything has happened: sees to what must happen next, or falls asleep.
void Match::settle() {
  if (moving_) return;
  update_listing();
  const bool bots_to_move = prompt_bots();
  if (bots_to_move || (party_.live() && clock_.is_near(services_.clock.now())) || players_here() ||
      (watchers_ && watchers_->any())) {
    stay_awake();
    return set_timer(bots_to_move && time_left() == Millis(0) ? std::nullopt : deadline());
  }
  set_timer(std::nullopt);
  for (const Sitter& sitter : party_.sitters) {
    if (!deadline() && !sitter.bot) sitter.who.player->give_up(id_);
  }
  awake_ = false;
  matches_.let_sleep(id_, party_.live() ? std::optional(clock_) : std::nullopt);
}

void Match::rouse() {
  const Lock lock(mutex_);
  settle();
}

void Match::stay_awake() {
  if (!awake_) matches_.keep_awake(id_, shared_from_this());
  awake_ = true;
}

void Match::update_listing() {
  const bool under_way = !state().over() && (party_.live() || players_here());
  if (std::exchange(listed_, under_way) == under_way) return;
  under_way ? services_.directory.put({party_, Stage::playing, false}) : services_.directory.remove(id_);
}

std::optional<Instant> Match::deadline() const {
  return party_.slow() && !state().over() ? services_.slow_deadline(slow_deadline_) : clock_.deadline();
}

std::optional<Millis> Match::time_left() const {
  return time_until(deadline(), services_.clock.now());
}

void Match::start_clock() {
  if (party_.slow()) return void(slow_deadline_ = services_.clock.timestamp() + party_.terms.clock);
  bool waits_for_absentee = false;
  for (const Sitter& sitter : party_.sitters)
    waits_for_absentee |= sitter.away && state().awaits(sitter.seat);
  if (!state().over()) clock_.start(services_.clock.now(), waits_for_absentee, services_.store.failures());
}

// A timer that is early is left alone, and sets the next when it goes off: most shots then cost no timer.
void Match::set_timer(std::optional<Instant> when) {
  if (timer_ && (!when || *when < timer_->first))
    services_.scheduler.cancel(*std::exchange(timer_, std::nullopt));
  if (timer_ || !when) return;
  timer_ = services_.scheduler.at(*when, [weak = weak_from_this()] {
    if (const MatchPtr match = weak.lock()) match->on_timer();
  });
}

void Match::on_timer() {
  {
    const Lock lock(mutex_);
    set_timer(std::nullopt);
    if (time_left() != Millis(0)) return settle();
  }
  submit({game::Action::timeout()});
}

}  // namespace naval::hall
