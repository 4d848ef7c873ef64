#pragma once

#include "naval/bot/player.hpp"
#include "naval/hall/player.hpp"

namespace naval::hall {

struct Occupant {
  PlayerPtr player;  // none for a computer player
  std::string bot_name;

  std::string name() const { return player ? player->name() : bot_name; }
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
  // A match with no clock waits for its players, so it binds nobody and misses nobody.
  bool timed() const { return terms.clock != Seconds(0); }

  Sitter* sitter(PlayerId player);
  const Sitter* sitter(PlayerId player) const;
  game::Viewer seat_of(PlayerId player) const;
  std::vector<Scene::Nameplate> nameplates() const;
  std::vector<std::string> names() const;
  // The secret of a private match is for those who sit at it.
  std::string code_for(game::Viewer viewer) const { return viewer ? terms.code : ""; }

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
        stage(stage) {}

  MatchId match;
  game::Rules rules;
  int seats;
  game::Viewer seat;
  std::string code;
  Stage stage;
  bool resumed = false;
};

}  // namespace naval::hall
