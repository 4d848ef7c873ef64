#pragma once

#include "naval/game/state.hpp"

namespace naval::game {

// A game in which turns go round in seat order, one shot each, until one player is left.
class TurnTaking : public State {
 public:
  Reports opening() const override;
  bool awaits(Seat seat) const override { return turn() == seat; }
  std::optional<Seat> turn() const override { return over() ? std::nullopt : std::optional(turn_); }

 protected:
  explicit TurnTaking(Setup setup) : State(std::move(setup)), turn_(layout().first) {}

  // Lands the shot of the seat whose turn it is, or refuses it.
  virtual void shoot(Seat seat, Cell cell, Reports& reports) = 0;
  // Takes the ships of somebody who quits out of play, and returns those that are shown to all.
  virtual Fleet scuttle(Seat /*seat*/) { return {}; }

  // Fills in a shot that landed on `target`'s fleet. `fired` includes the shot.
  void strike(Shot& shot, Seat target, CellSet fired) const;
  // Counts and tells a shot that is worth `points`, and puts out whoever it left without a ship.
  void report(Shot shot, int points, CellSet fired, Reports& reports);

 private:
  void fire(Seat seat, std::span<const Cell> cells, Reports& reports) final;
  void run_out_of_time(Reports& reports) final;
  void resign(const std::vector<Seat>& seats, Reports& reports) final;
  Merit merit(Seat seat) const final;
  void end_turn(Reports& reports);

  Seat turn_;
};

}  // namespace naval::game
