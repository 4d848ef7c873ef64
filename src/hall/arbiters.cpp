#include "naval/hall/arbiters.hpp"

#include "naval/base/log.hpp"

namespace naval::hall {

Arbiters::Arbiters(Services& services, Rooms& rooms, Attendance& attendance)
    : services_(services), rooms_(rooms), usher_(services, rooms, attendance) {
  services.on_tournament_game_ended = [this](TournamentId id, MatchId game) { note_end(id, game); };
}

void Arbiters::recover() {
  constexpr Seconds time_to_come_back{60};
  const auto unfinished = services_.store.read(store::unfinished_tournaments);
  const Lock lock(mutex_);
  running_ = true;
  for (const TournamentId id : unfinished) ask(id, services_.clock.now() + time_to_come_back);
}

void Arbiters::advance_soon(TournamentId id) {
  const Lock lock(mutex_);
  if (running_) ask(id);
}

void Arbiters::note_end(TournamentId id, MatchId game) {
  const Lock lock(mutex_);
  if (running_) ask(id, {}, game);
}

void Arbiters::advance(TournamentId id) {
  const Lock lock(mutex_);
  if (!running_) return;
  const auto post = ask(id);
  for (const auto asked = post->asked; running_ && post->answered < asked;) answered_.wait(mutex_);
}

void Arbiters::advance_those_of(PlayerId entrant) {
  log::attempt("a withdrawal was not passed on", [&] {
    for (const TournamentId id : services_.store.read(
             [&](store::Database& database) { return store::unfinished_tournaments_of(database, entrant); }))
      advance_soon(id);
  });
}

Arbiter::Waits Arbiters::waits(TournamentId id) const {
  const Lock lock(mutex_);
  const auto found = posts_.find(id);
  return found == posts_.end() ? Arbiter::Waits() : found->second->waits;
}

void Arbiters::stop() {
  {
    const Lock lock(mutex_);
    running_ = false;
    answered_.notify_all();
  }
  threads_.stop();
}

std::shared_ptr<Arbiters::Post> Arbiters::ask(TournamentId id, Instant earliest_forfeit, MatchId ended) {
  auto& post = posts_[id];
  if (!post) post = std::make_shared<Post>(Post{{id, services_, rooms_, usher_, earliest_forfeit}});
  ++post->asked;
  if (ended == MatchId{}) post->ended.reset();
  if (post->ended) post->ended->push_back(ended);
  if (!std::exchange(post->working, true)) queue(id, post);
  return post;
}

void Arbiters::queue(TournamentId id, const std::shared_ptr<Post>& post) {
  threads_.post([this, id, post] { work(id, post); }, [](const std::exception_ptr& /*stopped*/) {});
}

void Arbiters::work(TournamentId id, const std::shared_ptr<Post>& post) {
  const Lock lock(mutex_);
  const std::uint64_t asked = post->asked;
  const auto ended = std::exchange(post->ended, std::vector<MatchId>());
  std::optional<Instant> next_look;
  try {
    const Unlock unlock(mutex_);
    next_look = ended ? post->arbiter.advance_after(*ended) : post->arbiter.advance();
  } catch (const store::Unavailable&) {  // the store logs its own troubles
    post->ended.reset();
    next_look = services_.clock.now() + Seconds(1);
  } catch (const Stopped&) {
    return;
  } catch (const std::exception& failure) {
    log::error("a tournament could not go on", {{"tournament", number(id)}, {"cause", failure.what()}});
    post->ended.reset();
    next_look = services_.clock.now() + Seconds(60);
  }
  post->answered = asked;
  post->waits = post->arbiter.waits();
  answered_.notify_all();
  if (post->timer) services_.scheduler.cancel(*std::exchange(post->timer, std::nullopt));
  if (post->asked != asked) return queue(id, post);
  post->working = false;
  if (!next_look) return void(posts_.erase(id));
  post->timer = services_.scheduler.at(*next_look, [this, id] { advance_soon(id); });
}

}  // namespace naval::hall
