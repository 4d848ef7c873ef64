#pragma once

#include <openssl/err.h>

#include <memory>
#include <stdexcept>

namespace naval::push {

struct CryptoError : std::runtime_error {
  CryptoError() : std::runtime_error("a cryptographic operation failed") { ERR_clear_error(); }
};

inline void must(int result) {
  if (result <= 0) throw CryptoError();
}

template <typename Object>
auto own(Object* object, void (*release)(Object*)) {
  must(object != nullptr);
  return std::unique_ptr<Object, void (*)(Object*)>(object, release);
}

}  // namespace naval::push
