#pragma once

#include "naval/game/ships.hpp"
#include "naval/hall/party.hpp"
#include "naval/hall/session.hpp"

namespace naval::hall {

// Who is at a match that has not started, and when it starts. It is a value: a room changes a copy, and
// only when that copy takes its place is the news told. So a start that cannot be stored leaves no trace.
class Lineup : public Party {
 public:
  struct Host {
    PlayerId id;
    std::string name;
  };
  struct Departure {
    PlayerPtr player;
    Left event;
  };

  Lineup(Party party, std::string queue) : Party(std::move(party)), queue(std::move(queue)) {}

  bool takes_newcomers() const { return !ordered_ && std::ssize(sitters) < seats; }
  bool welcomes(const Player& newcomer) const;
  int people() const;
  Stage stage() const { return ordered_ || deadline_ ? Stage::starting : Stage::open; }
  std::optional<Instant> deadline() const { return deadline_; }
  News recap(game::Viewer viewer) const;

  void seat_player(const Asker& newcomer, Random& random, bool by_matchmaking = false);
  Seat seat_bot(bot::Level level, Random& random);
  void unseat(PlayerId player, LeftReason reason);
  void invite(PlayerId guest, const Player& host);
  void place(PlayerId player, std::span<const game::ShipEnds> ships, Random& random);
  void make_ready(PlayerId player);
  void order_start(PlayerId player);
  void set_away(PlayerId player, bool away, Instant now);

  // After any change, and when `next_review` comes: frees seats that were left too long, and starts or
  // stops the countdown.
  void review(Instant now);
  std::optional<Instant> next_review(Instant now) const;
  bool due(Instant now) const;
  // When due: settles who plays. That may be no person at all.
  void close(Random& random);
  // After `close`, with the seats that they have in the match.
  Party players() const;
  bool rated() const;

  // The sitters are in order of arrival.
  std::string queue;                 // in which it waits for players, if any
  std::map<PlayerId, Host> invited;  // and by whom

  // What the latest change has yet to tell.
  News news;
  std::vector<Departure> departures;
  std::vector<PlayerId> newly_invited;

 private:
  Seat sit(Sitter sitter, Random& random);
  bool anyone_away() const;
  [[noreturn]] void refuse_in_this_mode() const;

  bool ordered_ = false;
  std::optional<Instant> deadline_;
  int bots_seated_ = 0;
};

}  // namespace naval::hall
