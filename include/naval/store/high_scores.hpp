#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/game/rating.hpp"
#include "naval/store/database.hpp"

namespace naval::store {

inline constexpr int high_scores_shown = 5;

struct HighScore {
  int rank = 0;
  std::string name;
  int shots = 0;
  Timestamp at;
  MatchId match{};
  PlayerId player{};
  bool program = false;
};

struct NewHighScore {
  MatchId match{};
  int rank = 0;
  int shots = 0;
  bool wants_name = false;
  std::vector<HighScore> table;  // with this one in it
};

std::vector<HighScore> high_scores(Database& database, game::Among among = game::Among::people);
// The contents of high_scores.txt.
std::string high_scores_text(const std::vector<HighScore>& table);

// Records a finished solo, and tells whether it entered the table of its player's kind.
std::optional<NewHighScore> add_score(Database& database, MatchId match, PlayerId player, int shots,
                                      Timestamp now);

// The guest's newest one that is in the table.
std::optional<NewHighScore> unsigned_high_score(Database& database, PlayerId guest);
// The guest's own from that match, signed or not, if it is in the table.
std::optional<NewHighScore> guest_high_score(Database& database, PlayerId guest, MatchId match);
void sign_score(Database& database, MatchId match, std::string_view signature);

std::optional<int> fewest_shots(Database& database, PlayerId player);

}  // namespace naval::store
