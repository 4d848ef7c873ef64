#include "naval/hall/allowance.hpp"

#include "naval/base/excess.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

constexpr Instant::duration one_second = Seconds(1);

}  // namespace

void Allowance::take(const Origin& origin) {
  const Millis wait = spend(origin, false);
  if (wait == Millis(0)) return;
  warn_of_excess(terms_.what, origin.address);
  throw Refusal(SlowDown{wait});
}

void Allowance::give_back(const Origin& origin) {
  const int per_second = settings_.address_share(terms_.per_second);
  const Lock lock(mutex_);
  for (const auto& [key, rate] :
       {std::pair(origin.address, per_second), std::pair(origin.site, per_second * addresses_in_a_site)}) {
    const auto found = whole_again_at_.find(key);
    if (rate != 0 && found != whole_again_at_.end()) found->second -= one_second / rate;
  }
}

Millis Allowance::spend(const Origin& origin, bool even_ahead) {
  const int per_second = settings_.address_share(terms_.per_second);
  if (per_second == 0) return Millis(0);
  const Instant now = clock_.now();
  const Instant used_up = now + one_second * terms_.at_once / terms_.per_second;

  const Lock lock(mutex_);
  if (now >= next_sweep_) {
    std::erase_if(whole_again_at_, [&](const auto& entry) { return entry.second <= now; });
    next_sweep_ = now + std::chrono::minutes(1);
  }
  const auto one_more = [&](const std::string& key, int rate) REQUIRES(mutex_) {
    const auto found = whole_again_at_.find(key);
    return (found == whole_again_at_.end() ? now : std::max(now, found->second)) + one_second / rate;
  };
  const Instant for_address = one_more(origin.address, per_second);
  const Instant for_site =
      origin.site.empty() ? now : one_more(origin.site, per_second * addresses_in_a_site);
  const Millis wait = std::chrono::ceil<Millis>(std::max({for_address, for_site, used_up}) - used_up);
  if (wait == Millis(0) || even_ahead) {
    whole_again_at_[origin.address] = for_address;
    if (!origin.site.empty()) whole_again_at_[origin.site] = for_site;
  }
  return wait;
}

}  // namespace naval::hall
