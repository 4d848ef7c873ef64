#include "naval/hall/directory.hpp"

#include <algorithm>

namespace naval::hall {

Listing::Listing(const Party& party, Stage stage, bool takes_newcomers)
    : match(party.id),
      mode(party.rules().name),
      custom(game::if_custom(party.rules())),
      stage(stage),
      seats(party.seats),
      is_public(party.is_public()),
      takes_newcomers(takes_newcomers),
      has_seat_without_return(!std::ranges::all_of(party.sitters, &Sitter::can_return)) {
  occupants.reserve(party.sitters.size());
  for (Seat seat = 0; seat < seats; ++seat) {
    const auto sitter = std::ranges::find(party.sitters, seat, &Sitter::seat);
    if (sitter != party.sitters.end()) occupants.push_back(sitter->who);
  }
  has_person = std::ranges::any_of(occupants,
                                   [](const Occupant& one) { return one.player && !one.player->is_program; });
}

void Directory::put(Listing listing) {
  const Lock lock(mutex_);
  forget(listing.match);
  index(listing, true);
  listings_.emplace(listing.match, std::move(listing));
}

void Directory::remove(MatchId match) {
  const Lock lock(mutex_);
  forget(match);
}

void Directory::forget(MatchId match) {
  if (const auto entry = listings_.extract(match)) index(entry.mapped(), false);
}

void Directory::index(const Listing& listing, bool present) {
  const auto set = [present](auto& members, const auto& key) {
    present ? void(members.insert(key)) : void(members.erase(key));
  };
  if (listing.is_public) {
    set(public_by_mode_[""], rank(listing));
    set(public_by_mode_[listing.mode], rank(listing));
  } else {
    for (const Occupant& occupant : listing.occupants) {
      if (occupant.player) set(private_by_player_, std::pair(occupant.player->id, listing.match));
    }
  }
  const int change = present ? 1 : -1;
  Census& census = census_[listing.mode];
  (listing.stage == Stage::playing ? census.playing : census.open) += change;
  if (listing.has_seat_without_return && !listing.takes_newcomers) under_way_without_return_ += change;
  if (listing.has_person && listing.stage == Stage::playing) played_by_people_ += change;
}

std::vector<Listing> Directory::list(const Player& asker, std::string_view mode, store::Page page) const {
  std::vector<PlayerId> circle = asker.friends();
  circle.push_back(asker.id);
  return list_with(circle, mode, page);
}

std::vector<Listing> Directory::list_with(std::span<const PlayerId> circle, std::string_view mode,
                                          store::Page page) const {
  std::set<Rank> found;
  for (const PlayerId player : circle) {
    const Lock lock(mutex_);
    for (auto entry = private_by_player_.lower_bound({player, {}});
         entry != private_by_player_.end() && entry->first == player; ++entry) {
      const Listing& listing = listings_.at(entry->second);
      if (mode.empty() || mode == listing.mode) found.insert(rank(listing));
    }
  }

  // However the private ones fall among the public, the page cannot begin before this public one.
  const std::int64_t passed_over = std::max<std::int64_t>(0, page.offset - std::ssize(found));
  const Lock lock(mutex_);
  if (const auto listed = public_by_mode_.find(mode); listed != public_by_mode_.end()) {
    auto next = listed->second.find_by_order(passed_over);
    for (auto left = page.offset - passed_over + page.limit; left > 0 && next != listed->second.end(); --left)
      found.insert(*next++);
  }
  std::vector<Listing> shown;
  std::int64_t position = passed_over;
  for (const Rank& entry : found) {
    const auto listing = listings_.find(MatchId{-entry.second});
    if (position++ >= page.offset && listing != listings_.end()) shown.push_back(listing->second);
    if (std::ssize(shown) == page.limit) break;
  }
  return shown;
}

Directory::Census Directory::census(std::string_view mode) const {
  const Lock lock(mutex_);
  const auto found = census_.find(mode);
  return found == census_.end() ? Census{} : found->second;
}

bool Directory::any_under_way_without_return() const {
  const Lock lock(mutex_);
  return under_way_without_return_ > 0;
}

bool Directory::any_people_playing() const {
  const Lock lock(mutex_);
  return played_by_people_ > 0;
}

}  // namespace naval::hall
