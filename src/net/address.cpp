#include "naval/net/address.hpp"

#include <arpa/inet.h>

#include <algorithm>
#include <cstring>

namespace naval::net {
namespace {

constexpr std::array<std::uint8_t, 12> mapped_v4{0, 0, 0, 0, 0, 0, 0, 0, 0, 0, 0xff, 0xff};

}  // namespace

Address Address::of(const sockaddr_storage& socket) {
  Address address;
  if (socket.ss_family == AF_INET6) {
    std::memcpy(address.bytes_.data(), &reinterpret_cast<const sockaddr_in6&>(socket).sin6_addr, 16);
  } else if (socket.ss_family == AF_INET) {
    std::ranges::copy(mapped_v4, address.bytes_.begin());
    std::memcpy(&address.bytes_[mapped_v4.size()], &reinterpret_cast<const sockaddr_in&>(socket).sin_addr, 4);
  }
  return address;
}

std::optional<Address> Address::parse(std::string_view text) {
  if (text.find('\0') != std::string_view::npos) return std::nullopt;
  const std::string terminated(text);
  Address address;
  if (inet_pton(AF_INET6, terminated.c_str(), address.bytes_.data()) == 1) return address;
  std::ranges::copy(mapped_v4, address.bytes_.begin());
  if (inet_pton(AF_INET, terminated.c_str(), &address.bytes_[mapped_v4.size()]) == 1) return address;
  return std::nullopt;
}

bool Address::is_v4() const {
  return std::equal(mapped_v4.begin(), mapped_v4.end(), bytes_.begin());
}

bool Address::is_loopback() const {
  return is_v4() ? bytes_[mapped_v4.size()] == 127 : prefix(127) == Address() && bytes_.back() == 1;
}

std::string Address::text() const {
  if (is_local_socket()) return "local";
  std::array<char, INET6_ADDRSTRLEN> text{};
  return is_v4() ? inet_ntop(AF_INET, &bytes_[mapped_v4.size()], text.data(), text.size())
                 : inet_ntop(AF_INET6, bytes_.data(), text.data(), text.size());
}

Address Address::prefix(int bits) const {
  Address network = *this;
  for (std::uint8_t& byte : network.bytes_) {
    byte &= 0xff00 >> std::clamp(bits, 0, 8);
    bits -= 8;
  }
  return network;
}

}  // namespace naval::net
