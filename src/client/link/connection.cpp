#include "connection.hpp"

#include <poll.h>

#include <algorithm>
#include <array>

#include "naval/base/random.hpp"
#include "naval/base/unicode.hpp"
#include "signals.hpp"

namespace naval::client {
namespace {

constexpr int tick_ms = 200;
constexpr Seconds longest_silence{20};
constexpr Seconds longest_break{600};
constexpr Millis shortest_retry_pause{100};
constexpr Millis longest_retry_pause{2000};

}  // namespace

Connection::Connection(Endpoint& endpoint, Session& session, Language language)
    : endpoint_(endpoint), session_(session), language_(language) {
  try {
    open();
  } catch (const std::exception& error) {
    if (!endpoint.remote()) throw;
    throw std::runtime_error(
        tr(language, "Cannot connect to {server}: {cause}", endpoint.name(), error.what()));
  }
}

bool Connection::alive() const {
  return !session_.ended() && stop_signal() == 0;
}

bool Connection::wait(int input) {
  if (!link_ && alive() && system_clock().now() >= next_attempt_) reopen();
  if (link_) link_->send(session_.take_output());

  const short wanted = link_ && link_->has_unsent() ? POLLIN | POLLOUT : POLLIN;
  std::array<pollfd, 3> watched{
      {{link_ ? link_->descriptor() : -1, wanted, 0}, {input, POLLIN, 0}, {stop_descriptor(), POLLIN, 0}}};
  ::poll(watched.data(), watched.size(), tick_ms);

  const Instant now = system_clock().now();
  if (!session_.expects_answer()) last_heard_ = now;
  if ((watched[0].revents & ~POLLOUT) != 0) {
    const auto bytes = link_->receive();
    last_heard_ = now;
    bytes ? session_.receive(*bytes) : drop();
  } else if (link_ && now - last_heard_ > longest_silence) {
    drop();
  }
  if (session_.ready()) {
    down_since_.reset();
    retry_pause_ = {};
  }
  return watched[1].revents != 0;
}

void Connection::open() {
  link_ = endpoint_.open();
  last_heard_ = system_clock().now();
  session_.connected();
}

void Connection::reopen() {
  try {
    open();
  } catch (const std::exception& error) {
    if (system_clock().now() - *down_since_ > longest_break) {
      session_.end(tr(language_, "Gave up reconnecting to {server}: {cause}", endpoint_.name(),
                      printable(error.what())));
    }
    drop();
  }
}

void Connection::drop() {
  link_.reset();
  session_.disconnected();
  const Instant now = system_clock().now();
  if (!down_since_) down_since_ = now;
  // The random part keeps the players of a restarted server from all coming back at once.
  retry_pause_ = std::clamp(2 * retry_pause_, shortest_retry_pause, longest_retry_pause);
  next_attempt_ =
      now + retry_pause_ / 2 + Millis(system_random().below(static_cast<int>(retry_pause_.count())));
}

}  // namespace naval::client
