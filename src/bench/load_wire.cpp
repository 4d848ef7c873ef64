#include "load_wire.hpp"

#include <fmt/core.h>
#include <sys/socket.h>

#include <nlohmann/json.hpp>

#include "naval/bench/loopback.hpp"

namespace naval::bench {
namespace {

class NavalWire final : public Wire {
 public:
  bool has_duels() const override { return true; }
};

// Colyseus 0.16: a seat is reserved over HTTP and taken over a WebSocket, whose messages start with a code.
class ColyseusWire final : public Wire {
 public:
  std::array<Descriptor, 2> connect_pair(int port) const override {
    const Reservation first = reserve(port, "create/turns");
    const Reservation second = reserve(port, "joinById/" + first.room);
    return {take_seat(port, first), take_seat(port, second)};
  }

  void send(const Descriptor& socket, std::string_view lines) const override {
    send_frame(socket, std::string{room_data_bytes, '\0'}.append(lines));
  }

  std::string_view take_lines(const Descriptor& socket, std::string_view& input) const override {
    const auto byte = [&](int index) -> std::size_t { return static_cast<unsigned char>(input[index]); };
    while (input.size() >= 4) {
      const std::size_t head = byte(1) == 126 ? 4 : 2;
      const std::size_t size = head == 4 ? byte(2) << 8 | byte(3) : byte(1);
      if (input.size() < head + size) break;
      const std::string_view message = input.substr(head, size);
      input.remove_prefix(head + size);
      if (message.starts_with(room_data_bytes)) return message.substr(2);
      if (!message.starts_with(join_room)) throw std::runtime_error("Colyseus sent an error, or closed");
      send_frame(socket, std::string(1, join_room));
    }
    return {};
  }

 private:
  struct Reservation {
    std::string process, room, session;
  };

  static constexpr char join_room = 10;
  static constexpr char room_data_bytes = 17;

  // A short binary frame. A mask of zeros leaves the payload as it is.
  static void send_frame(const Descriptor& socket, const std::string& payload) {
    send_all(socket, std::string{'\x82', static_cast<char>(0x80 | payload.size()), 0, 0, 0, 0} + payload);
  }

  static Reservation reserve(int port, const std::string& route) {
    const Descriptor socket = connect_loopback(port);
    send_all(socket, fmt::format("POST /matchmake/{} HTTP/1.1\r\nHost: localhost\r\n"
                                 "Content-Length: 2\r\n\r\n{{}}",
                                 route));
    std::string answer;
    while (!answer.ends_with("\r\n0\r\n\r\n")) receive_more(socket, answer);
    if (answer.find("sessionId") == std::string::npos)
      throw std::runtime_error("Colyseus reserved no seat: " + answer);
    const std::size_t body = answer.find('{');
    const auto seat = nlohmann::json::parse(answer.substr(body, answer.rfind('}') + 1 - body));
    return {seat.at("room").at("processId"), seat.at("room").at("roomId"), seat.at("sessionId")};
  }

  static Descriptor take_seat(int port, const Reservation& seat) {
    Descriptor socket = connect_loopback(port);
    send_all(socket, fmt::format("GET /{}/{}?sessionId={} HTTP/1.1\r\nHost: localhost\r\n"
                                 "Connection: Upgrade\r\nUpgrade: websocket\r\nSec-WebSocket-Version: 13\r\n"
                                 "Sec-WebSocket-Key: AAAAAAAAAAAAAAAAAAAAAA==\r\n\r\n",
                                 seat.process, seat.room, seat.session));
    // A byte at a time, to leave the first frame unread.
    std::string head;
    for (char byte = 0; !head.ends_with("\r\n\r\n"); head += byte) {
      if (::recv(socket.get(), &byte, 1, 0) != 1) throw Disconnected("Colyseus refused a WebSocket");
    }
    return socket;
  }
};

}  // namespace

std::array<Descriptor, 2> Wire::connect_pair(int port) const {
  return {connect_loopback(port), connect_loopback(port)};
}

void Wire::send(const Descriptor& socket, std::string_view lines) const {
  send_all(socket, lines);
}

std::string_view Wire::take_lines(const Descriptor& /*socket*/, std::string_view& input) const {
  const std::string_view lines = input.substr(0, input.rfind('\n') + 1);
  input.remove_prefix(lines.size());
  return lines;
}

std::unique_ptr<Wire> wire_of(std::string_view server) {
  if (server == "naval") return std::make_unique<NavalWire>();
  if (server == "colyseus") return std::make_unique<ColyseusWire>();
  return std::make_unique<Wire>();
}

}  // namespace naval::bench
