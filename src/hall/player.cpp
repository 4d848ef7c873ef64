#include "naval/hall/player.hpp"

#include <algorithm>

#include "naval/hall/session.hpp"

namespace naval::hall {
namespace {

void set_membership(std::set<PlayerId>& members, PlayerId player, bool member) {
  if (member) {
    members.insert(player);
  } else {
    members.erase(player);
  }
}

}  // namespace

std::string Player::name() const {
  const Lock lock(mutex_);
  return name_;
}

std::string Player::nick() const {
  const Lock lock(mutex_);
  return nick_;
}

void Player::rename(std::string name, std::string nick) {
  const Lock lock(mutex_);
  nick_ = std::move(nick);
  name_ = std::move(name);
}

Player::Sessions Player::sessions() const {
  const Lock lock(mutex_);
  return sessions_;
}

void Player::connect(SessionPtr session) {
  const Lock lock(mutex_);
  sessions_.push_back(std::move(session));
}

void Player::disconnect(const Session& session) {
  const Lock lock(mutex_);
  sessions_.erase(std::ranges::remove(sessions_, &session, &SessionPtr::get).begin(), sessions_.end());
}

bool Player::has(const Session& session) const {
  const Lock lock(mutex_);
  return std::ranges::count(sessions_, &session, &SessionPtr::get) > 0;
}

bool Player::is_at(MatchId match) const {
  return std::ranges::any_of(sessions(), [&](const SessionPtr& session) { return session->follows(match); });
}

void Player::tell(MatchId about, Event event) const {
  const Delivery delivery(about, std::nullopt, News{{std::move(event)}});
  for (const SessionPtr& session : sessions()) session->deliver(delivery);
}

Player::Seats Player::seats() const {
  const Lock lock(mutex_);
  return seats_;
}

bool Player::has_seat(MatchId match) const {
  return std::ranges::count(seats(), match, &HeldSeat::match) > 0;
}

void Player::hold(HeldSeat seat) {
  const Lock lock(mutex_);
  const auto known = std::ranges::find(seats_, seat.match, &HeldSeat::match);
  (known != seats_.end() ? *known : seats_.emplace_back()) = seat;
}

void Player::put_out(MatchId match) {
  const Lock lock(mutex_);
  const auto seat = std::ranges::find(seats_, match, &HeldSeat::match);
  if (seat != seats_.end()) seat->state = HeldSeat::State::out;
}

void Player::give_up(MatchId match) {
  const Lock lock(mutex_);
  seats_.erase(std::ranges::remove(seats_, match, &HeldSeat::match).begin(), seats_.end());
}

bool Player::is_playing(MatchId match) const {
  return std::ranges::any_of(seats(), [&](const HeldSeat& seat) {
    return seat.match == match && seat.state == HeldSeat::State::playing;
  });
}

void Player::give_up_idle_seats() {
  for (const HeldSeat& seat : seats()) {
    if (!seat.binds() && !is_at(seat.match)) give_up(seat.match);
  }
}

std::vector<MatchId> Player::bound_to() const {
  std::vector<MatchId> matches;
  for (const HeldSeat& seat : seats()) {
    if (seat.binds()) matches.push_back(seat.match);
  }
  return matches;
}

bool Player::is_bound_to(MatchId match) const {
  const Lock lock(mutex_);
  const auto seat = std::ranges::find(seats_, match, &HeldSeat::match);
  return seat != seats_.end() && seat->binds();
}

Presence Player::presence() const {
  const Lock lock(mutex_);
  if (sessions_.empty()) return Presence::offline;
  return std::ranges::count(seats_, HeldSeat::State::playing, &HeldSeat::state) > 0 ? Presence::playing
                                                                                    : Presence::online;
}

bool Player::is_friend(PlayerId other) const {
  const Lock lock(mutex_);
  return circle_.friends.contains(other);
}

bool Player::blocks(PlayerId other) const {
  const Lock lock(mutex_);
  return circle_.blocked.contains(other);
}

std::vector<PlayerId> Player::friends() const {
  const Lock lock(mutex_);
  return {circle_.friends.begin(), circle_.friends.end()};
}

void Player::set_friend(PlayerId other, bool is_friend) {
  const Lock lock(mutex_);
  set_membership(circle_.friends, other, is_friend);
  ++circle_version_;
}

void Player::set_blocked(PlayerId other, bool blocked) {
  const Lock lock(mutex_);
  set_membership(circle_.blocked, other, blocked);
  ++circle_version_;
}

unsigned Player::circle_version() const {
  const Lock lock(mutex_);
  return circle_version_;
}

bool Player::load_circle(Circle circle, unsigned version_before_reading) {
  const Lock lock(mutex_);
  if (circle_version_ != version_before_reading) return false;
  circle_ = std::move(circle);
  return true;
}

}  // namespace naval::hall
