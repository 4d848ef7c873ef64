// A line from the server. Nothing in it is trusted.
#pragma once

#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/base/ids.hpp"
#include "naval/base/logfmt.hpp"
#include "naval/game/event.hpp"
#include "naval/game/rules.hpp"

namespace naval::client {

inline constexpr Seconds longest_live_clock{3600};

struct Message {
  enum class Kind { ok, err, row, event, other };

  Message() = default;
  // Control codes are replaced here, once, so that whatever comes out of a message is safe to show.
  explicit Message(std::string_view line);

  std::string text(std::string_view key) const { return std::string(fields.text(key)); }
  // Zero if absent, and never so large that sums of a few overflow.
  int number(std::string_view key) const;
  Millis time_left() const;
  // Whether its `clock` is that of a slow match.
  bool slow() const { return Seconds(number("clock")) > longest_live_clock; }
  double decimal(std::string_view key) const;
  std::optional<game::Seat> seat(int seats) const;
  std::optional<game::Cell> cell(std::string_view key, game::Grid grid) const;
  MatchId match(std::string_view key = "match") const { return MatchId{fields.integer(key).value_or(0)}; }
  TournamentId tournament() const { return TournamentId{fields.integer("tournament").value_or(0)}; }

  // Its `name` or `from`, and its `players`, with the mark of each that is a program.
  std::string marked_name(std::string_view key = "name") const;
  std::vector<std::string> marked_players() const;

  Kind kind = Kind::other;
  std::string name;  // the command, error code, or kind of row or event
  Fields fields;
};

struct Reply {
  Message end;
  std::vector<Message> rows;

  bool ok() const { return end.kind == Message::Kind::ok; }
  bool refused(std::string_view code) const { return end.kind == Message::Kind::err && end.name == code; }
  // The connection went before the answer came, so the request may or may not have been carried out.
  bool lost() const { return end.kind == Message::Kind::other; }
};

// Whether the rules report events of this name. They are the ones that `replay` repeats, besides `started`.
bool is_game_event(std::string_view name);

// None unless every seat and cell in it exists in such a match, so the result is safe to give to a View.
std::optional<game::Event> read_event(const Message& message, const game::Rules& mode, int seats);

}  // namespace naval::client
