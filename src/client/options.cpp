#include "naval/client/options.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {

std::optional<Address> Address::parse(std::string_view text) {
  text = trim(text);
  std::string_view host = text;
  std::string_view rest;
  if (text.starts_with('[')) {
    const auto end = text.find(']');
    if (end == std::string_view::npos) return std::nullopt;
    host = text.substr(1, end - 1);
    rest = text.substr(end + 1);
  } else if (std::ranges::count(text, ':') == 1) {
    host = text.substr(0, text.find(':'));
    rest = text.substr(host.size());
  }
  if (host.empty() || host.find_first_of(" /") != std::string_view::npos || !is_printable(host))
    return std::nullopt;
  Address address{lower(host)};
  if (rest.empty()) return address;
  const auto port = parse_integer(rest.substr(1));
  if (!rest.starts_with(':') || !port || *port < 1 || *port > 65535) return std::nullopt;
  address.port = static_cast<int>(*port);
  return address;
}

std::string Address::text() const {
  return host.find(':') == std::string::npos ? fmt::format("{}:{}", host, port)
                                             : fmt::format("[{}]:{}", host, port);
}

}  // namespace naval::client
