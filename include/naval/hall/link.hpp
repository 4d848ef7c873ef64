// The one way in which the hall reaches a player. It knows nothing of sockets or text.
#pragma once

#include <optional>
#include <span>
#include <string>
#include <vector>

#include "naval/game/view.hpp"
#include "naval/hall/events.hpp"

namespace naval::hall {

enum class Stage { open, starting, playing, over };

// A match as one viewer may see it now.
struct Scene {
  struct Nameplate {
    Seat seat = 0;
    std::string name;
    bool ready = false;
    bool away = false;
  };

  MatchId match{};
  Stage stage = Stage::open;
  const game::View* view = nullptr;
  std::vector<Nameplate> seats;  // the taken ones, in order
  std::optional<Millis> time_left;
  std::optional<game::Cell> aimed;
  std::string code;  // for those who have a seat
  bool only_bots_left = false;

  std::string name_of(Seat seat) const;
};

// What one change means for one player. It is valid during the call only.
struct Delivery {
  MatchId match{};
  game::Viewer seat;
  std::optional<Millis> time_left;
  std::span<const Event* const> events;
  const Scene* scene = nullptr;  // after the events, for a link that wants one
  bool of_own_match = false;
  bool arrival = false;  // they have only just come to it
};

enum class Dismissal { replaced, kicked, banned, deleted, idle };

// These are called from any thread, often under a match's lock: they must not wait, or call the hall.
class Link {
 public:
  virtual ~Link() = default;
  virtual bool wants_scene() const = 0;
  virtual void deliver(const Delivery& delivery) = 0;
  virtual void dismiss(Dismissal why) = 0;
  // Where the player connects from, for an operator to read.
  virtual std::string address() const { return {}; }
};

}  // namespace naval::hall
