// The one table of the text protocol's commands: their names, rights, help and handlers.
#pragma once

#include <span>

#include "arguments.hpp"
#include "naval/hall/hall.hpp"
#include "text_link.hpp"

namespace naval::protocol {

struct Command;

// One request, being answered. A handler writes rows and an `ok`, or throws; its caller sends the reply.
struct Request {
  hall::Hall& hall;
  hall::Session& session;
  TextLink& link;
  const Command& command;
  Arguments arguments;
  Lines lines;
  // Set by a handler that sends the reply itself, or has another thread do so.
  bool replied = false;

  FieldWriter ok();
  // For a reply that must leave while a lock is held.
  void reply_now();
  // Refuses arguments that were not used, and takes the player's turn to act.
  hall::Acting act() const;
};

struct Command {
  enum class Rights { anyone, signed_in };

  std::string_view name;
  std::string_view usage;
  Rights rights;
  Phrase summary;
  void (*handle)(Request&);
  // Other words for it, which are answered with a suggestion.
  std::string_view synonyms;
};

struct Topic {
  Phrase title;
  std::span<const Command> commands;
  // Its requests are quick, so the events that they cause can wait to share a packet with the reply.
  bool gathers = false;
};

extern const Topic connection_topic;
extern const Topic accounts_topic;
extern const Topic friends_topic;
extern const Topic seats_topic;
extern const Topic play_topic;
extern const Topic records_topic;

std::span<const Topic* const> topics();

struct Found {
  const Topic* topic = nullptr;
  const Command* command = nullptr;
};
// By its name in lower case.
Found find_command(std::string_view name);

// What somebody who typed this unknown word most likely meant.
std::string suggest_command(std::string_view word);

}  // namespace naval::protocol
