#pragma once

#include "naval/hall/attendance.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::hall {

// Opens the games of tournaments and of the ladder, and brings their players to them.
class Usher {
 public:
  Usher(Services& services, Rooms& rooms, Attendance& attendance)
      : services_(services), rooms_(rooms), attendance_(attendance) {}

  // The next game of each pairing, unless one of its players has just gone or become busy, or the tournament
  // has just been paused or cancelled. Waits for the disk, and takes players' `requests`. Returns the tables
  // that it opened.
  std::vector<int> open_games(const store::TournamentFile& file,
                              std::span<const tournament::Pairing* const> pairings);

  struct Side {
    Competitors::Competitor who;  // none for a computer player
    std::string name;
    std::string bot_level;
    int round = 0;
  };
  // Likewise, in seats drawn by lot. False if one of them has just gone or become busy.
  bool open_on_ladder(const store::Terms& terms, std::vector<Side> sides);

 private:
  struct Game {
    store::OpenGame record;
    std::vector<const store::EntrantRecord*> entrants;  // by seat
    std::map<PlayerId, Competitors::Competitor> present;
  };

  bool reserve_seats(const store::TournamentRecord& tournament, Game& game);
  static bool reserve_seat(const Competitors::Competitor& who, MatchId match);
  static void free_seats(const Game& game);
  void open(const store::TournamentRecord& tournament, const Game& game);
  Lineup lineup_of(const store::TournamentRecord& tournament, const Game& game);
  void bring(const Competitors::Competitor& who, MatchId match, bool slow);

  Services& services_;
  Rooms& rooms_;
  Attendance& attendance_;
};

}  // namespace naval::hall
