#include "naval/base/excess.hpp"

#include <set>

#include "naval/base/clock.hpp"
#include "naval/base/log.hpp"
#include "naval/base/mutex.hpp"

namespace naval {
namespace {

struct ExcessesTold {
  Mutex mutex;
  Instant until GUARDED_BY(mutex){};
  std::set<std::pair<std::string, std::string>> pairs GUARDED_BY(mutex);
} excesses_told;

bool is_new_excess(std::string_view limit, std::string_view address) {
  constexpr std::size_t most_in_a_minute = 100;
  const Instant now = system_clock().now();
  const Lock lock(excesses_told.mutex);
  if (now >= excesses_told.until) {
    excesses_told.pairs.clear();
    excesses_told.until = now + std::chrono::minutes(1);
  }
  return excesses_told.pairs.size() < most_in_a_minute && excesses_told.pairs.emplace(limit, address).second;
}

}  // namespace

void warn_of_excess(std::string_view limit, std::string_view address, std::string_view setting) {
  if (is_new_excess(limit, address))
    log::warn("a client is past a limit, and is refused",
              {{"limit", limit}, {"address", address}, {"setting", setting}});
}

}  // namespace naval
