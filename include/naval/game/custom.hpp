// House rules that no mode has.
#pragma once

#include <optional>
#include <string>

#include "naval/game/rules.hpp"

namespace naval::game {

// As somebody typed them. What is left out is as in `duel`.
struct RuleOptions {
  std::optional<std::string> size;
  std::optional<std::string> fleet;
  std::optional<std::string> touch;
  std::optional<std::string> shots;
  std::optional<std::string> again;

  bool operator==(const RuleOptions&) const = default;
};

// Rules that can be played and always dealt, or a Refusal with BadRules. The same options always get the same
// verdict, which may take some milliseconds: hold no lock.
Rules customise(const RuleOptions& options);

// As the option `size` takes it: 8x12.
std::string size_text(Grid grid);
// The options that give these rules.
std::string options_text(const Rules& rules);

}  // namespace naval::game
