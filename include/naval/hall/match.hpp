#pragma once

#include <boost/container/small_vector.hpp>
#include <map>
#include <memory>

#include "naval/game/progress.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/state.hpp"
#include "naval/hall/audience.hpp"
#include "naval/hall/services.hpp"
#include "naval/store/results.hpp"

namespace naval::hall {

// What an order came to in a solo.
struct Volley {
  int hits = 0;
  int water = 0;
  int ignored = 0;
  game::Progress progress;
};

// A match that has started. One action at a time is in flight: the rules work out what it leads to, the
// store commits it, and only then does the match take the new state and tell anyone. No thread waits
// for that under the match's lock; actions that come meanwhile queue up.
class Match : public std::enable_shared_from_this<Match> {
 public:
  // Called once, from any thread and under no lock, after the action's events have been delivered.
  using MoveDone = std::function<void(std::exception_ptr, const std::optional<Volley>&)>;

  struct Move {
    game::Action action;
    MoveDone done;
    std::optional<int> round;  // refuse it in any other round
    store::Store::Work also;   // to be stored with it, or not at all
  };

  // Called under no lock when somebody has gone out, the match has ended, or it may be let go.
  using Observer = std::function<void(Match&)>;

  // Takes up the record where it ends. Throws game::Refusal if its actions break the rules.
  Match(Services& services, const Observer& observer, store::MatchRecord record, Audience audience);

  MatchId id() const { return id_; }
  const store::Terms& terms() const { return terms_; }
  const game::Rules& mode() const { return terms_.rules; }

  // One of these two sets it going: as a new match, or after a restart.
  void begin();
  void go_on();

  void submit(Move move);
  // Waits for it, and throws its refusal or failure.
  void perform(const game::Action& action, store::Store::Work also = {});

  struct Position {
    game::Viewer seat;
    bool in_play = false;
    bool over = false;
  };
  Position position_of(PlayerId player) const;
  bool over() const;
  std::vector<Sitter> sitters() const;
  // None if it is over or is not for this player to list.
  std::optional<Listing> listing_for(const Player& asker) const;

  // These two are for a player whose `match` this is.
  void welcome(const PlayerPtr& player);
  void set_away(const Player& player, bool away);
  // They hear of it once it is their `match`. Throws Refusal.
  void admit_watcher(const PlayerPtr& player, std::string_view code);
  void announce_name(const Player& player);
  void say(const Player& speaker, const std::string& text);

  // These call back under the lock, so that what they show is exactly up to the events sent so far.
  void show(const Player& player, const std::function<void(const Scene&)>& use);
  void replay(const Player* asker, std::string_view code, const std::function<void(const Delivery&)>& use);
  // Of an ended match. Throws Refusal.
  game::Reports full_account(const Player* asker, std::string_view code) const;

  // If nothing runs and nobody is there, it takes no more actions from now on, and may be let go.
  bool retire();

 private:
  // The action in flight. It belongs to whoever set `in_flight_`, and then to the store's writer.
  // Once landed it stays, with the old state, until the next takes its place: one thread then frees and
  // reuses the memory, which malloc does much faster than passing it between threads.
  struct Flight {
    Move move;
    game::State::Step step;
    int number = 0;
    std::unique_ptr<store::Result> result;
    store::Rewards rewards;
  };

  void fly();
  bool take_off();
  game::Refusal with_name(game::Refusal refusal) const;
  void write(store::Database& database);
  void land(const std::exception_ptr& failure);
  bool adopt() REQUIRES(mutex_);
  std::unique_ptr<store::Result> result_of(const game::State::Step& step) const REQUIRES(mutex_);
  bool owed_result(const Sitter& sitter) const REQUIRES(mutex_);
  std::optional<Volley> volley() const;

  void start_clock(Instant now) REQUIRES(mutex_);
  void arm() REQUIRES(mutex_);
  void on_clock();
  bool people_in_play() const REQUIRES(mutex_);
  void wake_bots() REQUIRES(mutex_);
  void think(Seat seat);

  bool idle() const REQUIRES(mutex_);
  void require_access(const Player* asker, std::string_view code) const REQUIRES(mutex_);
  std::optional<Millis> time_left(Instant now) const REQUIRES(mutex_);
  Started started() const REQUIRES(mutex_);
  game::Reports all_reports() const REQUIRES(mutex_);
  const game::View& view_of(game::Viewer viewer) REQUIRES(mutex_);
  Scene scene(game::Viewer viewer, Instant now) REQUIRES(mutex_);
  Audience::SceneFor scenes(Instant now);
  void tell(const News& news, Instant now, const Audience::Hears& hears = {}) REQUIRES(mutex_);

  Services& services_;
  const Observer& observer_;
  const MatchId id_;
  const store::Terms terms_;
  const bool rated_;
  const std::string salt_;

  mutable Mutex mutex_;
  std::unique_ptr<game::State> state_ GUARDED_BY(mutex_);
  std::vector<game::Action> actions_ GUARDED_BY(mutex_);
  Audience audience_ GUARDED_BY(mutex_);
  // Only for those who need one: computer players, and people who are drawn a board.
  std::map<game::Viewer, game::View> views_ GUARDED_BY(mutex_);
  boost::container::small_vector<Move, 1> queue_ GUARDED_BY(mutex_);
  bool in_flight_ GUARDED_BY(mutex_) = false;
  bool retired_ GUARDED_BY(mutex_) = false;
  std::optional<Flight> flight_;

  std::optional<Instant> deadline_ GUARDED_BY(mutex_);
  std::optional<Scheduler::Timer> timer_ GUARDED_BY(mutex_);
  Instant grace_until_ GUARDED_BY(mutex_){};
  std::uint64_t failures_when_clock_started_ GUARDED_BY(mutex_) = 0;
};

using MatchPtr = std::shared_ptr<Match>;

}  // namespace naval::hall
