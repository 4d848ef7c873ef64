#pragma once

#include <ext/pb_ds/assoc_container.hpp>
#include <unordered_map>

#include "naval/hall/party.hpp"
#include "naval/store/standings.hpp"

namespace naval::hall {

// What a list of matches shows of one.
struct Listing {
  Listing(const Party& party, Stage stage, bool takes_newcomers);

  MatchId match;
  std::string_view mode;
  game::CustomRules custom;
  Stage stage;
  int seats;
  std::vector<Occupant> occupants;  // by seat
  bool is_public;
  bool takes_newcomers;
  bool has_seat_without_return;
  bool has_person = false;
};

// The rooms, and the matches under way, awake or asleep. Each keeps its own entry up to date, so a list
// costs what it shows, and waits for none of them.
class Directory {
 public:
  struct Census {
    int open = 0;
    int playing = 0;
  };

  void put(Listing listing);
  void remove(MatchId match);

  // The public ones, and the private ones of the asker and their friends: open ones first, then newest
  // first. An empty mode stands for all.
  std::vector<Listing> list(const Player& asker, std::string_view mode, store::Page page) const;
  // The public ones, and the private ones of these players.
  std::vector<Listing> list_with(std::span<const PlayerId> circle, std::string_view mode,
                                 store::Page page) const;
  Census census(std::string_view mode) const;
  // Whether any that takes no more newcomers has a seat whose player cannot return.
  bool any_under_way_without_return() const;
  bool any_people_playing() const;

 private:
  // In the order of a list: whether it is no longer open, and its number negated.
  using Rank = std::pair<bool, std::int64_t>;
  // A set that finds its nth member without walking there.
  using RankedSet = __gnu_pbds::tree<Rank, __gnu_pbds::null_type, std::less<>, __gnu_pbds::rb_tree_tag,
                                     __gnu_pbds::tree_order_statistics_node_update>;

  static Rank rank(const Listing& listing) { return {listing.stage != Stage::open, -number(listing.match)}; }
  void forget(MatchId match) REQUIRES(mutex_);
  void index(const Listing& listing, bool present) REQUIRES(mutex_);

  mutable Mutex mutex_;
  std::unordered_map<MatchId, Listing> listings_ GUARDED_BY(mutex_);
  std::map<std::string_view, RankedSet> public_by_mode_ GUARDED_BY(mutex_);  // and all of them under ""
  std::set<std::pair<PlayerId, MatchId>> private_by_player_ GUARDED_BY(mutex_);
  std::map<std::string_view, Census> census_ GUARDED_BY(mutex_);
  int under_way_without_return_ GUARDED_BY(mutex_) = 0;
  int played_by_people_ GUARDED_BY(mutex_) = 0;
};

}  // namespace naval::hall
