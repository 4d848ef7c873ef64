#pragma once

#include <map>

#include "naval/game/ships.hpp"
#include "naval/hall/audience.hpp"

namespace naval::hall {

// A match that has not started. It is a value: the lobby changes a copy, and only when that copy takes
// the room's place is its news told. So a start that cannot be stored leaves no trace.
class Room {
 public:
  struct Host {
    PlayerId id;
    std::string name;
  };
  struct Departure {
    PlayerPtr player;
    Left event;
  };

  Room(MatchId id, store::Terms terms, int seats)
      : id(id), terms(std::move(terms)), seats(seats), audience(id) {}

  const game::Rules& mode() const { return terms.rules; }
  bool is_public() const { return terms.code.empty(); }
  bool takes_newcomers() const { return !ordered_ && std::ssize(audience.sitters) < seats; }
  bool welcomes(const Player& newcomer) const;
  int people() const;
  Stage stage() const { return ordered_ || deadline_ ? Stage::starting : Stage::open; }
  std::optional<Millis> time_left(Instant now) const;
  Listing listing() const {
    return {id, game::find_mode(terms.rules.name), stage(), seats, audience.names()};
  }
  // All that somebody who has just come needs to hear.
  News recap(game::Viewer viewer) const;
  // The scene's view is kept in `view`.
  Scene scene(game::Viewer viewer, Instant now, std::optional<game::View>& view) const;

  Seat sit(Sitter sitter, Random& random);
  Seat seat_bot(bot::Level level, Random& random);
  void unseat(PlayerId player, LeftReason reason);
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
  std::vector<Sitter> lineup() const;

  MatchId id;
  store::Terms terms;
  int seats;
  Audience audience;                 // its sitters are in order of arrival
  std::map<PlayerId, Host> invited;  // and by whom
  MatchId rematch_of{};

  News news;
  std::vector<Departure> departures;

 private:
  bool anyone_away() const;

  bool ordered_ = false;
  std::optional<Instant> deadline_;
  int bots_seated_ = 0;
};

}  // namespace naval::hall
