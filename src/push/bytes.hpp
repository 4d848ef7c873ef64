// Bytes are kept in strings here. These hand them to C libraries, and write them as Web Push does.
#pragma once

#include <string>
#include <string_view>

namespace naval::push {

inline const unsigned char* raw(std::string_view bytes) {
  return reinterpret_cast<const unsigned char*>(bytes.data());
}
inline unsigned char* writable(std::string& bytes) {
  return reinterpret_cast<unsigned char*>(bytes.data());
}

std::string to_base64url(std::string_view bytes);
// Empty if it is not that.
std::string from_base64url(std::string_view text);

}  // namespace naval::push
