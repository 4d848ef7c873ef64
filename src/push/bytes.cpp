#include "bytes.hpp"

#include <sodium/utils.h>

namespace naval::push {

constexpr int base64url = sodium_base64_VARIANT_URLSAFE_NO_PADDING;

std::string to_base64url(std::string_view bytes) {
  std::string text(sodium_base64_encoded_len(bytes.size(), base64url), '\0');
  return sodium_bin2base64(text.data(), text.size(), raw(bytes), bytes.size(), base64url);
}

std::string from_base64url(std::string_view text) {
  std::string bytes(text.size(), '\0');
  std::size_t size = 0;
  if (sodium_base642bin(writable(bytes), bytes.size(), text.data(), text.size(), "=", &size, nullptr,
                        base64url) != 0)
    return "";
  return bytes.substr(0, size);
}

}  // namespace naval::push
