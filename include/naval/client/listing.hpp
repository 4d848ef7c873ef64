#pragma once

#include <span>
#include <string>
#include <vector>

#include "naval/client/words.hpp"

namespace naval::client {

enum class Listing {
  highscores,
  top,
  profile,
  friends,
  blocks,
  matches,
  games,
  history,
  invitations,
  tournaments,
  entrants,
  standings,
  pairings,
  tournament_games
};

// A heading, and then a line for each row, in columns. `reader` is left out of their own opponents.
std::vector<std::string> tabulate(Language language, const Modes& modes, Listing listing,
                                  std::span<const Message> rows, std::string_view reader = "");

// Such as "1. ana  2. bia", of a row about an ended match.
std::string describe_places(Language language, const Message& row);

std::string when_empty(Language language, Listing listing);

}  // namespace naval::client
