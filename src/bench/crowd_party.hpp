// A few members of the crowd, who play among themselves on one thread: one live match after another, and
// slow ones beside it.
#pragma once

#include "crowd_member.hpp"
#include "naval/base/random.hpp"

namespace naval::bench {

class Party {
 public:
  // Only party 0 uses matchmaking, so that parties never meet.
  Party(int number, std::uint64_t seed, Acknowledged& acknowledged, Millis pause);
  virtual ~Party() = default;

  // Returns once `playing` is false, or throws.
  virtual void play(int port, const std::atomic<bool>& playing);
  virtual void audit(int port);

 protected:
  bool one_in(int times) { return random_.below(times) == 0; }
  std::string new_name();
  bool step(const std::string& match, int port);

  SeededRandom random_;
  Acknowledged& acknowledged_;
  const Millis pause_;
  std::vector<Member> members_;

 private:
  // A member at one match, and the board that they have just seen.
  struct Sitter {
    Member& member;
    Member::Part& part;
    Member::Line board;
  };

  void mingle(int port);
  void open_match(bool slow);
  void arrange(const std::vector<Sitter>& table);
  bool play_turn(const std::vector<Sitter>& table);
  void chat(const Sitter& speaker, const std::vector<Sitter>& table);
  std::vector<std::string> aim(const Member::Line& board);

  const int number_;
  std::vector<Member> gone_;
  std::vector<std::string> slow_matches_;  // those that nobody has gone from
  int names_taken_ = 0;
  int lines_said_ = 0;
};

}  // namespace naval::bench
