// HAProxy's PROXY protocol, versions 1 and 2: a header that names the client for whom a proxy has connected.
#pragma once

#include "naval/base/clock.hpp"
#include "naval/net/address.hpp"

namespace naval::net {

class Connection;

struct ProxyHeader {
  enum class State { incomplete, invalid, complete };

  State state = State::invalid;
  // Complete: the bytes that it takes. Incomplete: more than were given, and no more than it will take.
  std::size_t size = 0;
  // None where the proxy speaks for itself, as in a health check.
  std::optional<Address> client;
};

// Of the first bytes of a connection.
ProxyHeader parse_proxy_header(std::string_view bytes);

// Takes the header and not a byte more. It is incomplete if time ran out, or the peer hung up.
ProxyHeader read_proxy_header(Connection& connection, Millis longest);

}  // namespace naval::net
