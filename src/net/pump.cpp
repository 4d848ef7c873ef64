#include "naval/net/pump.hpp"

#include <pthread.h>
#include <sys/epoll.h>

#include <array>

#include "naval/net/connection.hpp"

namespace naval::net {

Pump::Pump() : epoll_(::epoll_create1(EPOLL_CLOEXEC)) {
  epoll_event wanted{.events = EPOLLIN, .data{.fd = stop_.descriptor()}};
  if (!epoll_ || ::epoll_ctl(epoll_.get(), EPOLL_CTL_ADD, stop_.descriptor(), &wanted) != 0) {
    throw_errno("cannot make an epoll set");
  }
  thread_ = std::thread([this] { run(); });
}

Pump::~Pump() {
  stop_.ring();
  thread_.join();
}

void Pump::flush_when_writable(const std::shared_ptr<Connection>& connection) {
  const int socket = connection->descriptor();
  epoll_event wanted{.events = EPOLLOUT | EPOLLONESHOT, .data{.fd = socket}};
  const Lock lock(mutex_);
  const bool added = waiting_.insert_or_assign(socket, connection).second;
  ::epoll_ctl(epoll_.get(), added ? EPOLL_CTL_ADD : EPOLL_CTL_MOD, socket, &wanted);
}

void Pump::forget(const Connection& connection) {
  const Lock lock(mutex_);
  if (waiting_.erase(connection.descriptor()) > 0) {
    ::epoll_ctl(epoll_.get(), EPOLL_CTL_DEL, connection.descriptor(), nullptr);
  }
}

void Pump::run() {
  pthread_setname_np(pthread_self(), "pump");
  const auto connection_on = [this](int socket) -> std::shared_ptr<Connection> {
    const Lock lock(mutex_);
    const auto found = waiting_.find(socket);
    return found == waiting_.end() ? nullptr : found->second.lock();
  };
  std::array<epoll_event, 64> events{};
  for (;;) {
    const int count = ::epoll_wait(epoll_.get(), events.data(), events.size(), -1);
    for (int index = 0; index < count; ++index) {
      const int socket = events.at(index).data.fd;
      if (socket == stop_.descriptor()) return;
      if (const auto connection = connection_on(socket)) connection->flush();
    }
  }
}

}  // namespace naval::net
