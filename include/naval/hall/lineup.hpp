#pragma once

#include "naval/game/ships.hpp"
#include "naval/hall/services.hpp"
#include "naval/hall/session.hpp"
#include "naval/store/rooms.hpp"

namespace naval::hall {

// Who is at a match that has not started, and when it starts. It is a value: a room changes a copy, and
// only when that copy takes its place is the news told. So a start that cannot be stored leaves no trace.
class Lineup : public Party {
 public:
  struct Host {
    PlayerId id;
    std::string name;
    Instant until;
  };
  struct Departure {
    PlayerPtr player;
    Left event;
  };

  Lineup(Party party, std::string queue) : Party(std::move(party)), queue(std::move(queue)) {}
  Lineup(store::RoomRecord record, Services& services);

  // Whether it outlives a restart.
  bool stored() const;
  store::RoomRecord record(const Services& services) const;

  bool takes_newcomers() const { return !ordered_ && std::ssize(sitters) < seats; }
  bool welcomes(const Player& newcomer) const;
  int people() const;
  // The ended match whose players it is for, if any.
  MatchId rematch_of() const;
  static std::string rematch_queue(MatchId ended);
  Stage stage() const { return ordered_ || counting() ? Stage::starting : Stage::open; }
  std::optional<Instant> deadline() const { return deadline_; }
  News recap(game::Viewer viewer) const;

  Seat sit(Sitter sitter, Random& random);
  void seat_player(const Asker& newcomer, Random& random, bool by_matchmaking = false);
  Seat seat_bot(bot::Level level, Random& random);
  void unseat(Seat seat, LeftReason reason);
  // Whoever has a seat beyond the new number moves to a free one.
  void set_terms(int new_seats, Seconds clock);
  void invite(PlayerId guest, const Player& host, Instant now);
  void decline(const Player& guest);
  void place(PlayerId player, std::span<const game::NamedShip> ships, Random& random);
  void make_ready(PlayerId player);
  void order_start(PlayerId player);
  void set_away(PlayerId player, bool away, Instant now);

  // After any change, and when `next_review` comes: frees seats that were left too long, lets invitations
  // lapse, and starts or stops the countdown.
  // Nothing in a slow room runs out before `earliest`.
  void review(Instant now, Instant earliest);
  std::optional<Instant> next_review(Instant not_before) const;
  bool due(Instant now) const;
  bool lapsed(Instant now) const { return lapses_at_ && now >= *lapses_at_; }
  // When due: settles who plays. That may be no person at all.
  void settle_players(Random& random);
  // After that, with the seats that they have in the match.
  Party players() const;
  bool rated() const;

  // The sitters are in order of arrival.
  std::string queue;                           // in which it waits for players, if any
  std::map<PlayerId, Host> invited;            // and by whom
  Seconds longest_countdown = Seconds::max();  // unless the clock is longer

  // What the latest change has yet to tell, and to store.
  News news;
  std::vector<Departure> departures;
  std::vector<PlayerId> newly_invited;
  bool unsaved = false;

 private:
  Seat free_seat() const;
  bool waits_for_absentee() const;
  bool counting() const;
  [[noreturn]] void refuse_in_this_mode() const;

  bool ordered_ = false;
  std::optional<Instant> deadline_;
  std::optional<Instant> lapses_at_;
  int bots_seated_ = 0;
  std::map<PlayerId, Declined> declined_;
};

}  // namespace naval::hall
