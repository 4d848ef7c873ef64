// One connection of a program. It is answered by the protocol's own parsing and wording, but with no hall
// behind: any sign-in succeeds, and any way of asking for a game leads to the arena's next.
#pragma once

#include <boost/circular_buffer.hpp>

#include "dossier.hpp"
#include "visit.hpp"
#include "wire.hpp"

namespace naval::arena {

// What the connections of one run of a program share.
struct Life {
  Dossier& dossier;
  Dialect dialect;
  std::shared_ptr<Visit> visit;  // the game to be played; none once all are over

  std::string name = "guest-1";
  bool guest = true;
  int games = 0;     // that it has seen to their ends
  int requests = 0;  // since its last move
  bool understood = false;
  bool spoke_otherwise = false;
  bool left = false;  // it resigned, or came back as somebody else
  boost::circular_buffer<std::string> last_lines{3};
};

class Conversation {
 public:
  Conversation(std::shared_ptr<Wire> wire, Life& life) : wire(std::move(wire)), life_(life) {}
  virtual ~Conversation();
  Conversation(const Conversation&) = delete;

  // Answers one line, or takes the seat that it waits for. False if there is nothing to do yet.
  bool serve();
  // Sends what has happened at its table.
  virtual void tell() = 0;
  virtual void say_goodbye() = 0;

  // It is to be seated without asking again.
  bool eager = false;
  // From here on, the wire is for a conversation in the classic protocol.
  bool handed_over = false;
  const std::shared_ptr<Wire> wire;

 protected:
  // False if the line has to wait for the next game, or move.
  virtual bool answer(const std::string& line) = 0;
  // For one that is eager. False if there is none for it yet.
  virtual bool take_offered_seat() = 0;

  bool holds_a_seat() const { return visit_ && visit_->holder == this && !visit_->finished(); }
  bool seat_is_free();
  void hold_seat();
  void count_refusal(std::string_view line, std::string_view reply);

  Life& life_;
  std::shared_ptr<Visit> visit_;  // its latest
};

std::unique_ptr<Conversation> converse_in_text(std::shared_ptr<Wire> wire, Life& life);
std::unique_ptr<Conversation> converse_in_classic(std::shared_ptr<Wire> wire, Life& life);

}  // namespace naval::arena
