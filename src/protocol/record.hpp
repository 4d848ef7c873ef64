// What the server says, before it is put into any format.
#pragma once

#include <boost/container/small_vector.hpp>
#include <functional>
#include <optional>
#include <string>
#include <variant>
#include <vector>

#include "naval/base/clock.hpp"
#include "naval/base/ids.hpp"

namespace naval::protocol {

struct Decimal {
  double value;
  int places;
};
using Numbers = boost::container::small_vector<int, 2>;  // a shot's targets need no allocation
using Texts = std::vector<std::string>;
// A field with `monostate` has nothing to say, and every rendering leaves it out.
using Value =
    std::variant<std::monostate, std::int64_t, Decimal, bool, std::string, Timestamp, Numbers, Texts>;

template <typename Fact>
Value to_value(const Fact& fact) {
  if constexpr (requires { fact.has_value(); }) {
    return fact ? to_value(*fact) : Value();
  } else if constexpr (std::is_same_v<Fact, MatchId> || std::is_same_v<Fact, TournamentId>) {
    return number(fact);
  } else if constexpr (std::is_same_v<Fact, Millis>) {
    return fact.count();
  } else if constexpr (std::is_same_v<Fact, std::vector<int>>) {
    return Numbers(fact.begin(), fact.end());
  } else if constexpr (std::is_same_v<Fact, std::string_view>) {
    return std::string(fact);
  } else {
    return fact;
  }
}

template <typename Fact>
Value unless_empty(const Fact& fact) {
  return fact.empty() ? Value() : to_value(fact);
}

inline Value unless_empty(MatchId match) {
  return match == MatchId{} ? Value() : number(match);
}

inline Value unless_empty(TournamentId tournament) {
  return tournament == TournamentId{} ? Value() : number(tournament);
}

template <typename Items, typename ToText>
Texts texts_of(const Items& items, ToText text_of) {
  Texts texts;
  for (const auto& item : items) texts.push_back(text_of(item));
  return texts;
}

std::string to_text(const Value& value, std::string_view list_separator = ",");

struct Field {
  template <typename Fact>
  Field(std::string_view key, const Fact& fact) : key(key), value(to_value(fact)) {}

  bool present() const { return !holds_alternative<std::monostate>(value); }

  std::string_view key;
  Value value;
};

// An event, a row of a reply, or a reply's end.
struct Record {
  std::string_view kind;
  std::vector<Field> fields;

  Record& add(const std::vector<Field>& more);
  const Value& operator[](std::string_view key) const;
  bool has(std::string_view key) const { return !holds_alternative<std::monostate>((*this)[key]); }
  std::string text(std::string_view key) const { return to_text((*this)[key]); }
  std::int64_t integer(std::string_view key) const { return get<std::int64_t>((*this)[key]); }
};

class Prose;

struct Reply {
  enum class Outcome {
    ok,
    refused,
    help,      // ok, and all in prose, which is sent even with drawing off
    goodbye,   // ok, and the connection closes
    handover,  // ok, and the last line of this protocol on the connection
    later,     // another thread will hand the real reply to the client
  };
  using Teller = std::function<void(Prose&, const Reply&)>;

  Record end;  // its kind is the command, or the refusal's code
  std::vector<Record> rows;
  Teller tell;  // renders it for a person
  Outcome outcome = Outcome::ok;
};

inline Reply ok(std::vector<Field> fields = {}, Reply::Teller tell = {}, std::vector<Record> rows = {}) {
  return {{{}, std::move(fields)}, std::move(rows), std::move(tell)};
}

}  // namespace naval::protocol
