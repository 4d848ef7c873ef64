#pragma once

#include "naval/hall/arbiters.hpp"
#include "naval/hall/past_rounds.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::hall {

// The requests about tournaments. Each stores a change, and leaves what follows from it to the arbiters.
// Those that take a session wait for that too, so hold no `Asker`.
class Tournaments {
 public:
  static constexpr int most_unfinished = 5;  // of one organiser

  // A tournament as one person may see it.
  struct Report {
    store::TournamentFile file;  // with no labels, unless for the organiser
    std::vector<tournament::Standing> standings;
    std::vector<bool> here;  // by entrant: competing, or a computer player
    Arbiter::Waits waits;
    bool asker_removed = false;  // who has no row, if that was before the start
  };
  struct Listed {
    store::TournamentRecord record;
    bool entered = false;
  };

  Tournaments(Services& services, Arbiters& arbiters) : services_(services), arbiters_(arbiters) {}

  store::TournamentRecord create(const Asker& asker, store::TournamentRecord wish, bool is_private);
  void join(Session& session, TournamentId id, std::string_view code, std::string_view label);
  void leave(Session& session, TournamentId id);
  // Seats this connection at the player's matches as they come. One that cannot return is seated once.
  store::TournamentRecord compete(const Asker& asker, TournamentId id);

  // These are the organiser's.
  void start(Session& session, TournamentId id);
  void pause(Session& session, TournamentId id) {
    set_state(session, id, store::TournamentRecord::State::paused);
  }
  void resume(Session& session, TournamentId id) {
    set_state(session, id, store::TournamentRecord::State::playing);
  }
  void cancel(Session& session, TournamentId id);
  // These two return the name.
  std::string add_bot(Session& session, TournamentId id, bot::Level level);
  std::string remove(Session& session, TournamentId id, std::string_view name);

  // These need no sign-in.
  Report show(const Session& asker, TournamentId id, std::string_view code);
  std::vector<Listed> list(const Session& asker, store::Page page);
  std::vector<store::GameRecord> games(const Session& asker, TournamentId id, std::string_view code,
                                       int round, int table, store::Page page);

 private:
  using Change = std::function<void(store::Database&, const store::TournamentRecord&)>;

  void change(Session& session, TournamentId id, const Change& work);
  void organise(Session& session, TournamentId id, const Change& work);
  void set_state(Session& session, TournamentId id, store::TournamentRecord::State state);

  Services& services_;
  Arbiters& arbiters_;
  PastRounds past_rounds_;
};

}  // namespace naval::hall
