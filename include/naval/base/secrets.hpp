// Hashes, tokens and passwords, by libsodium.
#pragma once

#include <string>
#include <string_view>

namespace naval {

std::string sha256_hex(std::string_view bytes);

// 256 random bits in URL-safe base 64.
std::string new_token();

// Takes the same time wherever the two differ.
bool same_secret(std::string_view left, std::string_view right);

inline bool has_password_length(std::string_view password) {
  return password.size() >= 8 && password.size() <= 256;
}

// Easy to read out: no letters or digits that look alike. It holds 79 bits.
std::string made_up_password();

// Argon2id. Each call takes 19 MiB and about 20 ms, so run few at once, and hold no lock.
std::string hash_password(std::string_view password);
bool password_matches(const std::string& hash, std::string_view password);

}  // namespace naval
