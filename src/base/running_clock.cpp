#include "naval/base/running_clock.hpp"

#include <algorithm>
#include <atomic>

#include "naval/base/log.hpp"
#include "naval/base/mutex.hpp"

namespace naval {
namespace {

class RunningClock final : public Clock {
 public:
  // Whichever thread is first to wake finds the silence, so none ever sees the time that is left out.
  Instant now() const override {
    for (;; beat()) {
      const Instant last_beat = last_beat_;
      const Instant::duration left_out = left_out_;
      const Instant real = Clock::now();
      if (real - last_beat < time_between_beats) return real - left_out;
    }
  }

  Instant::duration sleep_for(Instant::duration wanted) const override {
    const Lock lock(mutex_);
    beating_ = true;
    if (const auto stood = left_out_.load() - std::exchange(logged_, left_out_); stood.count() > 0)
      log::warn("the server stood still, and gives the time back", {{"ms", stood / Millis(1)}});
    return std::min<Instant::duration>(wanted, time_between_beats);
  }

 private:
  static constexpr Millis time_between_beats{100};
  static constexpr Millis longest_silence{400};

  void beat() const {
    const Lock lock(mutex_);
    const Instant real = Clock::now();
    if (const auto silence = real - last_beat_.load(); beating_ && silence > longest_silence)
      left_out_ = left_out_.load() + silence;
    last_beat_ = real;
  }

  mutable Mutex mutex_;
  // Written under the lock in this order, and read without it in the other.
  mutable std::atomic<Instant::duration> left_out_{};
  mutable std::atomic<Instant> last_beat_{};
  mutable Instant::duration logged_ GUARDED_BY(mutex_){};
  mutable bool beating_ GUARDED_BY(mutex_) = false;
};

}  // namespace

const Clock& running_clock() {
  static const RunningClock clock;
  return clock;
}

}  // namespace naval
