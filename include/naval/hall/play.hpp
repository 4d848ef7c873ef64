#pragma once

#include "naval/hall/rooms.hpp"

namespace naval::hall {

// What a player does at the match that a request is about.
class Play {
 public:
  explicit Play(Rooms& rooms) : rooms_(rooms) {}

  // Returns without waiting for the disk. It either throws, or calls `done` once.
  void fire(const Session& session, std::span<const game::Cell> cells, std::optional<int> round,
            MoveDone done);
  void resign(const Asker& asker);
  Scene look(const Asker& asker);

 private:
  Rooms& rooms_;
};

}  // namespace naval::hall
