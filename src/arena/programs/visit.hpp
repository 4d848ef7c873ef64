#pragma once

#include "naval/arena/results.hpp"
#include "naval/hall/results.hpp"

namespace naval::arena {

class Conversation;

// A program's stay at one table, in the hall's terms. To it, the others are always there and ready.
class Visit {
 public:
  enum class Stage { absent, seated, ready };

  Visit(TablePtr table, game::Seat seat, Seconds clock);

  Chair& chair() const { return table->chairs[seat]; }
  const game::Rules& rules() const { return table->rules; }
  Stage stage() const { return stage_; }
  Instant since() const { return since_; }
  bool playing() const { return stage_ == Stage::ready && table->started(); }
  bool due() const { return playing() && table->state().awaits(seat); }
  bool finished() const { return table->over() || (table->started() && !table->state().is_in(seat)); }

  // Each of these adds to the news. They throw the hall's and the rules' refusals.
  void sit(std::string name, bool in_private);
  void meet_the_others();
  void place(std::span<const game::NamedShip> ships);
  void get_ready();
  // As on a server, a room's events are told again, and those of a match that were missed are not.
  void come_back();
  // Gives the seat up, to be taken again.
  void rise();
  // What has happened since the last call.
  std::optional<hall::Delivery> news(bool with_scene);

  // Throws game::Refusal. Gives the counts of an order in `solo`.
  std::optional<hall::Volley> fire(std::span<const game::Cell> cells, std::optional<int> round = {});

  std::vector<std::string> names() const;
  hall::Whereabouts whereabouts() const;
  std::shared_ptr<const hall::Scene> scene() const;
  hall::Delivery story() const;

  const TablePtr table;
  const game::Seat seat;
  Conversation* holder = nullptr;
  int bots_to_call = 0;  // before a private table is full
  int bots_called = 0;

 private:
  void enter(Stage stage);
  void show_own_seat();
  hall::Started started() const;
  hall::Stage stage_of_match() const;
  Millis time_left() const;

  const Seconds clock_;
  const std::string salt_;
  Stage stage_ = Stage::absent;
  Instant since_;
  std::string name_;
  std::string code_;
  bool met_the_others_ = false;
  hall::News news_;
  std::optional<std::size_t> reports_told_;
};

}  // namespace naval::arena
