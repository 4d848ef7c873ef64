// A few members of the crowd, who play one match after another among themselves, on one thread.
#pragma once

#include <span>

#include "crowd_member.hpp"
#include "naval/base/random.hpp"

namespace naval::bench {

class Party {
 public:
  // Only party 0 uses matchmaking, so that parties never meet.
  Party(int number, std::uint64_t seed, Acknowledged& acknowledged, Millis pause);

  // Returns once `playing` is false, or throws.
  void play(int port, const std::atomic<bool>& playing);
  void audit(int port);

 private:
  bool one_in(int times) { return random_.below(times) == 0; }
  void mingle(int port);
  void start_match();
  void seat_table(const std::string& mode, std::span<Member> table);
  bool play_turn(int port);
  std::vector<std::string> aim(const Member::Line& board);

  const int number_;
  SeededRandom random_;
  Acknowledged& acknowledged_;
  const Millis pause_;
  std::vector<Member> members_;
  std::vector<Member> gone_;
  int names_taken_ = 0;
};

}  // namespace naval::bench
