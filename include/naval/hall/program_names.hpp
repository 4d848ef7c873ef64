#pragma once

#include <map>
#include <set>
#include <string>

#include "naval/base/ids.hpp"
#include "naval/base/mutex.hpp"

namespace naval::hall {

// The names of all programs, present or not, so that each can be marked wherever it is sent.
class ProgramNames {
 public:
  bool has(std::string_view name) const {
    const Lock lock(mutex_);
    return names_.contains(name);
  }

  void replace(const std::map<PlayerId, std::string>& programs) {
    std::set<std::string, std::less<>> names;
    for (const auto& [id, name] : programs) names.insert(name);
    const Lock lock(mutex_);
    names_.swap(names);
  }

 private:
  mutable Mutex mutex_;
  std::set<std::string, std::less<>> names_ GUARDED_BY(mutex_);
};

}  // namespace naval::hall
