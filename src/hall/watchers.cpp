#include "naval/hall/watchers.hpp"

#include <algorithm>

#include "naval/base/log.hpp"

namespace naval::hall {

void Watchers::add(const Asker& watcher, Delivery greeting) {
  ++count_;
  in_turn([this, member = Member{watcher.session.shared_from_this(), watcher.player},
           greeting = std::make_shared<const Delivery>(std::move(greeting))] {
    members_.insert_or_assign(member.session.get(), member);
    member.session->deliver(std::array{greeting.get()}, *this);
  });
}

void Watchers::remove(const Session& session) {
  --count_;
  in_turn([this, gone = &session] { members_.erase(gone); });
}

void Watchers::tell(Delivery delivery, PlayerId speaker) {
  queue({std::move(delivery), speaker});
}

void Watchers::disband(MatchId match) {
  tell({match, std::nullopt, News{{Closed{}}}});
  in_turn([this, match] {
    for (const auto& entry : members_) entry.second.session->unsubscribe(match);
  });
}

void Watchers::in_turn(std::function<void()> task) {
  queue({.task = std::move(task)});
}

void Watchers::catch_up() {
  if (const Lock lock(mutex_); !working_) return;
  Completion caught_up;
  in_turn([&] { caught_up.callback()(nullptr); });
  caught_up.wait();
}

void Watchers::queue(Item item) {
  const Lock lock(mutex_);
  queue_.push_back(std::move(item));
  if (!working_) threads_.post([self = shared_from_this()] { self->work_through_queue(); });
  working_ = true;
}

void Watchers::work_through_queue() {
  const Lock lock(mutex_);
  {
    std::vector<Item> items = std::exchange(queue_, {});
    const Unlock unlock(mutex_);
    for (auto next = items.begin(); next != items.end();) {
      const auto task = std::find_if(next, items.end(), [](const Item& item) { return !item.delivery; });
      if (task != next) log::attempt("watchers could not be told", [&] { send({next, task}); });
      if (task == items.end()) break;
      log::attempt("a task for watchers failed", task->task);
      next = task + 1;
    }
    items.clear();
  }
  // What has come meanwhile waits behind the other matches.
  working_ = !queue_.empty();
  if (working_) threads_.post([self = shared_from_this()] { self->work_through_queue(); });
}

void Watchers::send(std::span<const Item> items) {
  std::vector<const Delivery*> heard;
  int told = 0;
  for (const auto& [key, member] : members_) {
    // A low priority does not make Linux cut a time slice short, and a shot would wait for milliseconds.
    if (++told % 8 == 0) std::this_thread::yield();
    heard.clear();
    for (const Item& item : items) {
      if (item.speaker == PlayerId{} || !member.player->blocks(item.speaker))
        heard.push_back(&*item.delivery);
    }
    member.session->deliver(heard, *this);
  }
}

}  // namespace naval::hall
