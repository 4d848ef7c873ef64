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

  std::string name;
  game::Rules rules;
  ModeWords words;
};

// The server's games or, from one that does not list them, this program's. The smallest table comes first.
class Modes {
 public:
  explicit Modes(Language language);
  // From the rows of `modes`, leaving out those that this client cannot play.
  explicit Modes(std::span<const Message> rows);

  const std::vector<std::shared_ptr<const Mode>>& all() const { return all_; }
  // Null if there is none.
  std::shared_ptr<const Mode> find(std::string_view name) const;
  std::string title_of(std::string_view name) const;

 private:
  void add(std::string name, const game::Rules& rules, ModeWords words);

  std::vector<std::shared_ptr<const Mode>> all_;
};

}  // namespace naval::client
