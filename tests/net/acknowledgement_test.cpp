#include <arpa/inet.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/socket.h>

#include <thread>

#include "naval/net/connection.hpp"
#include "naval/net/sockets.hpp"
#include "support/catch.hpp"

namespace naval::net {

TEST_CASE("after a late reply, the next request is still left for its reply to acknowledge") {
  const Listeners door = listen_tcp({"127.0.0.1"}, 0);
  const sockaddr_in address{AF_INET, htons(door.port), {htonl(INADDR_LOOPBACK)}};
  const Descriptor client(::socket(AF_INET, SOCK_STREAM, 0));
  REQUIRE(::connect(client.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) == 0);
  pollfd knock{door.sockets.at(0).get(), POLLIN};
  REQUIRE(::poll(&knock, 1, -1) == 1);
  const int accepted = ::accept(knock.fd, nullptr, nullptr);

  Pump pump;
  const LastWords silence = [](Farewell) { return std::string(); };
  const auto connection = std::make_shared<Connection>(Descriptor(accepted), Address(), silence, pump);
  std::array<char, 16> request{};
  REQUIRE(::send(client.get(), "A1\n", 3, 0) == 3);
  REQUIRE(connection->receive(request) == 3);
  std::this_thread::sleep_for(Millis(100));
  connection->release("ok fire\n");

  int at_once = -1;
  socklen_t size = sizeof at_once;
  REQUIRE(::getsockopt(accepted, IPPROTO_TCP, TCP_QUICKACK, &at_once, &size) == 0);
  CHECK(at_once == 0);
}

}  // namespace naval::net
