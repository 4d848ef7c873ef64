#pragma once

#include "naval/hall/lineup.hpp"
#include "naval/hall/table.hpp"

namespace naval::hall {

class Rooms;

// A match that has not started. Its lock is its own, and is held while its start is being stored, so
// whoever else wants this room waits for the outcome, and nobody else does.
class Room final : public Table {
 public:
  using Edit = std::function<void(Lineup&)>;

  Room(Services& services, Rooms& rooms, Lineup lineup)
      : Table(services, nullptr), rooms_(rooms), lineup_(std::move(lineup)) {}

  // Nothing changes if the edit throws, or if it brings a start that cannot be stored.
  Whereabouts change(const Asker& asker, const Edit& edit);
  // For a change that stands even if the start that it brings has to wait.
  void change_regardless(const Edit& edit);

  Whereabouts return_to(const Asker& sitter) override;
  void notice_absence(const Player& player) override;
  void repeat_invitation(PlayerId guest);
  void call_off();

 private:
  const Party& party() const override REQUIRES(mutex_) { return lineup_; }
  Stage stage() const override REQUIRES(mutex_) { return lineup_.stage(); }
  std::optional<Millis> time_left() const override REQUIRES(mutex_);
  void add_view(Scene& scene, game::Viewer viewer) override REQUIRES(mutex_);
  News recap(game::Viewer viewer) const override REQUIRES(mutex_) { return lineup_.recap(viewer); }
  void prepare_for_watcher() override {}

  void go_on_with(Lineup changed) REQUIRES(mutex_);
  void start(Lineup due, const Asker* asker) REQUIRES(mutex_);
  void adopt(Lineup changed, const Asker* asker) REQUIRES(mutex_);
  void publish(bool starting = false) REQUIRES(mutex_);
  void send_invitation(PlayerId guest) const REQUIRES(mutex_);
  void set_timer(Instant not_before) REQUIRES(mutex_);
  void close() REQUIRES(mutex_);
  void withdraw() REQUIRES(mutex_);

  Rooms& rooms_;
  Lineup lineup_ GUARDED_BY(mutex_);
  std::optional<Scheduler::Timer> timer_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
