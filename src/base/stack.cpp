#include "naval/base/stack.hpp"

#include <sys/mman.h>
#include <unistd.h>

#include <cstdint>

namespace naval {

[[gnu::noinline]] void release_unused_stack() {
  constexpr std::uintptr_t bytes_released = 64 << 10;
  // Room for this frame and madvise's own, whatever the compiler or a sanitizer makes of them.
  constexpr std::uintptr_t bytes_in_use = 1024;
  static const auto page = static_cast<std::uintptr_t>(::sysconf(_SC_PAGESIZE));
  char* const frame = static_cast<char*>(__builtin_frame_address(0));
  char* const in_use = frame - bytes_in_use;
  char* const end = in_use - reinterpret_cast<std::uintptr_t>(in_use) % page;
  ::madvise(end - bytes_released, bytes_released, MADV_DONTNEED);
}

}  // namespace naval
