#pragma once

#include <sodium.h>

#include <stdexcept>

namespace naval {

inline void need_sodium() {
  static const bool ready = sodium_init() >= 0;
  if (!ready) throw std::runtime_error("libsodium could not start");
}

}  // namespace naval
