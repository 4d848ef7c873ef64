#include "naval/hall/player.hpp"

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

void Player::rename(std::string name) {
  const Lock lock(mutex_);
  name_ = std::move(name);
}

std::shared_ptr<Link> Player::link() const {
  const Lock lock(mutex_);
  return link_;
}

std::string Player::token() const {
  const Lock lock(mutex_);
  return token_;
}

std::shared_ptr<Link> Player::connect(std::shared_ptr<Link> link, std::string token) {
  const Lock lock(mutex_);
  token_ = std::move(token);
  return std::exchange(link_, std::move(link));
}

void Player::tell(MatchId about, const Event& event) const {
  const Event* const only = &event;
  if (const auto to = link()) to->deliver({.match = about, .events = {&only, 1}});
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
