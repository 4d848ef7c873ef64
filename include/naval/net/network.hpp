#pragma once

#include <map>
#include <set>
#include <vector>

#include "naval/net/address.hpp"

namespace naval::net {

// A range of addresses, as in 203.0.113.0/24 or 2001:db8::/32.
struct Network {
  // A bare address stands for itself alone.
  static std::optional<Network> parse(std::string_view text);
  // The same for every spelling of one range.
  std::string text() const;

  Address first;
  int bits = 128;  // of the 128 that an Address has
};

// It never holds a client of a Unix socket.
class NetworkSet {
 public:
  // Of those that are ranges or addresses.
  static NetworkSet of(const std::vector<std::string>& texts);

  void add(const Network& network) { by_bits_[network.bits].insert(network.first); }
  bool contains(const Address& address) const;

 private:
  std::map<int, std::set<Address>> by_bits_;
};

}  // namespace naval::net
