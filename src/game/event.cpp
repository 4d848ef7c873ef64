#include "naval/game/event.hpp"

#include <array>

namespace naval::game {

std::string_view to_text(ShotResult result) {
  constexpr std::array<std::string_view, 4> names{"water", "hit", "sunk", "bomb"};
  return names.at(static_cast<std::size_t>(result));
}

std::string_view to_text(OutReason reason) {
  constexpr std::array<std::string_view, 3> names{"sunk", "resigned", "timeout"};
  return names.at(static_cast<std::size_t>(reason));
}

}  // namespace naval::game
