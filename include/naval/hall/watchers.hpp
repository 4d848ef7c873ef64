#pragma once

#include <unordered_map>

#include "naval/base/worker_pool.hpp"
#include "naval/hall/session.hpp"

namespace naval::hall {

// Those who watch one match. There may be thousands, so what they are told is only queued here, and sent in
// order from other threads, under no match's lock. All that has piled up for a watcher goes in one piece.
class Watchers : public std::enable_shared_from_this<Watchers> {
 public:
  explicit Watchers(WorkerPool& threads) : threads_(threads) {}

  // These two are called as the session subscribes and unsubscribes.
  void add(const Asker& watcher, Delivery greeting);
  void remove(const Session& session);
  bool any() const { return count_ > 0; }

  // Not to those who have blocked the speaker.
  void tell(Delivery delivery, PlayerId speaker = {});
  // Tells them that the match is no more, and ends their subscriptions.
  void disband(MatchId match);
  // Runs the task once all that is queued now has been sent.
  void in_turn(std::function<void()> task);
  void catch_up();

 private:
  // A delivery or a task.
  struct Item {
    std::optional<Delivery> delivery;
    PlayerId speaker{};
    std::function<void()> task;
  };
  struct Member {
    SessionPtr session;
    PlayerPtr player;
  };

  void queue(Item item);
  void work_through_queue();
  void send(std::span<const Item> items);

  WorkerPool& threads_;
  std::atomic<int> count_ = 0;
  std::unordered_map<const Session*, Member> members_;  // for whichever thread is working through the queue

  Mutex mutex_;
  std::vector<Item> queue_ GUARDED_BY(mutex_);
  bool working_ GUARDED_BY(mutex_) = false;
};

}  // namespace naval::hall
