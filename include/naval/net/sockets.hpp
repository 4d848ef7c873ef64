// Opening sockets. Each of these throws an exception that names the address and the cause.
#pragma once

#include <filesystem>
#include <string>
#include <vector>

#include "naval/base/files.hpp"

namespace naval::net {

struct Listeners {
  std::vector<Descriptor> sockets;
  int port = 0;
};

// One port on each of the hosts; 0 takes any free one. A host is an IP address, where `::` takes IPv4 too,
// or `localhost` for both loopback addresses.
Listeners listen_tcp(const std::vector<std::string>& hosts, int port);

// Replaces a socket that an earlier process left, so hold the folder's lock.
Listeners listen_local(const std::filesystem::path& path);

Descriptor connect_local(const std::filesystem::path& path);

}  // namespace naval::net
