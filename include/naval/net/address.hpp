#pragma once

#include <array>
#include <compare>
#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

struct sockaddr_storage;

namespace naval::net {

// An IP address. IPv4 is held mapped into IPv6, so that a client is the same through either kind of socket.
class Address {
 public:
  // Stands for a client of a Unix socket.
  Address() = default;
  static Address of(const sockaddr_storage& socket);
  static std::optional<Address> parse(std::string_view text);

  bool is_local_socket() const { return *this == Address(); }
  bool is_v4() const;
  bool is_loopback() const;
  std::string text() const;

  // What limits count by: an IPv4 address, or the /64 of an IPv6 one, which one customer is given whole.
  Address origin() const { return is_v4() || is_loopback() ? *this : prefix(64); }
  // The /48 of an IPv6 address, which one customer may be given too.
  std::optional<Address> site() const {
    return is_v4() || is_loopback() || is_local_socket() ? std::nullopt : std::optional(prefix(48));
  }
  // With all but the first `bits` of its 128 cleared.
  Address prefix(int bits) const;

  auto operator<=>(const Address&) const = default;

 private:
  std::array<std::uint8_t, 16> bytes_{};
};

}  // namespace naval::net
