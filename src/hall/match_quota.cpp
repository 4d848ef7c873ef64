#include "naval/hall/match_quota.hpp"

#include "naval/base/excess.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

int MatchQuota::Tally::of(const std::string& origin) const {
  const auto found = by_origin.find(origin);
  return found == by_origin.end() ? 0 : found->second;
}

void MatchQuota::Tally::add(const Origin& opener, int change) {
  all += change;
  for (const std::string& origin : {opener.address, opener.site}) {
    if (origin.empty()) continue;
    by_origin[origin] += change;
    if (by_origin[origin] == 0) by_origin.erase(origin);
  }
}

void MatchQuota::claim(MatchId match, const Origin& opener, bool slow) {
  const std::int64_t scale = slow ? slow_for_each_live : 1;
  const auto for_address = scale * settings_.address_share(live_of_an_address);
  if (for_address == 0) return;
  const auto for_server = scale * settings_.live_matches_of_the_server();

  const Lock lock(mutex_);
  Tally& tally = by_slowness_[slow ? 1 : 0];
  if (tally.of(opener.address) >= for_address || tally.of(opener.site) >= for_address * addresses_in_a_site) {
    warn_of_excess("matches of an address", opener.address);
    throw Refusal(Reason::too_many_matches_from_here);
  }
  if (for_server != 0 && tally.all >= (tally.of(opener.queue()) < a_few ? for_server : for_server * 9 / 10)) {
    warn_of_excess("matches of the server", opener.address, "max-connections");
    throw Refusal(Reason::too_many_matches);
  }
  forget(match);
  claims_.emplace(match, Claim{opener, slow});
  tally.add(opener, 1);
}

void MatchQuota::recover(MatchId match, bool slow) {
  const Lock lock(mutex_);
  if (claims_.emplace(match, Claim{{}, slow}).second) ++by_slowness_[slow ? 1 : 0].all;
}

void MatchQuota::release(MatchId match) {
  const Lock lock(mutex_);
  forget(match);
}

void MatchQuota::forget(MatchId match) {
  if (const auto claim = claims_.extract(match))
    by_slowness_[claim.mapped().slow ? 1 : 0].add(claim.mapped().opener, -1);
}

Origin MatchQuota::opener_of(MatchId match) const {
  const Lock lock(mutex_);
  const auto found = claims_.find(match);
  return found == claims_.end() ? Origin{} : found->second.opener;
}

}  // namespace naval::hall
