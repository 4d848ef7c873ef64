#pragma once

#include <optional>

#include "naval/base/ids.hpp"
#include "naval/store/store.hpp"

namespace naval::hall {

// Numbers for matches, never used twice: not even that of an open match that a crash took with it. They
// are reserved in the store in blocks, so that opening a match seldom waits for the disk.
class MatchNumbers {
 public:
  explicit MatchNumbers(store::Store& store);

  // None when `reserve` has to be called first.
  std::optional<MatchId> take();
  // Waits for the store, so hold no lock that others need.
  void reserve();
  // Both of those.
  MatchId next();
  // At a clean stop, so that the numbers go on without a gap.
  void give_back_unused();

 private:
  store::Store& store_;
  Mutex reserving_;
  Mutex mutex_;
  std::int64_t taken_ GUARDED_BY(mutex_);
  std::int64_t reserved_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
