#pragma once

#include <span>
#include <string>
#include <vector>

#include "naval/client/words.hpp"

namespace naval::client {

enum class Listing {
  highscores,
  top,
  season,
  profile,
  versus,
  programs,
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
  tournament_games,
  reports,
  evidence,
  acts
};

// Those of a reply that belong in the listing: a profile has two.
std::vector<Message> rows_for(Listing listing, std::span<const Message> rows);

// A heading, and then a line for each row, in columns. `reader` is left out of their own opponents.
std::vector<std::string> tabulate(Language language, const Modes& modes, Listing listing,
                                  std::span<const Message> rows, std::string_view reader = "");

// Such as "1. ana  2. bia", of a row about an ended match.
std::string describe_places(Language language, const Message& row);

std::string when_empty(Language language, Listing listing);

}  // namespace naval::client
