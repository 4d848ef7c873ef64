#pragma once

#include <array>
#include <memory>
#include <optional>

#include "naval/game/action.hpp"
#include "naval/game/event.hpp"
#include "naval/game/rules.hpp"

namespace naval::game {

// How one seat is doing.
struct Tally {
  std::int16_t points = 0;
  std::int16_t shots = 0;
  std::int16_t hits = 0;
  std::int16_t left_at = 0;  // greater for those who went out later
  std::int16_t timeouts = 0;
  std::int8_t timeouts_in_a_row = 0;
  std::optional<OutReason> out;

  bool quit() const { return out && out != OutReason::sunk; }
  bool operator==(const Tally&) const = default;
};

// What a match starts from. All its states share one.
struct Setup {
  Rules rules;
  Layout layout;
};

// A match at one moment. Each pace derives its own; there is no I/O, clock or randomness in any of
// them.
class State {
 public:
  struct Step {
    std::unique_ptr<State> next;
    Reports reports;
  };

  virtual ~State() = default;

  // What is told as the match starts.
  virtual Reports opening() const = 0;

  // What the action leads to, leaving this state as it is. Throws Refusal.
  Step after(const Action& action) const;

  // Whether the match is waiting for a shot from this seat.
  virtual bool awaits(Seat seat) const = 0;
  virtual std::optional<Seat> turn() const { return std::nullopt; }
  // The cells that the next order must name where there are turns, and elsewhere the most that it may.
  virtual int shots_due() const { return rules().shots; }
  virtual std::optional<int> round() const { return std::nullopt; }
  // The cell that a seat has named in this round, which is for that seat's eyes only.
  virtual std::optional<Cell> aim(Seat /*seat*/) const { return std::nullopt; }

  int seats() const { return static_cast<int>(layout().fleets.size()); }
  const Tally& tally(Seat seat) const { return tallies_.at(seat); }
  bool is_in(Seat seat) const { return seat >= 0 && seat < seats() && !tally(seat).out; }
  bool over() const { return over_; }
  const Layout& layout() const { return setup_->layout; }
  const Rules& rules() const { return setup_->rules; }

 protected:
  // Whoever has the greater one is placed better, and equals share a place.
  using Merit = std::array<int, 3>;

  static constexpr int timeouts_to_be_out = 3;

  explicit State(Setup setup) : setup_(std::make_shared<const Setup>(std::move(setup))) {}

  virtual std::unique_ptr<State> clone() const = 0;
  // These are given only seats that are in, and cells that are on the board.
  virtual void fire(Seat seat, std::span<const Cell> cells, Reports& reports) = 0;
  virtual void run_out_of_time(Reports& reports) = 0;
  virtual void resign(const std::vector<Seat>& seats, Reports& reports) = 0;
  virtual Merit merit(Seat seat) const = 0;

  Tally& edit_tally(Seat seat) { return tallies_.at(seat); }
  int seats_in() const;
  std::vector<int> points() const;
  Reports own_fleets() const;

  // Tells that the seat lost a shot to the clock. True if that was one too many.
  bool pass(Seat seat, Reports& reports);
  void put_out(Seat seat, OutReason reason, Reports& reports, Fleet wrecks = {});
  void finish(Reports& reports);
  void abort(Reports& reports);

 private:
  void check(const Action& action) const;

  std::shared_ptr<const Setup> setup_;
  std::array<Tally, most_seats> tallies_{};
  std::int16_t actions_ = 0;
  bool over_ = false;
};

// Before the first action.
std::unique_ptr<State> begin(const Rules& rules, Layout layout);

}  // namespace naval::game
