// A party of programs, which stay on the ladder of duels.
#pragma once

#include "crowd_party.hpp"

namespace naval::bench {

class Climbers final : public Party {
 public:
  using Party::Party;

  void play(int port, const std::atomic<bool>& playing) override;
  void audit(int port) override;

 private:
  void come_back(int port);
  void find_match(Member& member);
};

}  // namespace naval::bench
