#include "naval/base/secrets.hpp"

#include <array>
#include <new>

#include "naval/base/random.hpp"
#include "sodium_ready.hpp"

namespace naval {

std::string sha256_hex(std::string_view bytes) {
  need_sodium();
  std::array<unsigned char, crypto_hash_sha256_BYTES> digest{};
  crypto_hash_sha256(digest.data(), reinterpret_cast<const unsigned char*>(bytes.data()), bytes.size());
  std::array<char, 2 * digest.size() + 1> hex{};
  return sodium_bin2hex(hex.data(), hex.size(), digest.data(), digest.size());
}

std::string new_token() {
  need_sodium();
  constexpr int variant = sodium_base64_VARIANT_URLSAFE_NO_PADDING;
  std::array<unsigned char, 32> bytes{};
  randombytes_buf(bytes.data(), bytes.size());
  std::array<char, 48> text{};
  return sodium_bin2base64(text.data(), text.size(), bytes.data(), bytes.size(), variant);
}

bool same_secret(std::string_view left, std::string_view right) {
  return left.size() == right.size() && sodium_memcmp(left.data(), right.data(), left.size()) == 0;
}

std::string made_up_password() {
  constexpr std::string_view symbols = "abcdefghjkmnpqrstuvwxyz23456789";
  std::string password;
  for (int taken = 0; taken < 16; ++taken) {
    if (taken > 0 && taken % 4 == 0) password += '-';
    password += symbols[system_random().below(symbols.size())];
  }
  return password;
}

std::string hash_password(std::string_view password) {
  need_sodium();
  constexpr unsigned passes = 2;
  constexpr std::size_t memory = std::size_t{19} << 20;
  std::array<char, crypto_pwhash_STRBYTES> hash{};
  if (crypto_pwhash_str_alg(hash.data(), password.data(), password.size(), passes, memory,
                            crypto_pwhash_ALG_ARGON2ID13) != 0) {
    throw std::bad_alloc();
  }
  return hash.data();
}

bool password_matches(const std::string& hash, std::string_view password) {
  need_sodium();
  return crypto_pwhash_str_verify(hash.c_str(), password.data(), password.size()) == 0;
}

}  // namespace naval
