#include "naval/net/websocket.hpp"

#include <sys/socket.h>

#include <array>
#include <future>

#include "support/catch.hpp"

namespace naval::net {
namespace {

using namespace std::string_literals;

const std::string ping_frame = "\x89\x00"s;
const std::string pong_frame = "\x8A\x80\0\0\0\0"s;

// A stream that pings often, and the client's end of its socket.
struct IdleClient {
  explicit IdleClient(Millis ping_interval) {
    std::array<int, 2> ends{};
    REQUIRE(::socketpair(AF_UNIX, SOCK_STREAM, 0, ends.data()) == 0);
    socket = Descriptor(ends[0]);
    const auto connection = std::make_shared<Connection>(Descriptor(ends[1]), Address(), nullptr, pump);
    line = std::async(std::launch::async,
                      [=] { return WebSocketLineStream(connection, "", 0, ping_interval).read_line(); });
  }

  std::string read(std::size_t size) const {
    std::string bytes(size, '\0');
    bytes.resize(std::max<ssize_t>(0, ::recv(socket.get(), bytes.data(), size, MSG_WAITALL)));
    return bytes;
  }

  void write(const std::string& bytes) const {
    REQUIRE(::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) == std::ssize(bytes));
  }

  Pump pump;
  std::future<std::optional<std::string>> line;
  Descriptor socket;  // closed first, which ends the reader
};

TEST_CASE("an idle WebSocket is pinged for as long as it answers") {
  IdleClient client(Millis(400));
  for (int pings = 0; pings <= WebSocketLineStream::most_unanswered_pings; ++pings) {
    REQUIRE(client.read(2) == ping_frame);
    client.write(pong_frame);
  }
  client.write("\x81\x82\0\0\0\0hi"s);
  CHECK(client.line.get() == "hi");
}

TEST_CASE("a WebSocket that answers no ping is closed") {
  IdleClient client(Millis(5));
  CHECK(client.read(100) == ping_frame + ping_frame + ping_frame + ping_frame + "\x88\x02\x03\xE9");
  CHECK(client.line.get() == std::nullopt);
}

TEST_CASE("the handshake gives the answer of RFC 6455's example") {
  const HttpRequest request{.headers = {{"upgrade", "WebSocket"},
                                        {"connection", "keep-alive, Upgrade"},
                                        {"sec-websocket-version", "13"},
                                        {"sec-websocket-key", "dGhlIHNhbXBsZSBub25jZQ=="}}};
  CHECK(answer_websocket_handshake(request, {}).headers.back().second == "s3pPLMBiTxaQ9kYGzzhZRbK+xOo=");
}

TEST_CASE("a handshake's key is sixteen bytes in base64") {
  const auto status_for = [](const char* key) {
    const HttpRequest request{.headers = {{"upgrade", "websocket"},
                                          {"connection", "upgrade"},
                                          {"sec-websocket-version", "13"},
                                          {"sec-websocket-key", key}}};
    return answer_websocket_handshake(request, {}).status;
  };
  CHECK(status_for("AQIDBAUGBwgJCgsMDQ4PEC==") == 101);
  for (const char* key : {"", "AAAA", "AAAAAAAAAAAAAAAAAAAAAAA=", "AAAAAAAAAAAAAAAAAAAAAA=A",
                          "AAAAAAAAAA-AAAAAAAAAAA==", "AAAAAAAAAA=AAAAAAAAAAA=="}) {
    INFO(key);
    CHECK(status_for(key) == 400);
  }
}

}  // namespace
}  // namespace naval::net
