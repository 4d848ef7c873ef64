#pragma once

#include <atomic>
#include <memory>
#include <thread>
#include <unordered_map>

#include "naval/base/mutex.hpp"
#include "naval/base/scheduler.hpp"
#include "naval/net/bell.hpp"

namespace naval::net {

class Connection;

// Does for all connections what a sender must not wait for: it writes what a socket would not take at
// once, and cuts off a peer that does not hang up when told to.
class Pump {
 public:
  Pump();
  ~Pump();

  // Calls `flush` on the connection once, when its socket has room.
  void flush_when_writable(const std::shared_ptr<Connection>& connection);
  void forget(const Connection& connection);
  Scheduler& timers() { return timers_; }

  std::atomic<std::size_t> unread_bytes = 0;  // in all the outboxes that wait for it

 private:
  void run();

  Descriptor epoll_;
  Bell stop_;
  Scheduler timers_{system_clock()};
  Mutex mutex_;
  std::unordered_map<int, std::weak_ptr<Connection>> waiting_ GUARDED_BY(mutex_);
  std::thread thread_;
};

}  // namespace naval::net
