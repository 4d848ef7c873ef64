// The party in which one member insults another, is reported, and is muted or banned by a moderator.
// Now and then a newcomer is renamed, and perhaps erased.
#pragma once

#include <filesystem>

#include "crowd_party.hpp"

namespace naval::bench {

class Court final : public Party {
 public:
  Court(int number, std::uint64_t seed, Acknowledged& acknowledged, Millis pause,
        std::filesystem::path control)
      : Party(number, seed, acknowledged, pause), control_socket_(std::move(control)) {}

  void play(int port, const std::atomic<bool>& playing) override;
  void audit(int port) override;

 private:
  struct Case {
    std::string insult;  // also the reason of the report and of the measure
    std::string report;
    std::string measure;  // none until it is acknowledged
  };

  struct Newcomer {
    std::string name;  // since the rename
    bool erased = false;
  };

  void come_back(int port);
  std::string order(const std::string& line) const;
  void promote(const std::string& name);
  void hear_case();
  void lift_measure(int port);
  void see_newcomer_off(int port);
  void audit_case(const Case& heard);
  void audit_newcomer(const Newcomer& newcomer);

  Member& moderator() { return members_[0]; }
  Member& reporter() { return members_[1]; }
  Member& accused() { return members_[2]; }

  const std::filesystem::path control_socket_;
  bool promoted_ = false;
  int insults_ = 0;
  std::vector<Case> cases_;
  std::vector<Newcomer> newcomers_;
  // The measure on the accused, or the empty text for none. Unknown after a request that got no answer.
  std::optional<std::string> in_force_ = "";
};

}  // namespace naval::bench
