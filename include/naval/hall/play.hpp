#pragma once

#include "naval/hall/rooms.hpp"

namespace naval::hall {

// What a player does at their current match.
class Play {
 public:
  static constexpr int longest_chat_line = 300;

  explicit Play(Rooms& rooms) : rooms_(rooms) {}

  // Returns without waiting for the disk. It either throws, or calls `done` once.
  void fire(const Session& session, std::span<const game::Cell> cells, std::optional<int> round,
            MoveDone done);
  void resign(const Asker& asker);
  void say(const Asker& asker, std::string_view text);
  Scene look(const Asker& asker);

 private:
  Rooms& rooms_;
};

}  // namespace naval::hall
