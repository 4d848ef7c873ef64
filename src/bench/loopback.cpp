#include "naval/bench/loopback.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>

namespace naval::bench {

Descriptor connect_loopback(int port, int host) {
  Descriptor socket(::socket(AF_INET, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (!socket) throw_errno("cannot open a socket");
  const int on = 1;
  const linger reset{.l_onoff = 1, .l_linger = 0};
  const timeval patience{.tv_sec = 60};
  ::setsockopt(socket.get(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  ::setsockopt(socket.get(), SOL_SOCKET, SO_LINGER, &reset, sizeof reset);
  ::setsockopt(socket.get(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
  const sockaddr_in source{.sin_family = AF_INET, .sin_addr{.s_addr = htonl(INADDR_LOOPBACK - 1 + host)}};
  if (host != 1 && ::bind(socket.get(), reinterpret_cast<const sockaddr*>(&source), sizeof source) != 0)
    throw_errno("cannot use another loopback address");
  const sockaddr_in address{
      .sin_family = AF_INET, .sin_port = htons(port), .sin_addr{.s_addr = htonl(INADDR_LOOPBACK)}};
  if (::connect(socket.get(), reinterpret_cast<const sockaddr*>(&address), sizeof address) != 0) {
    throw Disconnected("the server refused a connection");
  }
  return socket;
}

void send_all(const Descriptor& socket, std::string_view bytes) {
  if (::send(socket.get(), bytes.data(), bytes.size(), MSG_NOSIGNAL) != std::ssize(bytes)) {
    throw Disconnected("the server closed a connection");
  }
}

void receive_more(const Descriptor& socket, std::string& received) {
  std::array<char, 4096> buffer;
  const ssize_t count = ::recv(socket.get(), buffer.data(), buffer.size(), 0);
  if (count < 0 && errno == EINTR) return;
  if (count < 0 && errno == EAGAIN) throw std::runtime_error("the server has not answered for a minute");
  if (count <= 0) throw Disconnected("the server closed a connection");
  received.append(buffer.data(), count);
}

std::string Client::next_line() {
  while (unread_.find('\n') == std::string::npos) receive_more(socket_, unread_);
  std::string line = unread_.substr(0, unread_.find('\n'));
  unread_.erase(0, line.size() + 1);
  return line;
}

Fields Client::await(std::string_view start) {
  for (;;) {
    const std::string line = next_line();
    if (line.starts_with(start)) return Fields(line);
    if (line.starts_with("err ")) throw std::runtime_error("the server said: " + line);
  }
}

Fields Client::ask(const std::string& request) {
  send(request);
  return await("ok ");
}

Client new_guest(int port, bool draw) {
  Client guest(port);
  guest.ask(draw ? "set draw=on" : "set draw=off");
  guest.ask("guest");
  return guest;
}

}  // namespace naval::bench
