#pragma once

#include <functional>
#include <memory>
#include <thread>
#include <unordered_set>

#include "naval/base/adjustable.hpp"
#include "naval/net/connection.hpp"
#include "naval/net/network.hpp"
#include "naval/net/sockets.hpp"

namespace naval::net {

struct Door {
  using Serve = std::function<void(const std::shared_ptr<Connection>&)>;
  // Has the connection count as this client's from now on. Returns why not, if they are to be turned away.
  using Introduce = std::function<std::optional<Farewell>(const Address& client)>;

  Listeners listeners;
  LastWords last_words = nullptr;
  // Runs on the connection's own thread, which closes it afterwards.
  Serve serve;
  // Runs instead for a connection that is past a limit, or banned. Without one, the client is dismissed.
  std::function<void(Connection&, Farewell)> turn_away;
  // Proxies that name their client in the door's own protocol. For them `serve_forwarder` runs instead of
  // `serve`, and no ban or limit of an address applies until it introduces the client.
  Adjustable<std::vector<std::string>> forwarders;
  std::function<void(const std::shared_ptr<Connection>&, const Introduce&)> serve_forwarder;
  // False for the operator's door, which must work when the server is full.
  bool limited = true;
  // What its connections count as, until `Gate::let_play`.
  Purpose purpose = Purpose::playing;
};

// For the metrics. A door that turns a client away by itself calls it.
void count_turned_away(Farewell why);

// Accepts connections at every door, and gives each a thread.
class Gate {
 public:
  // 0 lifts a limit.
  struct Limits {
    Adjustable<int> connections;
    Adjustable<int> per_address;
    // A connection from one of these must begin with a PROXY header, and counts as the client that it names.
    Adjustable<std::vector<std::string>> trusted_proxies;
    NetworkSet banned;
  };

  // Connections beyond the limit that may have a thread: those being turned away, and those hanging up.
  // A door with `turn_away` has as many again, so that a crowd at the others cannot keep a monitor out.
  static constexpr int spare_connections = 128;

  Gate(std::vector<Door> doors, Limits limits);
  ~Gate();

  int connections() const;
  // For a connection that has been fetching, on its own thread. False if its address has no room to play.
  bool let_play(Connection& connection);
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
    bool introduced = false;  // by a forwarder
    Farewell refusal = Farewell::full;
  };

  void accept_until_closed();
  void accept_one(const Door& door, int listener);
  bool enter(Visit& visit);
  bool has_room_from(const Address& peer, Purpose purpose) const REQUIRES(mutex_);
  bool start_thread(std::unique_ptr<Visit>& visit);
  bool awaits_proxy(const Connection& connection) const;
  bool hear_proxy(Visit& visit);
  static bool awaits_forwarder(const Visit& visit);
  std::optional<Farewell> introduce(Visit& visit, const Address& client);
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
  Headcount headcount_ GUARDED_BY(mutex_);
  NetworkSet banned_ GUARDED_BY(mutex_);
  int admitted_ GUARDED_BY(mutex_) = 0;
  std::thread acceptor_;
};

}  // namespace naval::net
