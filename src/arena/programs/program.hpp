#pragma once

#include <poll.h>

#include "conversation.hpp"
#include "naval/net/sockets.hpp"
#include "process.hpp"

namespace naval::arena {

// One job's instance of a player's command: it starts it when needed, serves its connections, and judges
// whether it has failed.
class Program {
 public:
  Program(const std::string& command, Dossier& dossier, Patience patience);
  ~Program() { end_life(); }
  Program(const Program&) = delete;

  void invite(const TablePtr& table, game::Seat seat);
  Visit& visit() const { return *visit_; }
  // Once the table is over.
  void thank();

  // Answers one line. False if there is nothing to do yet.
  bool serve();
  void tell();
  // Acts on whatever has gone wrong, and on a clock that has run out. False if all is as it was.
  bool review(Instant now);
  // Before waiting: writes what there is to send, and starts the clock of a move that is due.
  void flush(Instant now);

  // The connection that is to send the move that is due, if any.
  Wire* mover() const;
  void add_watched(std::vector<pollfd>& watched) const;
  // Takes its own from the front, after `poll`.
  void take_watched(std::span<const pollfd>& watched);

  // After the last game: it may finish what it has to say. False once it has ended.
  bool wind_down(bool impatient);

 private:
  bool attended() const { return process_ && !(visit_ && visit_->finished()); }
  void begin_life();
  void end_life(std::optional<Fault> fault = std::nullopt);
  void accept_from(int listener);
  bool try_other_dialect(Instant now);
  void review_exit();
  void run_out_of_time();
  void note(Fault fault);
  void fail(Fault fault);

  net::Listeners listeners_;
  const std::string command_;
  Dossier& dossier_;
  const Patience patience_;

  std::shared_ptr<Visit> visit_;
  Dialect guess_ = Dialect::text;
  bool guessed_twice_ = false;
  bool lingers_ = false;  // after its one game, neither exiting nor asking for another
  int strikes_ = 0;

  std::optional<Process> process_;
  std::optional<Life> life_;
  std::vector<std::unique_ptr<Conversation>> conversations_;
  Instant awaited_since_;
  std::optional<Instant> connected_at_;
  bool gone_ = false;
};

}  // namespace naval::arena
