#include "naval/hall/session.hpp"

#include <algorithm>

#include "naval/base/log.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/hall/watchers.hpp"

namespace naval::hall {

ModeSet only(const game::Rules& mode) {
  return ModeSet().set(game::find_mode(mode.name) - game::modes().data());
}

std::string Session::token() const {
  const Lock lock(mutex_);
  return token_;
}

void Session::set_token(std::string token) {
  const Lock lock(mutex_);
  token_ = std::move(token);
}

void Session::make_current(MatchId match) {
  const Lock lock(mutex_);
  if (std::ranges::count(subscriptions_, match, &Subscription::match) > 0) current_ = match;
}

void Session::subscribe(MatchId match, std::shared_ptr<Watchers> among) {
  set_subscription(match, Subscription{match, std::move(among)});
}

void Session::unsubscribe(MatchId match) {
  set_subscription(match, std::nullopt);
}

void Session::set_subscription(MatchId match, std::optional<Subscription> replacement) {
  std::shared_ptr<Watchers> left;
  {
    const Lock lock(mutex_);
    const auto found = std::ranges::find(subscriptions_, match, &Subscription::match);
    if (found != subscriptions_.end()) {
      left = std::move(found->among);
      subscriptions_.erase(found);
    }
    if (replacement) subscriptions_.push_back(std::move(*replacement));
    if (!replacement && current_ == match) current_ = MatchId{};
  }
  if (!left) return;
  const Lock after_any_delivery(telling_as_watcher_);
  left->remove(*this);
}

bool Session::follows(MatchId match) const {
  if (current_ == match) return match != MatchId{};
  const Lock lock(mutex_);
  return std::ranges::count(subscriptions_, match, &Subscription::match) > 0;
}

bool Session::sits_at(MatchId match) const {
  const Lock lock(mutex_);
  const auto found = std::ranges::find(subscriptions_, match, &Subscription::match);
  return found != subscriptions_.end() && !found->among;
}

std::vector<MatchId> Session::subscriptions() const {
  const Lock lock(mutex_);
  std::vector<MatchId> matches(subscriptions_.size());
  std::ranges::transform(subscriptions_, matches.begin(), &Subscription::match);
  return matches;
}

void Session::deliver(const Delivery& delivery) const {
  const Delivery* const only = &delivery;
  pass_on({&only, 1});
}

void Session::deliver(Deliveries deliveries, const Watchers& among) const {
  const auto is_among = [&](const Subscription& one) { return one.among.get() == &among; };
  const Lock telling(telling_as_watcher_);
  if (const Lock lock(mutex_); std::ranges::none_of(subscriptions_, is_among)) return;
  pass_on(deliveries);
}

void Session::pass_on(Deliveries deliveries) const {
  if (!log::attempt("a delivery failed", [&] { link->deliver(deliveries); }))
    log::attempt("a dismissal failed", [&] { link->dismiss(Dismissal::failed); });
}

void Session::catch_up() const {
  std::vector<std::shared_ptr<Watchers>> watching;
  {
    const Lock lock(mutex_);
    for (const Subscription& one : subscriptions_) {
      if (one.among) watching.push_back(one.among);
    }
  }
  for (const auto& watchers : watching) watchers->catch_up();
}

Asker::Asker(Session& session) : session(session), player(session.player) {
  if (player) requests_ = std::unique_lock(player->requests);
  if (!player || !player->has(session)) throw Refusal(Reason::sign_in);
}

std::optional<MatchId> Asker::live_match() const {
  for (const MatchId match : player->bound_to()) {
    if (session.follows(match)) return match;
  }
  return std::nullopt;
}

void Asker::require_no_live_match(MatchId but) const {
  const auto match = session.most_seats == 1 ? live_match() : std::nullopt;
  if (match && match != but) throw Refusal(AboutMatch::busy, *match);
}

}  // namespace naval::hall
