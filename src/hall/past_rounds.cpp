#include "naval/hall/past_rounds.hpp"

#include <algorithm>

namespace naval::hall {

store::TournamentFile PastRounds::load_tournament(store::Database& database, TournamentId id) {
  store::TournamentFile file = store::load_tournament(database, id, store::Rounds::latest).value();
  const int latest = file.record.round;
  Pairings pairings = recall(id, latest);
  if (const int next = pairings.empty() ? 1 : pairings.back().round + 1; next < latest) {
    std::ranges::move(store::load_rounds(database, file, next, latest - 1), std::back_inserter(pairings));
    keep(id, pairings);
  }
  std::ranges::move(file.progress.pairings, std::back_inserter(pairings));
  file.progress.pairings = std::move(pairings);
  return file;
}

// Another reader, with a later snapshot, may have kept more.
PastRounds::Pairings PastRounds::recall(TournamentId id, int before_round) {
  const Lock lock(mutex_);
  for (const auto& [kept_for, pairings] : kept_) {
    if (kept_for == id)
      return {pairings.begin(),
              std::ranges::lower_bound(pairings, before_round, {}, &tournament::Pairing::round)};
  }
  return {};
}

void PastRounds::keep(TournamentId id, Pairings pairings) {
  constexpr std::size_t most_kept = 8;
  const Lock lock(mutex_);
  std::erase_if(kept_, [&](const auto& kept) { return kept.first == id; });
  if (kept_.size() == most_kept) kept_.erase(kept_.begin());
  kept_.emplace_back(id, std::move(pairings));
}

}  // namespace naval::hall
