#pragma once

#include "naval/bot/player.hpp"
#include "naval/hall/roster.hpp"

namespace naval::hall {

struct Occupant {
  PlayerPtr player;  // none for a computer player
  std::string bot_name;

  std::string name() const { return player ? player->name() : bot_name; }
  std::string nick() const { return player ? player->nick() : ""; }
};

// Whoever has a seat.
struct Sitter {
  Occupant who;
  Seat seat = 0;
  std::optional<bot::Level> bot;
  bool can_return = true;  // after losing the connection
  bool away = false;

  // Before the start.
  bool ready = false;
  bool by_matchmaking = false;
  Instant away_since{};
  game::Fleet fleet;

  // After it.
  bool thinking = false;
  std::optional<store::RatingChange> rating;
};

// A match's terms and who sits at it, started or not.
struct Party {
  const game::Rules& rules() const { return terms.rules; }
  bool is_public() const { return terms.code.empty(); }
  bool slow() const { return store::is_slow(terms.clock); }
  // A match that is slow, or has no clock, binds nobody and misses nobody.
  bool live() const { return terms.clock != Seconds(0) && !slow(); }
  // By a tournament or the ladder: its seats are fixed, it has no host, and it starts whoever is away.
  bool paired() const { return terms.tournament != TournamentId{} || terms.ladder; }

  Sitter* sitter(PlayerId player);
  const Sitter* sitter(PlayerId player) const;
  game::Viewer seat_of(PlayerId player) const;
  std::vector<Scene::Nameplate> nameplates() const;
  std::vector<std::string> names() const;
  // The secret of a private match is for those who sit at it.
  std::string code_for(game::Viewer viewer) const { return viewer ? terms.code : ""; }

  // Before the start: the earliest person in a private match.
  bool is_host(PlayerId player) const;
  bool opens_with(std::string_view code) const;
  bool may_see(const Player* asker, std::string_view code) const;

  MatchId id{};
  store::Terms terms;
  int seats = 0;
  std::vector<Sitter> sitters;
};

// Where a player is.
struct Whereabouts {
  Whereabouts(const Party& party, Stage stage, PlayerId player)
      : match(party.id),
        rules(party.rules()),
        seats(party.seats),
        seat(party.seat_of(player)),
        code(party.code_for(seat)),
        stage(stage),
        clock(party.terms.clock),
        host(stage < Stage::playing && party.is_host(player)),
        tournament(party.terms.tournament) {}

  MatchId match;
  game::Rules rules;
  int seats;
  game::Viewer seat;
  std::string code;
  Stage stage;
  Seconds clock;
  bool host;
  bool resumed = false;
  TournamentId tournament;
};

// A seat, as a list of a player's matches shows it.
struct HeldGame {
  MatchId match;
  std::string mode;
  Stage stage;
  Seat seat;
  int seats;
  std::vector<std::string> players;
  Seconds clock;
  std::string code;
  bool due;
  std::optional<Millis> time_left;
  game::CustomRules custom;
};

// A sitter as they are stored, and back. A person comes back as away, if the match misses anyone.
store::SeatRecord record_of(const Sitter& sitter);
Sitter sitter_from(const store::SeatRecord& record, Seat seat, const Party& party, Roster& roster);

}  // namespace naval::hall
