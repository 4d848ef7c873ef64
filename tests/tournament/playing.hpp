// Making tournaments and playing them by hand.
#pragma once

#include <algorithm>

#include "naval/tournament/tournament.hpp"
#include "support/catch.hpp"

namespace naval::tournament {

using Lists = std::vector<std::vector<int>>;

// The seeds are in order of entry.
inline Tournament started(Terms terms, int entrants) {
  terms.rounds = rounds_for(terms, entrants);
  return {terms, std::vector<Entrant>(entrants)};
}

// The new pairings, in their place in the tournament.
inline std::span<Pairing> begin_round(Tournament& tournament) {
  SeededRandom random(tournament.pairings.size());
  const auto round = std::get<std::vector<Pairing>>(next_round(tournament, random));
  tournament.pairings.insert(tournament.pairings.end(), round.begin(), round.end());
  return std::span(tournament.pairings).last(round.size());
}

inline Ending ending_of(const Tournament& tournament) {
  SeededRandom random(0);
  return std::get<Ending>(next_round(tournament, random));
}

inline std::vector<int> entrants_of(const Pairing& pairing) {
  std::vector<int> entrants;
  entrants.reserve(pairing.sides.size());
  for (const Side& side : pairing.sides) entrants.push_back(side.entrant);
  std::ranges::sort(entrants);
  return entrants;
}

inline Lists tables_of(std::span<const Pairing> round) {
  Lists tables;
  for (const Pairing& pairing : round) tables.push_back(entrants_of(pairing));
  return tables;
}

inline void win(const Terms& terms, Pairing& pairing, int winner) {
  std::vector<Placing> placings;
  for (const int entrant : next_seating(pairing)) placings.push_back({entrant, entrant == winner ? 1 : 2});
  record_game(terms, pairing, placings);
}

// Plays a round in which the earlier entrant always wins.
inline Lists play_round(Tournament& tournament) {
  const std::span<Pairing> round = begin_round(tournament);
  for (Pairing& pairing : round)
    while (!is_decided(tournament.terms, pairing))
      win(tournament.terms, pairing, entrants_of(pairing).front());
  return tables_of(round);
}

// Adds a pairing of two in which each won so many games, and any others were drawn.
inline void add_result(Tournament& tournament, int round, Side one, Side other) {
  tournament.pairings.push_back({.round = round, .sides = {one, other}, .games = tournament.terms.games});
}

inline Standing standing_of(const Tournament& tournament, int entrant) {
  const std::vector<Standing> table = standings(tournament);
  return *std::ranges::find(table, entrant, &Standing::entrant);
}

// One column of the standings, by entrant.
template <typename Value>
std::vector<Value> column(const Tournament& tournament, Value Standing::*field) {
  std::vector<Value> values(tournament.entrants.size());
  for (const Standing& standing : standings(tournament)) values[standing.entrant] = standing.*field;
  return values;
}

inline std::vector<double> scores(const Tournament& tournament) {
  return column(tournament, &Standing::score);
}

}  // namespace naval::tournament
