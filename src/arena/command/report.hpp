#pragma once

#include "../programs/dossier.hpp"
#include "naval/arena/arena.hpp"
#include "naval/arena/command.hpp"

namespace naval::arena {

struct Report {
  struct Notes {
    Findings findings;
    bool given_up = false;
    std::vector<MatchId> kept;
  };

  const Options& options;
  const Plan& plan;
  Results results;
  std::vector<Notes> notes;  // by player

  int players() const { return static_cast<int>(plan.players.size()); }
};

// For people.
std::string figures_in_words(const Report& report);
// What went wrong, and which games were kept.
std::string notes_in_words(const Report& report);

std::string as_json(const Report& report);
void print_csv(const Report& report);

}  // namespace naval::arena
