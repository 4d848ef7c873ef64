// The way of an action through a match: rules, then disk, then events.
#include "naval/hall/match.hpp"

#include <algorithm>

#include "naval/base/metrics.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"

namespace naval::hall {

Match::Match(Services& services, const Observer& observer, store::MatchRecord record, Audience audience)
    : services_(services),
      observer_(observer),
      id_(record.id),
      terms_(std::move(record.terms)),
      rated_(record.rated),
      salt_(std::move(record.salt)),
      state_(game::replay(terms_.rules, record.layout, record.actions).state),
      actions_(std::move(record.actions)),
      audience_(std::move(audience)) {}

void Match::begin() {
  const Lock lock(mutex_);
  News news{{started()}};
  for (game::Report& report : state_->opening())
    news.push_back({told(std::move(report.event), salt_), report.only_for});
  const Instant now = services_.clock.now();
  start_clock(now);
  tell(news, now);
  arm();
}

void Match::submit(Move move) {
  {
    const Lock lock(mutex_);
    queue_.push_back(std::move(move));
    if (std::exchange(in_flight_, true)) return;
  }
  fly();
}

void Match::perform(const game::Action& action, store::Store::Work also) {
  Completion completion;
  submit({.action = action,
          .done = [&](std::exception_ptr failure, const auto&) { completion.callback()(std::move(failure)); },
          .also = std::move(also)});
  completion.wait();
}

// Works through the queue until an action is with the store, or none is left.
void Match::fly() {
  for (;;) {
    std::exception_ptr refusal;
    try {
      if (!take_off()) return;
    } catch (const game::Refusal& refused) {
      refusal = std::make_exception_ptr(with_name(refused));
    }
    // An order of nothing but repeats changes nothing, so there is nothing to store.
    if (!refusal && !(mode().solitary() && flight_->step.reports.empty())) break;
    flight_->move.done(refusal, refusal ? std::nullopt : volley());
  }
  // A match is never let go with an action in flight, so `this` outlives the write.
  services_.store.post({.work = [this](store::Database& database) { write(database); },
                        .done = [this](const std::exception_ptr& failure) { land(failure); },
                        .undoes_itself = !flight_->result && !flight_->move.also});
}

// Puts the next action in flight, or throws its refusal. False if there is none.
bool Match::take_off() {
  MatchPtr to_let_go;
  {
    const Lock lock(mutex_);
    if (!queue_.empty()) {
      Flight& flight = flight_.emplace(Flight{std::move(queue_.front())});
      queue_.erase(queue_.begin());
      if (retired_) throw game::Refusal(game::Fault::over);
      if (const auto running = state_->round(); running && flight.move.round.value_or(*running) != *running) {
        throw game::Refusal(game::WrongRound{*running});
      }
      flight.step = state_->after(flight.move.action);
      flight.number = static_cast<int>(actions_.size()) + 1;
      if (flight.step.next->over()) flight.result = result_of(flight.step);
      return true;
    }
    in_flight_ = false;
    arm();
    if (idle()) to_let_go = shared_from_this();
  }
  if (to_let_go) observer_(*this);
  return false;
}

std::unique_ptr<store::Result> Match::result_of(const game::State::Step& step) const {
  auto result = std::make_unique<store::Result>(
      store::Result{id_, terms_.rules, rated_, std::get<game::Over>(step.reports.back().event).places});
  for (const Sitter& sitter : audience_.sitters) {
    result->seats.push_back(
        {sitter.player ? sitter.player->id : PlayerId{}, step.next->tally(sitter.seat), owed_result(sitter)});
  }
  return result;
}

// The rules know only seats.
game::Refusal Match::with_name(game::Refusal refusal) const {
  const Lock lock(mutex_);
  if (auto* turn = std::get_if<game::NotYourTurn>(&refusal.cause))
    turn->name = audience_.sitters.at(turn->seat).name();
  return refusal;
}

// Not somebody who has moved on to another match. An absent soloist has not, though their match left memory.
bool Match::owed_result(const Sitter& sitter) const {
  return audience_.follows(sitter.player) || (mode().solitary() && !sitter.player->connected());
}

void Match::write(store::Database& database) {
  const Timestamp now = services_.clock.timestamp();
  store::add_action(database, id_, flight_->number, flight_->move.action, now);
  if (flight_->result) flight_->rewards = store::add_result(database, *flight_->result, now);
  if (flight_->move.also) flight_->move.also(database);
}

void Match::land(const std::exception_ptr& failure) {
  const MatchPtr alive = shared_from_this();
  std::optional<Volley> outcome;
  if (!failure) {
    outcome = volley();
    const bool seats_freed = [&] {
      const Lock lock(mutex_);
      return adopt();
    }();
    if (seats_freed) observer_(*this);
  }
  flight_->move.done(failure, outcome);
  fly();
}

// Takes the state that has just been stored, and tells of it. True if somebody is no longer in play.
bool Match::adopt() {
  Flight& flight = *flight_;
  state_.swap(flight.step.next);
  actions_.push_back(flight.move.action);
  ++metrics::counts().moves;
  for (auto& entry : views_) entry.second.see(flight.step.reports);

  const Instant now = services_.clock.now();
  bool seats_freed = state_->over();
  News news;
  news.reserve(flight.step.reports.size());
  for (game::Report& report : flight.step.reports) {
    if (holds_alternative<game::Turn>(report.event) || holds_alternative<game::Round>(report.event))
      start_clock(now);
    seats_freed = seats_freed || holds_alternative<game::Out>(report.event);
    news.push_back({told(std::move(report.event), salt_), report.only_for});
  }

  // Computer players that are left to themselves do not sit out the pause that they had begun.
  if (seats_freed && !people_in_play()) {
    for (Sitter& sitter : audience_.sitters) sitter.thinking = false;
  }
  if (state_->over()) {
    deadline_.reset();
    metrics::counts().matches_ended.add(mode().name);
    if (flight.rewards.high_score) news.push_back({*flight.rewards.high_score, 0});
    for (Sitter& sitter : audience_.sitters) {
      const bool following = audience_.follows(sitter.player);
      const bool lapsed_solo = mode().solitary() && !following;
      if (owed_result(sitter) && !(lapsed_solo && sitter.player->unseen_result != MatchId{})) {
        sitter.player->unseen_result = id_;
      }
      sitter.rating = flight.rewards.ratings.at(sitter.seat);
      if (!sitter.rating) continue;
      const Rated rated{game::find_mode(terms_.rules.name), *sitter.rating};
      // Somebody who went out early and is playing elsewhere still hears of their rating.
      following ? news.push_back({rated, sitter.seat}) : sitter.player->tell(id_, rated);
    }
  }
  tell(news, now);
  // A bomb that waits for the others is no event, but it changes what its player is shown.
  if (const PlayerPtr& bomber =
          news.empty() ? audience_.sitters.at(flight.move.action.seat()).player : nullptr) {
    audience_.tell_one(*bomber, {}, time_left(now), scenes(now), false);
  }
  return seats_freed;
}

std::optional<Volley> Match::volley() const {
  const game::Action& order = flight_->move.action;
  if (!mode().solitary() || order.kind() != game::Action::Kind::fire) return std::nullopt;
  const game::Tally& total = flight_->step.next->tally(order.seat());
  Volley fired{.progress = {total.shots, total.hits}};
  for (const game::Report& report : flight_->step.reports) {
    if (const auto* shot = std::get_if<game::Shot>(&report.event)) {
      ++(shot->result == game::ShotResult::hit ? fired.hits : fired.water);
    }
  }
  fired.ignored = static_cast<int>(order.cells().size()) - fired.hits - fired.water;
  return fired;
}

bool Match::idle() const {
  return !in_flight_ && !deadline_ && !audience_.anyone_connected();
}

bool Match::retire() {
  const Lock lock(mutex_);
  if (retired_ || !idle()) return false;
  retired_ = true;
  return true;
}

}  // namespace naval::hall
