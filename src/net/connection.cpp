#include "naval/net/connection.hpp"

#include <linux/sockios.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <poll.h>
#include <sys/ioctl.h>
#include <sys/socket.h>

#include <array>
#include <boost/algorithm/string/replace.hpp>
#include <cerrno>

namespace naval::net {
namespace {

constexpr Seconds time_to_hang_up{2};
constexpr Seconds time_to_read_the_rest{10};

std::atomic<std::uint32_t> connections_so_far = 0;

std::string with_cr_lf(std::string_view lines) {
  return boost::replace_all_copy(std::string(lines), "\n", "\r\n");
}

// After a reply that took 40 ms, Linux acknowledges each request in a packet of its own, which makes a
// busy server slower still. The next reply can carry that acknowledgement.
void acknowledge_with_replies(const Descriptor& socket) {
  const int at_once = 0;
  ::setsockopt(socket.get(), IPPROTO_TCP, TCP_QUICKACK, &at_once, sizeof at_once);
}

}  // namespace

Connection::Connection(Descriptor socket, Address peer, LastWords last_words, Pump& pump)
    : socket_(std::move(socket)),
      number_(++connections_so_far),
      peer_(peer),
      pump_(pump),
      last_words_(last_words) {}

std::size_t Connection::receive(std::span<char> buffer) {
  while (!closing_) {
    const ssize_t count = ::recv(socket_.get(), buffer.data(), buffer.size(), 0);
    if (count >= 0) return closing_ ? 0 : count;
    if (errno != EINTR) break;
  }
  return 0;
}

Connection::Ready Connection::wait(const Wanted& wanted) {
  std::array<pollfd, 2> watched{{
      {.fd = socket_.get(), .events = static_cast<short>(wanted.input ? POLLIN : 0)},
      {.fd = wanted.bell != nullptr ? wanted.bell->descriptor() : -1, .events = POLLIN},
  }};
  const int longest =
      wanted.longest ? static_cast<int>(std::max(wanted.longest->count(), Millis::rep{0})) : -1;
  int count = -1;
  while (count < 0 && !closing_) count = ::poll(watched.data(), watched.size(), longest);
  if (closing_) return Ready::gone;
  if (count == 0) return Ready::timeout;
  if (watched[1].revents != 0) {
    wanted.bell->silence();
    return Ready::bell;
  }
  return wanted.input ? Ready::input : Ready::gone;
}

void Connection::linger() {
  close();
  std::array<char, 512> unread{};
  const auto give_up = std::chrono::steady_clock::now() + time_to_read_the_rest;
  while (::recv(socket_.get(), unread.data(), unread.size(), 0) > 0 &&
         std::chrono::steady_clock::now() < give_up) {
  }
  const Lock lock(mutex_);
  while (!outbox_.empty()) drained_.wait(mutex_);
}

void Connection::send(std::string_view bytes) {
  const Lock lock(mutex_);
  put(bytes);
}

void Connection::answer_telnet(std::string_view bytes) {
  const Lock lock(mutex_);
  telnet_ = true;
  put_exactly(bytes);
}

void Connection::hold() {
  const Lock lock(mutex_);
  held_ = true;
}

void Connection::release(std::string_view last) {
  const Lock lock(mutex_);
  if (closing_) return;
  acknowledge_with_replies(socket_);
  held_ = !outbox_.empty();  // so that `last` joins what is there
  put(last);
  held_ = false;
  drained_.notify_all();
  if (!pumping_ && !closing_) drain_outbox();
}

void Connection::close(std::string_view last) {
  const Lock lock(mutex_);
  begin_closing(last);
}

void Connection::dismiss(Farewell why) {
  const Lock lock(mutex_);
  // Its own thread finds a line too long, and the request before that line may still be owed its reply.
  while (why == Farewell::too_long && held_ && !closing_) drained_.wait(mutex_);
  begin_closing(last_words_.load()(why));
}

void Connection::cut() {
  const Lock lock(mutex_);
  closing_ = true;
  broken_ = broken_ || !outbox_.empty();
  outbox_ = {};
  drained_.notify_all();
  if (cut_timer_) pump_.timers().cancel(*std::exchange(cut_timer_, std::nullopt));
  pumping_ = false;
  count_unread();
  if (std::exchange(pumped_, false)) pump_.forget(*this);
  ::shutdown(socket_.get(), SHUT_RDWR);
}

bool Connection::all_arrived() {
  const Lock lock(mutex_);
  int unconfirmed = 0;
  return !broken_ && outbox_.empty() && ::ioctl(socket_.get(), SIOCOUTQ, &unconfirmed) == 0 &&
         unconfirmed == 0;
}

void Connection::flush() {
  const Lock lock(mutex_);
  if (std::exchange(pumping_, false)) drain_outbox();
}

void Connection::put(std::string_view bytes) {
  telnet_ ? put_exactly(with_cr_lf(bytes)) : put_exactly(bytes);
}

void Connection::put_exactly(std::string_view bytes) {
  if (closing_ || bytes.empty()) return;
  if (outbox_.size() + bytes.size() > most_unread_bytes ||
      (outbox_.size() > few_unread_bytes && pump_.unread_bytes > most_unread_bytes_in_all)) {
    broken_ = true;
    return begin_closing(last_words_.load()(Farewell::slow));
  }
  if (!held_ && outbox_.empty()) bytes.remove_prefix(write(bytes));
  outbox_ += bytes;
  if (pumping_) return count_unread();
  if (!held_ && !outbox_.empty()) drain_outbox();
}

void Connection::count_unread() {
  const auto unread = static_cast<int>(outbox_.size());
  if (unread != unread_counted_) pump_.unread_bytes += unread - std::exchange(unread_counted_, unread);
}

// Returns how much needs no more sending.
std::size_t Connection::write(std::string_view bytes) {
  const ssize_t count = ::send(socket_.get(), bytes.data(), bytes.size(), MSG_DONTWAIT | MSG_NOSIGNAL);
  if (count >= 0) return count;
  if (errno == EAGAIN || errno == EINTR) return 0;
  // The peer is gone, but the input that it sent ahead is still handled.
  broken_ = true;
  return bytes.size();
}

void Connection::drain_outbox() {
  if (!outbox_.empty()) outbox_.erase(0, write(outbox_));
  count_unread();
  if (!outbox_.empty()) {
    pumping_ = pumped_ = true;
    pump_.flush_when_writable(shared_from_this());
    return;
  }
  outbox_.shrink_to_fit();
  if (closing_) {
    ::shutdown(socket_.get(), SHUT_WR);
    drained_.notify_all();
  }
}

void Connection::begin_closing(std::string_view last) {
  if (closing_.exchange(true)) return;
  outbox_ += telnet_ ? with_cr_lf(last) : std::string(last);
  if (!pumping_) drain_outbox();
  cut_timer_ = pump_.timers().after(outbox_.empty() ? time_to_hang_up : time_to_read_the_rest,
                                    [weak = weak_from_this()] {
                                      if (const auto connection = weak.lock()) connection->cut();
                                    });
}

}  // namespace naval::net
