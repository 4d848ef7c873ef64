#pragma once

#include "naval/hall/lobby.hpp"

namespace naval::hall {

// What a player does at the match that they are at.
class Play {
 public:
  static constexpr int longest_chat_line = 300;

  explicit Play(Lobby& lobby) : lobby_(lobby) {}

  // Returns without waiting for the disk. It either throws, or calls `done` once.
  void fire(const Session& session, std::span<const game::Cell> cells, std::optional<int> round,
            Match::MoveDone done);
  void resign(const Acting& player);
  void say(const Acting& player, std::string_view text);

 private:
  Lobby& lobby_;
};

}  // namespace naval::hall
