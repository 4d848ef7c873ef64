#pragma once

#include "naval/hall/lineup.hpp"
#include "naval/hall/table.hpp"

namespace naval::hall {

class Rooms;

// A match that has not started. Its lock is its own, and is held while a change is being stored, so
// whoever else wants this room waits for the outcome, and nobody else does.
class Room final : public Table {
 public:
  using Edit = std::function<void(Lineup&)>;

  Room(Services& services, Rooms& rooms, Lineup lineup, PlayerId opener = {})
      : Table(services, nullptr), rooms_(rooms), opener_(opener), lineup_(std::move(lineup)) {}

  // Nothing changes if the edit throws, or if it or the start that it brings cannot be stored.
  Whereabouts change(const Asker& asker, const Edit& edit);
  // For a change that stands even if the start that it brings has to wait.
  void change_then_start(const Edit& edit);
  // Tells its players of it, once `enlist` has let it be found. If that cannot be stored, it is gone.
  void open_paired(const std::function<void()>& enlist);
  // After a restart.
  void go_on();
  void on_timer();

  Whereabouts return_to(const Asker& sitter) override;
  void notice_absence(const Player& player) override;
  void repeat_invitation(const Asker& guest);
  // After a block that may bear on them.
  void reconsider_invitations();
  void call_off();

 private:
  const Party& party() const override REQUIRES(mutex_) { return lineup_; }
  Stage stage() const override REQUIRES(mutex_) { return lineup_.stage(); }
  std::optional<Millis> time_left() const override REQUIRES(mutex_);
  void add_view(Scene& scene, game::Viewer viewer) override REQUIRES(mutex_);
  News recap(game::Viewer viewer) const override REQUIRES(mutex_) { return lineup_.recap(viewer); }
  void prepare_for_watcher() override {}
  bool awaits(const Sitter& sitter) const override REQUIRES(mutex_) {
    return lineup_.deadline() && !sitter.ready;
  }

  void go_on_with(Lineup changed) REQUIRES(mutex_);
  void review() REQUIRES(mutex_);
  void save(Lineup& changed) const REQUIRES(mutex_);
  void start(Lineup due, const Asker* asker) REQUIRES(mutex_);
  void adopt(Lineup changed, const Asker* asker) REQUIRES(mutex_);
  void publish(bool starting = false) REQUIRES(mutex_);
  Invited invitation_to(PlayerId guest) const REQUIRES(mutex_);
  bool can_accept(PlayerId guest) const REQUIRES(mutex_);
  void tell_invited(const std::vector<PlayerId>& anew = {}, bool terms_changed = false) REQUIRES(mutex_);
  void change_pace() REQUIRES(mutex_);
  void send_off(Player& player, Event why) REQUIRES(mutex_);
  void send_everyone_off() REQUIRES(mutex_);
  void set_timer(Instant not_before) REQUIRES(mutex_);
  void close() REQUIRES(mutex_);
  void withdraw() REQUIRES(mutex_);

  Rooms& rooms_;
  const PlayerId opener_;
  Lineup lineup_ GUARDED_BY(mutex_);
  std::set<PlayerId> offered_ GUARDED_BY(mutex_);  // the invited who were last told that they can come
  std::optional<Scheduler::Timer> timer_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
