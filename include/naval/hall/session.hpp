#pragma once

#include <bitset>

#include "naval/hall/origin.hpp"
#include "naval/hall/player.hpp"

namespace naval::hall {

class Watchers;

// By their positions in game::modes().
using ModeSet = std::bitset<32>;
ModeSet only(const game::Rules& mode);

// One connection, signed in or not, and the matches whose events it receives.
class Session : public std::enable_shared_from_this<Session> {
 public:
  static constexpr int most_live_seats = 50;
  static constexpr int most_shared = 8;

  Session(std::shared_ptr<Link> link, Origin origin, bool can_return = true)
      : link(std::move(link)), origin(std::move(origin)), can_return(can_return) {}

  std::string token() const;
  void set_token(std::string token);

  MatchId current() const { return current_; }
  // Unless it no longer follows it.
  void make_current(MatchId match);
  // The match that the request being answered is about.
  MatchId about() const { return addressed != MatchId{} ? addressed : current(); }
  // Whoever has no seat there is `among` its watchers.
  void subscribe(MatchId match, std::shared_ptr<Watchers> among = nullptr);
  void unsubscribe(MatchId match);
  bool follows(MatchId match) const;
  bool sits_at(MatchId match) const;
  std::vector<MatchId> subscriptions() const;

  // A link that throws has missed something, so it is dismissed, and nobody else is harmed.
  void deliver(const Delivery& delivery) const;
  // The same, unless it has left those watchers.
  void deliver(Deliveries deliveries, const Watchers& among) const;
  // Watchers are told later than players. Waits until it has been told all that has happened.
  void catch_up() const;

  PlayerId player_id() const { return player ? player->id : PlayerId{}; }

  const std::shared_ptr<Link> link;
  const Origin origin;
  const bool can_return;  // or else its seats end with it

  bool shared = false;              // it neither replaces nor is replaced; fixed while it is signed in
  std::atomic<int> most_seats = 1;  // in live matches
  std::atomic<ModeSet> challenges;  // the modes in which its program offers itself
  std::atomic<bool> in_tournament = false;  // it has sat at a tournament's match, so its refusals may be kept

  // These are for the connection's own thread.
  bool gave_password = false;
  std::string sign_up_code;
  MatchId addressed{};  // by this one request, in place of the current match
  PlayerPtr player;

 private:
  struct Subscription {
    MatchId match;
    std::shared_ptr<Watchers> among;
  };

  void pass_on(Deliveries deliveries) const;
  void set_subscription(MatchId match, std::optional<Subscription> replacement);

  std::atomic<MatchId> current_{};
  mutable Mutex telling_as_watcher_;  // apart, since it is held by threads of low priority
  mutable Mutex mutex_;
  std::string token_ GUARDED_BY(mutex_);
  boost::container::small_vector<Subscription, 1> subscriptions_ GUARDED_BY(mutex_);
};

// A signed-in connection that is making a request. While it lasts, nobody else acts for its player.
class Asker {
 public:
  // Throws Refusal (sign_in) if the session has no player, or has been replaced.
  explicit Asker(Session& session);
  // For a session that is signing in as this player.
  Asker(Session& session, PlayerPtr player)
      : session(session), player(std::move(player)), requests_(this->player->requests) {}

  Player* operator->() const { return player.get(); }

  // One in which their seat binds them, and that this connection is at.
  std::optional<MatchId> live_match() const;
  // Throws Refusal (busy) if the connection takes one match at a time, and is at a live one but this.
  void require_no_live_match(MatchId but = {}) const;

  Session& session;
  const PlayerPtr player;

 private:
  std::unique_lock<std::mutex> requests_;
};

}  // namespace naval::hall
