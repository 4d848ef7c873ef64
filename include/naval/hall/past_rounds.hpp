#pragma once

#include "naval/base/mutex.hpp"
#include "naval/store/tournaments.hpp"

namespace naval::hall {

// The earlier rounds of the tournaments that were last looked at. Those never change, and a table that many
// follow is asked for again and again.
class PastRounds {
 public:
  // Like `store::load_tournament`, of one that exists.
  store::TournamentFile load_tournament(store::Database& database, TournamentId id);

 private:
  using Pairings = std::vector<tournament::Pairing>;

  Pairings recall(TournamentId id, int before_round);
  void keep(TournamentId id, Pairings pairings);

  Mutex mutex_;
  std::vector<std::pair<TournamentId, Pairings>> kept_ GUARDED_BY(mutex_);  // the newest last
};

}  // namespace naval::hall
