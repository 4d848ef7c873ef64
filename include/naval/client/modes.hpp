#pragma once

#include <memory>
#include <span>
#include <string>
#include <vector>

#include "naval/catalogue/modes.hpp"
#include "naval/client/message.hpp"

namespace naval::client {

// A game that the server offers. It stays where it is, because `rules.name` looks at `name`.
struct Mode {
  Mode(std::string called, const game::Rules& values, ModeWords wording);
  Mode(const Mode&) = delete;

  // As `create` and `modes` take it.
  std::string arguments() const;

  std::string name;
  game::Rules rules;
  ModeWords words;
  game::Fleet sample;  // a legal fleet, if the server was asked about this mode alone
};

// The options that ask for these rules, such as `size=8x12 fleet=4,T,2 touch=no shots=2 again=no`.
std::string options_of(const game::Rules& rules);

// The server's games or, from one that does not list them, this program's. The smallest table comes first.
class Modes {
 public:
  explicit Modes(Language language);
  // From the rows of `modes`, leaving out those that this client cannot play.
  explicit Modes(std::span<const Message> rows);

  const std::vector<std::shared_ptr<const Mode>>& all() const { return all_; }
  // What a menu lists: the first of the duels stands for them all.
  std::vector<std::shared_ptr<const Mode>> games() const;
  // The duel's choice of rules.
  std::vector<std::shared_ptr<const Mode>> duels() const;
  // Null if there is none.
  std::shared_ptr<const Mode> find(std::string_view name) const;
  std::string title_of(std::string_view name) const;
  // Of a match, an invitation or a tournament: its mode, with whichever values of its own the fields tell.
  std::shared_ptr<const Mode> told_in(const Fields& fields, Language language) const;

 private:
  Mode& add(std::string name, const game::Rules& rules, ModeWords words);

  std::vector<std::shared_ptr<const Mode>> all_;
};

}  // namespace naval::client
