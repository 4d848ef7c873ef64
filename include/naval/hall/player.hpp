#pragma once

#include <atomic>
#include <set>

#include "naval/base/mutex.hpp"
#include "naval/hall/link.hpp"

namespace naval::hall {

class Session;
using SessionPtr = std::shared_ptr<Session>;

// A seat that a player has, or has not yet moved on from. Seats in slow matches are in the store alone.
struct HeldSeat {
  enum class State : std::uint8_t { waiting, playing, out };

  MatchId match{};
  State state = State::waiting;
  bool live = true;

  // Somebody is counting on them, so it counts against the live seats that they may hold.
  bool binds() const { return live && state != State::out; }
};

// Somebody who is connected, or has a seat in a room or a match that is remembered. There is one object for
// each.
class Player {
 public:
  using Sessions = boost::container::small_vector<SessionPtr, 1>;
  using Seats = boost::container::small_vector<HeldSeat, 2>;
  // Who a player's friends are, and whom they block, is known only from their first sign-in on.
  struct Circle {
    std::set<PlayerId> friends;
    std::set<PlayerId> blocked;
  };

  Player(PlayerId id, std::string name, std::string nick = {})
      : id(id), name_(std::move(name)), nick_(std::move(nick)) {}

  std::string name() const;
  std::string nick() const;
  void rename(std::string name, std::string nick = {});

  Sessions sessions() const;
  void connect(SessionPtr session);
  void disconnect(const Session& session);
  bool has(const Session& session) const;
  bool connected() const { return !sessions().empty(); }
  bool is_at(MatchId match) const;
  // On all their connections, wherever those are.
  void tell(MatchId about, Event event) const;

  // A room or a match keeps these up to date, under its lock and before it tells of the change.
  Seats seats() const;
  bool has_seat(MatchId match) const;
  void hold(HeldSeat seat);
  void put_out(MatchId match);
  void give_up(MatchId match);
  // Those that do not bind them, and that none of their connections is at.
  void give_up_idle_seats();
  bool is_playing(MatchId match) const;
  std::vector<MatchId> bound_to() const;
  bool is_bound_to(MatchId match) const;
  Presence presence() const;

  bool is_friend(PlayerId other) const;
  bool blocks(PlayerId other) const;
  std::vector<PlayerId> friends() const;
  void set_friend(PlayerId other, bool is_friend);
  void set_blocked(PlayerId other, bool blocked);
  // A circle that was read from the store is taken only if nothing has changed since before the reading.
  unsigned circle_version() const;
  bool load_circle(Circle circle, unsigned version_before_reading);

  const PlayerId id;
  std::atomic<bool> is_account = false;
  std::atomic<bool> is_program = false;
  std::atomic<MatchId> ladder_match{};  // their latest
  // An ended match whose result may not have reached them, or `unknown` until that is read from the store.
  static constexpr MatchId unknown{-1};
  std::atomic<MatchId> unseen_result{unknown};
  // Held throughout each of their requests but a shot, so that two connections never act for them at once.
  std::mutex requests;
  // Held while their friends are told, so that those hear of changes in order.
  Mutex announcing;
  Presence announced GUARDED_BY(announcing) = Presence::offline;

 private:
  mutable Mutex mutex_;
  std::string name_ GUARDED_BY(mutex_);
  std::string nick_ GUARDED_BY(mutex_);
  Sessions sessions_ GUARDED_BY(mutex_);
  Seats seats_ GUARDED_BY(mutex_);
  Circle circle_ GUARDED_BY(mutex_);
  unsigned circle_version_ GUARDED_BY(mutex_) = 0;
};

using PlayerPtr = std::shared_ptr<Player>;

inline bool kept_apart(const Player& one, const Player& other) {
  return one.blocks(other.id) || other.blocks(one.id);
}

// A public match is for people or for programs.
inline bool of_a_kind(const Player& one, const Player& other) {
  return one.is_program == other.is_program;
}

}  // namespace naval::hall
