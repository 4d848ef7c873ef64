#pragma once

#include <cstdint>

namespace naval {

// They count from 1, and the value-initialised id means "none".
enum class PlayerId : std::int64_t {};
enum class MatchId : std::int64_t {};
enum class TournamentId : std::int64_t {};

constexpr std::int64_t number(PlayerId id) {
  return static_cast<std::int64_t>(id);
}
constexpr std::int64_t number(MatchId id) {
  return static_cast<std::int64_t>(id);
}
constexpr std::int64_t number(TournamentId id) {
  return static_cast<std::int64_t>(id);
}

}  // namespace naval
