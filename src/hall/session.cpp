#include "naval/hall/session.hpp"

#include <algorithm>

#include "naval/base/log.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/hall/watchers.hpp"

namespace naval::hall {

std::string Session::token() const {
  const Lock lock(mutex_);
  return token_;
}

void Session::set_token(std::string token) {
  const Lock lock(mutex_);
  token_ = std::move(token);
}

void Session::subscribe(MatchId match, std::shared_ptr<Watchers> among) {
  const Lock lock(mutex_);
  end_subscription(match);
  subscriptions_.push_back({match, std::move(among)});
  current_ = match;
}

void Session::unsubscribe(MatchId match) {
  const Lock lock(mutex_);
  end_subscription(match);
  if (current_ == match) current_ = MatchId{};
}

void Session::end_subscription(MatchId match) {
  const auto found = std::ranges::find(subscriptions_, match, &Subscription::match);
  if (found == subscriptions_.end()) return;
  if (found->among) found->among->remove(*this);
  subscriptions_.erase(found);
}

bool Session::follows(MatchId match) const {
  const Lock lock(mutex_);
  return std::ranges::count(subscriptions_, match, &Subscription::match) > 0;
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
  const Lock lock(mutex_);
  if (std::ranges::any_of(subscriptions_, [&](const Subscription& one) { return one.among.get() == &among; }))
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

}  // namespace naval::hall
