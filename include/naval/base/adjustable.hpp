#pragma once

#include <memory>
#include <utility>

#include "naval/base/mutex.hpp"

namespace naval {

// A setting that may change while the server runs. Copies share one value, so whoever was handed it sees
// the change, and navald reloads exactly the settings that have this type. Keep the Adjustable, not its
// value.
template <typename Value>
class Adjustable {
 public:
  Adjustable(Value value = {}) { *this = std::move(value); }

  Adjustable& operator=(Value value) {
    const Lock lock(shared_->mutex);
    shared_->value = std::move(value);
    return *this;
  }

  Value get() const {
    const Lock lock(shared_->mutex);
    return shared_->value;
  }
  operator Value() const { return get(); }

 private:
  struct Shared {
    Mutex mutex;
    Value value GUARDED_BY(mutex){};
  };
  std::shared_ptr<Shared> shared_ = std::make_shared<Shared>();
};

}  // namespace naval
