// What this client has been told of one tournament, and how both front ends word it.
#pragma once

#include <string>
#include <vector>

#include "naval/client/listing.hpp"

namespace naval::client {

struct Tournament {
  // What the player can do about it.
  enum class Step { none, join, compete, play };

  // From the reply to `tournament show`.
  void see(const Reply& shown, Instant now);

  TournamentId id() const { return terms.tournament(); }
  std::string title() const { return terms.text("title"); }
  std::string code() const { return terms.text("code"); }
  bool finished() const { return terms.fields.has("reason"); }
  bool entered() const;
  bool removed() const { return terms.fields.flag("removed"); }
  // With who is here, if that matters.
  Listing table() const { return finished() || terms.slow() ? Listing::standings : Listing::entrants; }
  // Each is null if there is none. The pairing is of the present round.
  const Message* own_entry() const;
  const Message* own_pairing() const;
  Step step() const;

  Message terms;
  std::vector<Message> entrants;  // best first
  std::vector<Message> pairings;  // the latest round first
  Instant seen_at;
  Instant next_look;
};

// Its format, game, clock and organiser.
std::string describe_terms(Language language, const Modes& modes, const Tournament& tournament);
// How it stands, and what the player is waiting for. Without `now`, it leaves out what counts down.
std::string describe_wait(Language language, const Tournament& tournament, std::optional<Instant> now = {});
std::string describe_paired(Language language, const Message& paired);
// From the rows of `refusals`.
std::vector<std::string> describe_refusals(Language language, std::span<const Message> rows);
std::string warn_of_withdrawal(Language language, const Tournament& tournament);

}  // namespace naval::client
