#pragma once

#include <functional>
#include <map>
#include <memory>
#include <thread>
#include <unordered_set>

#include "naval/net/connection.hpp"
#include "naval/net/network.hpp"
#include "naval/net/sockets.hpp"

namespace naval::net {

struct Door {
  using Serve = std::function<void(const std::shared_ptr<Connection>&)>;

  Listeners listeners;
  LastWords last_words = nullptr;
  // Runs on the connection's own thread, which closes it afterwards.
  Serve serve;
  // Runs instead for a connection that is past a limit, or banned. Without one, the client is dismissed.
  std::function<void(Connection&, Farewell)> turn_away;
  // False for the operator's door, which must work when the server is full.
  bool limited = true;
};

// Accepts connections at every door, and gives each a thread.
class Gate {
 public:
  // 0 lifts a limit.
  struct Limits {
    int connections = 0;
    int per_address = 0;
    // A connection from one of these must begin with a PROXY header, and counts as the client that it names.
    NetworkSet trusted_proxies;
    NetworkSet banned;
  };

  // Connections beyond the limit that may have a thread: those being turned away, and those hanging up.
  static constexpr int spare_connections = 128;

  Gate(std::vector<Door> doors, Limits limits);
  ~Gate();

  int connections() const;
  // In place of those banned so far. Their clients who are here are dismissed.
  void set_bans(NetworkSet banned);

  // Stops accepting, and dismisses every client as `shutdown`.
  void close();
  // After `close`: gives clients a moment to hang up, cuts off the rest, and waits for their threads.
  void wait_until_empty();

 private:
  struct Visit {
    Gate& gate;
    const Door& door;
    std::shared_ptr<Connection> connection;
    bool admitted = false;
    Farewell refusal = Farewell::full;
  };

  void accept_until_closed();
  void accept_one(const Door& door, int listener);
  bool enter(Visit& visit);
  bool start_thread(std::unique_ptr<Visit>& visit);
  bool awaits_proxy(const Connection& connection) const;
  bool hear_proxy(Visit& visit);
  void serve(Visit& visit);
  void serve_or_turn_away(Visit& visit);
  bool give_up_place(Visit& visit);
  void leave(Visit& visit);

  std::vector<Door> doors_;
  const Limits limits_;
  Pump pump_;
  Bell closed_;
  Descriptor reserve_;  // given up to turn a client away when no descriptor is left

  mutable Mutex mutex_;
  Condition emptied_;
  std::unordered_set<std::shared_ptr<Connection>> all_ GUARDED_BY(mutex_);
  std::map<Address, int> admitted_from_ GUARDED_BY(mutex_);
  NetworkSet banned_ GUARDED_BY(mutex_);
  int admitted_ GUARDED_BY(mutex_) = 0;
  std::thread acceptor_;
};

}  // namespace naval::net
