// The one table of the text protocol's commands: their names, rights, help and handlers.
#pragma once

#include <span>

#include "arguments.hpp"
#include "client.hpp"
#include "naval/hall/hall.hpp"
#include "prose.hpp"

namespace naval::protocol {

// One request, being answered. Its handler returns the reply, or throws.
struct Request {
  hall::Hall& hall;
  hall::Session& session;
  Client& client;
  Language language;
  Arguments arguments;
  std::string_view line;
  // Of a request that is addressed to a match: its events come for as long as this is held.
  std::shared_ptr<void> visit;

  // Refuses arguments that were not used, and waits until nobody else is acting for the player.
  hall::Asker asker() const;
};

// The last may also be addressed to one match, with `in`.
enum Rights { anyone, signed_in, at_a_match };

struct Command {
  std::string_view name;
  std::string_view arguments;  // `{}` stands for the codes of the languages
  Rights rights;
  Reply (*handle)(Request&);
  Msgid summary;
  // Other words for it, which are answered with a suggestion.
  std::string_view synonyms;

  std::string usage() const;
};

struct Topic {
  Msgid title;
  std::span<const Command> commands;
  // Its requests are quick, so the events that they cause can wait to share a packet with the reply.
  bool gathers = false;
};

extern const Topic connection_topic;
extern const Topic accounts_topic;
extern const Topic friends_topic;
extern const Topic seats_topic;
extern const Topic games_topic;
extern const Topic play_topic;
extern const Topic records_topic;
extern const Topic tournaments_topic;
extern const Topic programs_topic;
extern const Topic push_topic;
extern const Topic club_topic;

std::span<const Topic* const> topics();

struct Found {
  const Topic* topic = nullptr;
  const Command* command = nullptr;
};
// By its name in lower case.
Found find_command(std::string_view name);
// Leaves its arguments. A cell alone is a shot.
Found take_command(std::string_view& line);
// The REQUEST of `in MATCH REQUEST`, likewise.
Found take_addressed_command(Arguments& arguments);

// What somebody who typed this unknown word most likely meant.
std::string suggest_command(std::string_view word);

// The match that the line addresses a shot to, or none if it is anything else.
MatchId match_shot_at(std::string_view line);

// What the line asks, without any of its arguments.
Asked summarize(std::string_view line, const hall::Session& session);

// Carries out one line. Whatever goes wrong becomes a refusal.
Reply answer(std::string_view line, hall::Hall& hall, hall::Session& session, Client& client);

}  // namespace naval::protocol
