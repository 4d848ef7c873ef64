#pragma once

#include <array>
#include <unordered_map>

#include "naval/base/ids.hpp"
#include "naval/base/mutex.hpp"
#include "naval/hall/origin.hpp"
#include "naval/hall/settings.hpp"

namespace naval::hall {

// Bounds the rooms and matches that have not ended, which outlive the connections that opened them. Each
// counts for the address that opened its room, and for the server. Live and slow ones are counted apart.
class MatchQuota {
 public:
  static constexpr int live_of_an_address = 500;
  static constexpr int slow_for_each_live = 10;
  // The last tenth of the server's is for addresses that have fewer than this.
  static constexpr int a_few = 10;

  explicit MatchQuota(const Settings& settings) : settings_(settings) {}

  // In place of any earlier claim for that match. Throws Refusal.
  void claim(MatchId match, const Origin& opener, bool slow);
  // For one from before a restart. No address is stored, so it counts for the server alone.
  void recover(MatchId match, bool slow);
  void release(MatchId match);
  // Empty if it is not known.
  Origin opener_of(MatchId match) const;

 private:
  struct Claim {
    Origin opener;
    bool slow;
  };
  struct Tally {
    int all = 0;
    std::unordered_map<std::string, int> by_origin;  // addresses and sites

    int of(const std::string& origin) const;
    void add(const Origin& opener, int change);
  };

  void forget(MatchId match) REQUIRES(mutex_);

  const Settings& settings_;
  mutable Mutex mutex_;
  std::unordered_map<MatchId, Claim> claims_ GUARDED_BY(mutex_);
  std::array<Tally, 2> by_slowness_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
