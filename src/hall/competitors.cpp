#include "naval/hall/competitors.hpp"

namespace naval::hall {

Competitors::Entry& Competitors::entry_for(const Asker& asker) {
  Entry& entry = entries_[asker->id];
  if (entry.who.session.get() != &asker.session) entry = {{asker.session.shared_from_this(), asker.player}};
  return entry;
}

void Competitors::add(const Asker& asker, TournamentId tournament) {
  const Lock lock(mutex_);
  entry_for(asker).tournaments.insert(tournament);
}

void Competitors::add_to_ladder(const Asker& asker, const game::Rules& mode) {
  const Lock lock(mutex_);
  entry_for(asker).ladder = &mode;
}

void Competitors::remove(const Session& session, PlayerId player) {
  const Lock lock(mutex_);
  const auto found = entries_.find(player);
  if (found != entries_.end() && found->second.who.session.get() == &session) entries_.erase(found);
}

Competitors::Competitor Competitors::find(TournamentId tournament, PlayerId player) const {
  const Lock lock(mutex_);
  const auto found = entries_.find(player);
  if (found == entries_.end() || !found->second.tournaments.contains(tournament)) return {};
  return found->second.who;
}

void Competitors::tell(TournamentId tournament, PlayerId player, Event event) const {
  if (const Competitor who = find(tournament, player))
    who.session->deliver({{}, std::nullopt, News{{std::move(event)}}});
}

void Competitors::tell_all(TournamentId tournament, const Event& event) const {
  std::vector<PlayerId> players;
  {
    const Lock lock(mutex_);
    for (const auto& [player, entry] : entries_) {
      if (entry.tournaments.contains(tournament)) players.push_back(player);
    }
  }
  for (const PlayerId player : players) tell(tournament, player, event);
}

Competitors::Competitor Competitors::release(TournamentId tournament, PlayerId player) {
  const Lock lock(mutex_);
  const auto found = entries_.find(player);
  if (found == entries_.end() || found->second.tournaments.erase(tournament) == 0) return {};
  return found->second.who;
}

bool Competitors::in_a_tournament(PlayerId player) const {
  const Lock lock(mutex_);
  const auto found = entries_.find(player);
  return found != entries_.end() && !found->second.tournaments.empty();
}

std::vector<std::pair<Competitors::Competitor, const game::Rules*>> Competitors::on_ladder() const {
  std::vector<std::pair<Competitor, const game::Rules*>> climbers;
  const Lock lock(mutex_);
  for (const auto& [player, entry] : entries_) {
    if (entry.ladder != nullptr) climbers.emplace_back(entry.who, entry.ladder);
  }
  return climbers;
}

void Competitors::drop_from_ladder(PlayerId player) {
  SessionPtr session;
  {
    const Lock lock(mutex_);
    const auto found = entries_.find(player);
    if (found == entries_.end() || std::exchange(found->second.ladder, nullptr) == nullptr) return;
    session = found->second.who.session;
  }
  session->deliver({{}, std::nullopt, News{{Forfeited{}}}});
}

}  // namespace naval::hall
