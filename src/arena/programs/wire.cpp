#include "wire.hpp"

#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>

#include <cerrno>

namespace naval::arena {

Wire::Wire(Descriptor socket) : socket_(std::move(socket)) {
  const int on = 1;
  ::setsockopt(descriptor(), IPPROTO_TCP, TCP_NODELAY, &on, sizeof on);
  // The system's default may pace packets, which is work for nothing on loopback.
  constexpr std::string_view plainest = "reno";
  ::setsockopt(descriptor(), IPPROTO_TCP, TCP_CONGESTION, plainest.data(), plainest.size());
  const timeval patience{0, std::chrono::microseconds(glance).count()};
  ::setsockopt(descriptor(), SOL_SOCKET, SO_RCVTIMEO, &patience, sizeof patience);
}

bool Wire::receive() {
  const ssize_t count = ::recv(descriptor(), buffer_.data(), buffer_.size(), 0);
  if (count < 0 && (errno == EAGAIN || errno == EINTR)) return false;
  if (count > 0) {
    unread_ = {buffer_.data(), static_cast<std::size_t>(count)};
    unanswered_ = true;
  } else {
    ended_ = true;
    held_ = splitter_.finish();
  }
  return true;
}

std::optional<std::string> Wire::next_line() {
  if (held_) return std::exchange(held_, std::nullopt);
  return unread_.empty() ? std::nullopt : splitter_.next(unread_);
}

void Wire::flush() {
  if (std::exchange(unanswered_, false) && unsent_.empty()) {
    // A program that writes a row and then a column sends the second only once the first is acknowledged.
    const int on = 1;
    ::setsockopt(descriptor(), IPPROTO_TCP, TCP_QUICKACK, &on, sizeof on);
  }
  if (unsent_.empty()) return;
  const ssize_t count = ::send(descriptor(), unsent_.data(), unsent_.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (count >= 0 || errno != EAGAIN) unsent_.erase(0, count >= 0 ? count : std::string::npos);
}

void Wire::close() {
  flush();
  // Closing with input unread would throw away what was sent.
  ::shutdown(descriptor(), SHUT_WR);
  ::recv(descriptor(), buffer_.data(), buffer_.size(), MSG_DONTWAIT);
  ended_ = true;
  held_.reset();
  unread_ = {};
}

bool Wire::flooded() const {
  constexpr std::size_t most_unsent = 1 << 20;
  return splitter_.overflowed() || unsent_.size() > most_unsent;
}

}  // namespace naval::arena
