#pragma once

#include <openssl/types.h>

#include <memory>
#include <string>
#include <string_view>

namespace naval::push {

// On the curve P-256. Its public half is a point of 65 bytes, and its private half, if it has one, 32.
class Key {
 public:
  static Key generate();
  // Throws CryptoError if the point is not on the curve.
  static Key of(std::string_view public_half, std::string_view private_half = {});

  std::string public_half() const;
  std::string private_half() const;
  // ECDH.
  std::string secret_shared_with(const Key& other) const;
  // ES256: r and s, side by side.
  std::string sign(std::string_view text) const;

 private:
  explicit Key(EVP_PKEY* key);

  std::shared_ptr<EVP_PKEY> key_;
};

}  // namespace naval::push
