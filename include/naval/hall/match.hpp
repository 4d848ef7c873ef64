#pragma once

#include "naval/hall/move_queue.hpp"
#include "naval/hall/position.hpp"
#include "naval/hall/table.hpp"
#include "naval/hall/transcript.hpp"
#include "naval/hall/turn_clock.hpp"

namespace naval::hall {

class Matches;

// A match that has started. It takes a move's state, and tells of it, only once the move is stored. It is
// awake while anyone is at it, a computer player is to move, or a live deadline is near; asleep, it stays in
// memory only while somebody holds it.
class Match final : public Table, private MoveQueue::Owner, public std::enable_shared_from_this<Match> {
 public:
  // Takes up the record where it ends, asleep. Throws game::Refusal if its actions break the rules.
  Match(Services& services, Matches& matches, store::MatchRecord record, Party party, TurnClock clock,
        std::shared_ptr<Watchers> watchers = nullptr);
  ~Match() override;

  // One of these sets it going: as a new match, after a restart, or as its deadline comes near.
  void begin();
  void go_on();
  void rouse();
  void warn_of_deadline();

  void submit(Move move) { moves_.submit(std::move(move)); }
  // Waits for it, and throws its refusal or failure.
  void perform(const game::Action& action, store::Store::Work also = {});

  Whereabouts return_to(const Asker& sitter) override;
  void notice_absence(const Player& player) override;
  // After the end, once it is stored that the guest's seat is the account's.
  void hand_over(PlayerId guest, const PlayerPtr& account);

  const game::Rules& rules() const { return rules_; }
  game::Viewer seat_of(PlayerId player) const;
  bool over() const;
  Party copy_of_party() const;
  // With `for_reply`, exactly up to the events that come before the reply. Throws Refusal.
  Transcript transcript(Session& asker, std::string_view code, bool for_reply);

 private:
  const Party& party() const override REQUIRES(mutex_) { return party_; }
  Stage stage() const override REQUIRES(mutex_) { return state().over() ? Stage::over : Stage::playing; }
  std::optional<Millis> time_left() const override REQUIRES(mutex_);
  void add_view(Scene& scene, game::Viewer viewer) override REQUIRES(mutex_);
  News recap(game::Viewer viewer) const override REQUIRES(mutex_);
  void prepare_for_watcher() override REQUIRES(mutex_);
  bool in_play(const Sitter& sitter) const override REQUIRES(mutex_);
  bool awaits(const Sitter& sitter) const override REQUIRES(mutex_) { return state().awaits(sitter.seat); }

  void prepare(PendingMove& pending) override;
  void conclude(PendingMove& pending) override;
  std::shared_ptr<void> keep_alive() override { return shared_from_this(); }
  bool clock_has_run_out() REQUIRES(mutex_);
  std::vector<PlayerPtr> take(PendingMove& pending) REQUIRES(mutex_);
  void tell_tournament() REQUIRES(mutex_);

  const game::State& state() const REQUIRES(mutex_) { return position_.state(); }
  bool people_in_play() const REQUIRES(mutex_);
  bool players_here() const REQUIRES(mutex_);
  Started started() const REQUIRES(mutex_);
  Counted counted() const REQUIRES(mutex_);
  void hand_seat_to(const Sitter& sitter) REQUIRES(mutex_);
  void set_away(Sitter& sitter, bool away) REQUIRES(mutex_);

  void settle() REQUIRES(mutex_);
  void stay_awake() REQUIRES(mutex_);
  void update_listing() REQUIRES(mutex_);
  void start_clock() REQUIRES(mutex_);
  std::optional<Instant> deadline() const REQUIRES(mutex_);
  void set_timer(std::optional<Instant> when) REQUIRES(mutex_);
  void on_timer();
  const Sitter* bot_to_move() const REQUIRES(mutex_);
  bool prompt_bots() REQUIRES(mutex_);
  game::Action shot_of(const Sitter& bot) REQUIRES(mutex_);
  void move_for_bot(Seat seat);
  void play_out();

  Matches& matches_;
  const MatchId id_;
  const std::string salt_;
  Party party_ GUARDED_BY(mutex_);
  const game::Rules& rules_;  // the party's, which never change
  Position position_ GUARDED_BY(mutex_);
  TurnClock clock_ GUARDED_BY(mutex_);
  Timestamp slow_deadline_ GUARDED_BY(mutex_);  // a time of day, which goes on while the server stands still
  std::optional<Scheduler::Timer> timer_ GUARDED_BY(mutex_);
  MoveQueue moves_;
  const bool rated_;
  bool counted_ GUARDED_BY(mutex_);
  bool moving_ GUARDED_BY(mutex_) = false;
  bool playing_out_ GUARDED_BY(mutex_) = false;
  bool awake_ GUARDED_BY(mutex_) = false;
  bool listed_ GUARDED_BY(mutex_);
};

using MatchPtr = std::shared_ptr<Match>;

}  // namespace naval::hall
