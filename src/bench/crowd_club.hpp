// A party that holds one tournament after another: of every format, live or slow, and some with a computer
// player.
#pragma once

#include "crowd_party.hpp"

namespace naval::bench {

class Club final : public Party {
 public:
  using Party::Party;

  void play(int port, const std::atomic<bool>& playing) override;
  // The tournament under way, or else one more, is first played to its end.
  void audit(int port) override;

 private:
  void come_back(int port);
  void organise();
  void go_on(int port);
  void enter_and_start(const Member::Line& shown);
  bool play_pairing(const Member::Line& shown, const Member::Line& pairing, int port);
  void audit_table(const std::string& tournament);

  std::string tournament_;  // none between two
  std::set<std::string> entered_;
  std::int64_t round_ = 0;  // the latest that is known to have begun
  Instant last_move_;
  std::vector<std::string> ended_;
};

}  // namespace naval::bench
