#include "naval/net/network.hpp"

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::net {
namespace {

constexpr int bits_before_v4 = 96;

}  // namespace

std::optional<Network> Network::parse(std::string_view text) {
  text = trim(text);
  const std::size_t slash = text.find('/');
  const std::string_view host = text.substr(0, slash);
  const auto address = Address::parse(host);
  if (!address) return std::nullopt;
  if (slash == std::string_view::npos) return Network{*address};
  const int implied = host.find(':') == std::string_view::npos ? bits_before_v4 : 0;
  const auto given = parse_integer(text.substr(slash + 1));
  if (!given || *given < 0 || *given > 128 - implied) return std::nullopt;
  const int bits = implied + static_cast<int>(*given);
  return Network{address->prefix(bits), bits};
}

std::string Network::text() const {
  return (first == Address() ? "::" : first.text()) + '/' +
         std::to_string(first.is_v4() ? bits - bits_before_v4 : bits);
}

NetworkSet NetworkSet::of(const std::vector<std::string>& texts) {
  NetworkSet networks;
  for (const std::string& text : texts) {
    if (const auto network = Network::parse(text)) networks.add(*network);
  }
  return networks;
}

bool NetworkSet::contains(const Address& address) const {
  return !address.is_local_socket() && std::ranges::any_of(by_bits_, [&](const auto& entry) {
    return entry.second.contains(address.prefix(entry.first));
  });
}

}  // namespace naval::net
