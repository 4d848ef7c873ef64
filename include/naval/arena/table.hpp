#pragma once

#include <chrono>

#include "naval/arena/player.hpp"
#include "naval/base/ids.hpp"
#include "naval/game/state.hpp"

namespace naval::arena {

// How a player went about one game, or many.
struct Effort {
  std::int64_t moves = 0;
  std::chrono::nanoseconds time{};
  std::chrono::nanoseconds slowest{};
  std::int64_t refusals = 0;
  std::int64_t timeouts = 0;

  void add(const Effort& other);
  void add_move(std::chrono::nanoseconds taken) { add({1, taken, taken}); }
};

struct Chair {
  const Player* player = nullptr;  // none for the seat that never fires
  int number = 0;                  // the player's, from 0
  SeededRandom random{0};
  Effort effort;
  // These are for a program.
  std::optional<Instant> asked_at;  // for the move that is due
  bool ready = false;
  bool failed = false;

  bool has_program() const { return player != nullptr && !player->shoot; }
  // As the others are told it.
  std::string name() const;
};

// One game, refereed by the real rules, on one thread.
class Table {
 public:
  Table(const game::Rules& rules, MatchId match, game::Layout layout, std::vector<Chair> chairs);

  // Before the start.
  void place(game::Seat seat, game::Fleet fleet) { layout_.fleets.at(seat) = std::move(fleet); }
  // It starts once no program is left to say so.
  void set_ready(game::Seat seat);
  // The seat is out, now or at the start, and the game counts against its player.
  void fail(game::Seat seat);

  // Throws game::Refusal.
  void take(const game::Action& action);
  // False if none is to move.
  bool move_a_computer();

  bool started() const { return state_ != nullptr; }
  bool over() const { return started() && state_->over(); }
  int seats() const { return static_cast<int>(chairs.size()); }
  const game::State& state() const { return *state_; }
  const game::Layout& layout() const { return layout_; }
  const std::vector<game::Action>& actions() const { return actions_; }
  const game::Reports& reports() const { return reports_; }
  const game::View& view(game::Seat seat);
  // Once it is over. Whoever failed is placed below all, and so is everybody in a game that was aborted.
  int place_of(game::Seat seat) const;

  const game::Rules rules;
  const MatchId match;
  std::vector<Chair> chairs;

 private:
  struct Onlooker {
    game::View view;
    std::size_t seen = 0;
  };

  void start_if_ready();

  game::Layout layout_;
  std::unique_ptr<game::State> state_;
  std::vector<game::Action> actions_;
  game::Reports reports_;
  std::vector<Onlooker> onlookers_;
};

}  // namespace naval::arena
