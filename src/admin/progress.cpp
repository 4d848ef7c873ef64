#include "progress.hpp"

#include <fmt/core.h>
#include <unistd.h>

#include <cstdio>

#include "naval/base/clock.hpp"
#include "naval/base/unicode.hpp"

namespace naval::admin {

Progress::Progress(std::string work, std::int64_t total) : work_(std::move(work)), total_(total) {
  if (!work_.empty() && ::isatty(STDERR_FILENO) != 0) thread_ = std::thread([this] { keep_showing(); });
}

Progress::~Progress() {
  {
    const Lock lock(mutex_);
    over_ = true;
    ended_.notify_one();
    wipe();
  }
  if (thread_.joinable()) thread_.join();
}

void Progress::note(const std::string& line) {
  const Lock lock(mutex_);
  wipe();
  std::fputs((printable(line) + '\n').c_str(), stderr);
}

void Progress::wipe() {
  if (std::exchange(shown_, false)) std::fputs("\r\x1b[K", stderr);
}

void Progress::keep_showing() {
  const Instant begun = system_clock().now();
  const Lock lock(mutex_);
  while (!over_) {
    ended_.wait_for(mutex_, Millis(300));
    if (over_) return;
    std::string count = done_ == 0 ? "" : fmt::format(" {}", done_.load());
    if (done_ != 0 && total_ >= done_) count += fmt::format(" of {}", total_);
    const auto seconds = std::chrono::floor<Seconds>(system_clock().now() - begun).count();
    std::fputs(fmt::format("\r{}{} ({} s)\x1b[K", work_, count, seconds).c_str(), stderr);
    shown_ = true;
  }
}

}  // namespace naval::admin
