#include "naval/hall/costly_work.hpp"

#include "naval/base/excess.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {

void CostlyWork::run(const Origin& origin, Allowance* allowance, std::function<void()> task) {
  Completion completion;
  {
    const Lock lock(joining_);
    const int most = settings_.address_share(longest_queue_of_an_address);
    const auto [own, all] = pool_.load(origin.queue());
    if (most != 0 && own > 0 && (own >= most || all >= std::max(most, longest_queue))) {
      warn_of_excess(what_, origin.address);
      throw Refusal(SlowDown{Seconds(1)});
    }
    if (allowance != nullptr) allowance->take(origin);
    pool_.post(origin.queue(), std::move(task), completion.callback());
  }
  completion.wait();
}

}  // namespace naval::hall
