#include "naval/base/random.hpp"

#include <array>

#include "naval/base/mutex.hpp"
#include "sodium_ready.hpp"

namespace naval {
namespace {

// A deal takes a hundred numbers or so; the buffer spares a system call for each.
class SystemRandom final : public Random {
 public:
  SystemRandom() { need_sodium(); }

  std::uint64_t next() override {
    const Lock lock(mutex_);
    if (left_ == 0) {
      randombytes_buf(buffer_.data(), sizeof buffer_);
      left_ = buffer_.size();
    }
    return buffer_[--left_];
  }

 private:
  Mutex mutex_;
  std::array<std::uint64_t, 32> buffer_ GUARDED_BY(mutex_){};
  std::size_t left_ GUARDED_BY(mutex_) = 0;
};

}  // namespace

int Random::below(int bound) {
  const auto range = static_cast<std::uint64_t>(bound);
  const std::uint64_t uneven = -range % range;  // the draws below this would favour small results
  std::uint64_t drawn = next();
  while (drawn < uneven) drawn = next();
  return static_cast<int>(drawn % range);
}

std::string Random::hex(int bytes) {
  std::string digits;
  std::uint64_t bits = 0;
  for (int digit = 0; digit < 2 * bytes; ++digit, bits >>= 4) {
    if (digit % 16 == 0) bits = next();
    digits += "0123456789abcdef"[bits & 15];
  }
  return digits;
}

Random& system_random() {
  static SystemRandom random;
  return random;
}

}  // namespace naval
