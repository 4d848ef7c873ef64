// The one way in which the hall reaches a player. It knows nothing of sockets or text.
#pragma once

#include <boost/container/small_vector.hpp>
#include <map>
#include <memory>
#include <span>

#include "naval/game/view.hpp"
#include "naval/hall/events.hpp"

namespace naval::hall {

enum class Stage { open, starting, playing, over };

// A match as one viewer may see it at one moment.
struct Scene {
  struct Nameplate {
    Seat seat = 0;
    std::string name;
    bool ready = false;
    bool away = false;
    std::string nick;
  };

  MatchId match{};
  Stage stage = Stage::open;
  std::shared_ptr<const game::View> view;
  std::vector<Nameplate> seats;  // the taken ones, in order
  std::optional<Millis> time_left;
  std::optional<game::Cell> aimed;
  std::string code;  // for those who have a seat
  Seconds clock{};
  TournamentId tournament{};
  bool host = false;
  bool only_bots_left = false;
  Counted counted = Counted::yes;
  // Before the start.
  bool is_private = false;
  MatchId rematch_of{};

  std::string name_of(Seat seat) const;
};

// What one change means for one viewer.
class Delivery {
 public:
  // Takes only the events that this viewer may see.
  Delivery(MatchId match, game::Viewer seat, std::shared_ptr<const News> news);
  Delivery(MatchId match, game::Viewer seat, News news)
      : Delivery(match, seat, std::make_shared<const News>(std::move(news))) {}

  MatchId match;
  game::Viewer seat;
  boost::container::small_vector<const Event*, 4> events;
  std::optional<Millis> time_left;
  std::shared_ptr<const Scene> scene;  // after the events, for a link that wants one
  bool subscribed = false;             // it is of a match that they are at
  bool arrival = false;                // they have only just come to it
  // All watchers are handed the same delivery, so a link leaves here what it made of it, by style.
  mutable std::map<int, std::string> renderings;

 private:
  std::shared_ptr<const News> news_;
};

using Deliveries = std::span<const Delivery* const>;

enum class Dismissal { replaced, kicked, banned, deleted, idle, failed, signed_out };

// These are called from any thread, often under a match's lock: they must not wait, or call the hall.
class Link {
 public:
  virtual ~Link() = default;
  virtual bool wants_scene() const = 0;
  virtual void deliver(Deliveries deliveries) = 0;
  // The reply that is being made shows the match as it is now, so later deliveries must come after it.
  virtual void reply_comes_next() {}
  virtual void dismiss(Dismissal why) = 0;
  // Where the player connects from, for an operator to read.
  virtual std::string address() const { return {}; }
};

}  // namespace naval::hall
