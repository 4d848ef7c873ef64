#include "naval/hall/move_queue.hpp"

#include "naval/base/log.hpp"

namespace naval::hall {

void MoveQueue::submit(Move move) {
  {
    const Lock lock(mutex_);
    if (working_) return waiting_.push_back(std::move(move));
    working_ = true;
  }
  pending_.emplace(std::move(move));
  work();
}

// Goes on until a move is with the store, or none is left.
void MoveQueue::work() {
  do {
    try {
      owner_.prepare(*pending_);
      if (pending_->number != 0) {
        return store_.post({.work = [this](store::Database& database) { write(database); },
                            .done =
                                [this](std::exception_ptr failure) {
                                  pending_->failure = std::move(failure);
                                  delivery_.pile_up([this] { on_written(); });
                                },
                            .undoes_itself = !pending_->result && !pending_->slow && !pending_->move.also});
      }
    } catch (...) {
      pending_->failure = std::current_exception();
    }
    finish();
  } while (take_next());
}

bool MoveQueue::take_next() {
  const Lock lock(mutex_);
  working_ = !waiting_.empty();
  if (!working_) return false;
  pending_.emplace(std::move(waiting_.front()));
  waiting_.erase(waiting_.begin());
  return true;
}

void MoveQueue::write(store::Database& database) {
  const Timestamp now = clock_.timestamp();
  store::add_action(database, match_, pending_->number, pending_->move.action, now);
  if (pending_->result) pending_->rewards = store::add_result(database, *pending_->result, now);
  if (pending_->slow) store::set_slow_standing(database, match_, *pending_->slow);
  if (pending_->move.also) pending_->move.also(database);
}

void MoveQueue::on_written() {
  const auto alive = owner_.keep_alive();
  finish();
  if (take_next()) work();
}

void MoveQueue::finish() {
  log::attempt("a move could not be told", [&] { owner_.conclude(*pending_); });
  if (!pending_->move.done) return;
  log::attempt("a move could not be answered",
               [&] { pending_->move.done(std::exchange(pending_->failure, nullptr), pending_->volley); });
}

}  // namespace naval::hall
