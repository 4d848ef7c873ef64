#include <sys/socket.h>

#include <vector>

#include "naval/net/connection.hpp"
#include "support/catch.hpp"

namespace naval::net {

TEST_CASE("clients that do not read hold 64 MiB together, and then only a little each") {
  Pump pump;
  std::vector<Descriptor> deaf_ends;
  std::vector<std::shared_ptr<Connection>> connections;
  const auto is_cut_off_by = [&](int kib) {
    std::array<int, 2> ends{};
    REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    const int little = 4096;
    ::setsockopt(ends[0], SOL_SOCKET, SO_SNDBUF, &little, sizeof little);
    deaf_ends.emplace_back(ends[1]);
    const LastWords silence = [](Farewell) { return std::string(); };
    const auto& connection =
        connections.emplace_back(std::make_shared<Connection>(Descriptor(ends[0]), Address(), silence, pump));
    for (int sent = 0; sent < kib; sent += 32) connection->send(std::string(32 << 10, 'x'));
    return connection->closing();
  };
  for (int client = 0; client < 64; ++client) REQUIRE(!is_cut_off_by(1024));
  CHECK(is_cut_off_by(1024));
  CHECK(is_cut_off_by(128));
  CHECK(!is_cut_off_by(64));
  for (const auto& connection : connections) connection->cut();
  CHECK(pump.unread_bytes == 0);
  CHECK(!is_cut_off_by(1024));
  connections.back()->cut();
}

}  // namespace naval::net
