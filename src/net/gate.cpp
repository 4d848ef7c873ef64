#include "naval/net/gate.hpp"

#include <fcntl.h>
#include <poll.h>
#include <pthread.h>
#include <sched.h>
#include <sys/socket.h>

#include <cerrno>

#include "naval/base/excess.hpp"
#include "naval/base/log.hpp"
#include "naval/base/metrics.hpp"
#include "naval/net/advice.hpp"
#include "naval/net/proxy_header.hpp"

namespace naval::net {
namespace {

// Only the pages that a thread touches cost memory, so this bounds address space and nothing else.
constexpr std::size_t stack_bytes = std::size_t{256} << 10;
constexpr Millis time_to_hear_of_shutdown{300};
constexpr Seconds time_for_a_proxy_header{5};

Descriptor reserve_descriptor() {
  return Descriptor(::open("/dev/null", O_RDONLY | O_CLOEXEC));
}

// A quick client answers while the writer is still telling of the last move. If that woke this thread at
// once, it would only find the match locked, at the price of two more switches of thread.
void wake_without_preempting() {
  const sched_param no_priority{};
  if (::sched_getscheduler(0) == SCHED_OTHER) ::sched_setscheduler(0, SCHED_BATCH, &no_priority);
}

bool reached(int count, int limit) {
  return limit != 0 && count >= limit;
}

}  // namespace

void count_turned_away(Farewell why) {
  metrics::counts().turned_away.add(why == Farewell::banned ? "banned" : "full");
}

Gate::Gate(std::vector<Door> doors, Limits limits)
    : doors_(std::move(doors)),
      limits_(std::move(limits)),
      reserve_(reserve_descriptor()),
      banned_(limits_.banned),
      acceptor_([this] { accept_until_closed(); }) {}

Gate::~Gate() {
  close();
  wait_until_empty();
}

int Gate::connections() const {
  const Lock lock(mutex_);
  return admitted_;
}

void Gate::set_bans(NetworkSet banned) {
  const Lock lock(mutex_);
  banned_ = std::move(banned);
  for (const auto& connection : all_) {
    if (!awaits_proxy(*connection) && banned_.contains(connection->peer()))
      connection->dismiss(Farewell::banned);
  }
}

void Gate::close() {
  if (!acceptor_.joinable()) return;
  closed_.ring();
  acceptor_.join();
  for (Door& door : doors_) door.listeners.sockets.clear();
  const Lock lock(mutex_);
  for (const auto& connection : all_) connection->dismiss(Farewell::shutdown);
}

void Gate::wait_until_empty() {
  const Instant patience = system_clock().now() + time_to_hear_of_shutdown;
  const Lock lock(mutex_);
  while (!all_.empty() && system_clock().now() < patience)
    emptied_.wait_for(mutex_, patience - system_clock().now());
  for (const auto& connection : all_) connection->cut();
  while (!all_.empty()) emptied_.wait(mutex_);
}

void Gate::accept_until_closed() {
  pthread_setname_np(pthread_self(), "gate");
  std::vector<pollfd> watched{{.fd = closed_.descriptor(), .events = POLLIN}};
  std::vector<const Door*> door_of{nullptr};
  for (const Door& door : doors_) {
    for (const Descriptor& socket : door.listeners.sockets) {
      watched.push_back({.fd = socket.get(), .events = POLLIN});
      door_of.push_back(&door);
    }
  }
  while (watched.front().revents == 0) {
    if (::poll(watched.data(), watched.size(), -1) <= 0) continue;
    for (std::size_t index = 1; index < watched.size(); ++index) {
      if (watched[index].revents != 0) accept_one(*door_of[index], watched[index].fd);
    }
  }
}

void Gate::accept_one(const Door& door, int listener) {
  sockaddr_storage peer{};
  const auto accept = [&] {
    socklen_t size = sizeof peer;
    return Descriptor(::accept4(listener, reinterpret_cast<sockaddr*>(&peer), &size, SOCK_CLOEXEC));
  };
  const auto refuse = [](Connection& connection) {
    count_turned_away(Farewell::full);
    connection.dismiss(Farewell::full);
    connection.cut();
  };

  Descriptor socket = accept();
  if (!socket) {
    if (errno != EMFILE && errno != ENFILE) return;
    // Left in the queue, the client would wait for ever and this thread would spin.
    reserve_ = {};
    if (Descriptor last = accept()) {
      refuse(*std::make_shared<Connection>(std::move(last), Address::of(peer), door.last_words, pump_));
    } else {
      std::this_thread::sleep_for(Millis(10));
    }
    reserve_ = reserve_descriptor();
    return;
  }
  if (door.limited) ++metrics::counts().connections;
  auto visit = std::make_unique<Visit>(
      Visit{*this, door,
            std::make_shared<Connection>(std::move(socket), Address::of(peer), door.last_words, pump_)});
  if (enter(*visit) && start_thread(visit)) return;
  refuse(*visit->connection);
  give_up_place(*visit);
  leave(*visit);
}

// False if there is not even room to turn the client away politely.
bool Gate::enter(Visit& visit) {
  const Address& peer = visit.connection->peer();
  const Lock lock(mutex_);
  if (visit.door.limited) {
    const bool known =
        !peer.is_local_socket() && !awaits_proxy(*visit.connection) && !awaits_forwarder(visit);
    const bool banned = known && banned_.contains(peer);
    if (banned) visit.refusal = Farewell::banned;
    const bool crowded = known && !banned && !has_room_from(peer, visit.door.purpose);
    const bool full = reached(admitted_, limits_.connections);
    if (full) warn_of_excess("connections of the server", "any", "max-connections");
    visit.admitted = !banned && !crowded && !full;
    if (visit.admitted) {
      ++admitted_;
      visit.connection->purpose = visit.door.purpose;
      SharedPace& pace = headcount_.add(peer, visit.door.purpose);
      if (known && limits_.per_address != 0) visit.connection->pace = &pace;
    } else if (std::ssize(all_) - admitted_ >= spare_connections * (visit.door.turn_away ? 2 : 1)) {
      return false;
    }
  }
  all_.insert(visit.connection);
  return true;
}

// A class that opens the page together fetches on many connections for a moment. It may, while the server
// has plenty.
bool Gate::has_room_from(const Address& peer, Purpose purpose) const {
  const bool generous = purpose == Purpose::fetching && !reached(2 * admitted_, limits_.connections);
  const bool has_room =
      headcount_.has_room(peer, purpose, std::int64_t{limits_.per_address} * (generous ? 4 : 1));
  if (!has_room) warn_of_excess("connections", peer.origin().text());
  return has_room;
}

bool Gate::let_play(Connection& connection) {
  const Lock lock(mutex_);
  if (!has_room_from(connection.peer(), Purpose::playing)) return false;
  headcount_.add(connection.peer(), Purpose::playing);
  headcount_.remove(connection.peer(), std::exchange(connection.purpose, Purpose::playing));
  return true;
}

// The thread takes the visit over, unless it could not start.
bool Gate::start_thread(std::unique_ptr<Visit>& visit) {
  pthread_attr_t attributes;
  pthread_attr_init(&attributes);
  pthread_attr_setstacksize(&attributes, stack_bytes);
  pthread_attr_setdetachstate(&attributes, PTHREAD_CREATE_DETACHED);
  const auto run = [](void* given) -> void* {
    const std::unique_ptr<Visit> own(static_cast<Visit*>(given));
    pthread_setname_np(pthread_self(), "connection");
    wake_without_preempting();
    own->gate.serve(*own);
    return nullptr;
  };
  pthread_t thread{};
  Visit* const given = visit.release();
  const bool started = pthread_create(&thread, &attributes, run, given) == 0;
  pthread_attr_destroy(&attributes);
  if (!started) visit.reset(given);
  return started;
}

bool Gate::awaits_proxy(const Connection& connection) const {
  return !connection.proxied() && NetworkSet::of(limits_.trusted_proxies).contains(connection.peer());
}

// Enters the visit again, as the client's. False if it has been dealt with.
bool Gate::hear_proxy(Visit& visit) {
  Connection& connection = *visit.connection;
  const ProxyHeader header = read_proxy_header(connection, time_for_a_proxy_header);
  if (header.state != ProxyHeader::State::complete) {
    // Guessing that it is a client instead would let anyone behind a misconfigured proxy name any address.
    if (!connection.closing()) {
      metrics::counts().turned_away.add("proxy-header");
      advise(
          "a connection from a trusted proxy did not begin with a PROXY header; have it send one (HAProxy: "
          "send-proxy-v2), or if it sets X-Forwarded-For, move its address from trusted-proxy to "
          "forwarded-from",
          {{"peer", connection.peer().text()}});
    }
    return false;
  }
  give_up_place(visit);
  {
    const Lock lock(mutex_);
    connection.stand_for(header.client.value_or(connection.peer()));
  }
  if (enter(visit)) return true;
  count_turned_away(visit.refusal);
  connection.dismiss(visit.refusal);
  return false;
}

bool Gate::awaits_forwarder(const Visit& visit) {
  return !visit.introduced && NetworkSet::of(visit.door.forwarders).contains(visit.connection->peer());
}

std::optional<Farewell> Gate::introduce(Visit& visit, const Address& client) {
  give_up_place(visit);
  visit.introduced = true;
  if (client != visit.connection->peer()) {
    const Lock lock(mutex_);
    visit.connection->stand_for(client);
  }
  return enter(visit) && visit.admitted ? std::nullopt : std::optional(visit.refusal);
}

void Gate::serve_or_turn_away(Visit& visit) {
  if (visit.admitted && awaits_forwarder(visit))
    return visit.door.serve_forwarder(visit.connection,
                                      [&](const Address& client) { return introduce(visit, client); });
  if (visit.admitted || !visit.door.limited) return visit.door.serve(visit.connection);
  if (visit.door.turn_away) return visit.door.turn_away(*visit.connection, visit.refusal);
  count_turned_away(visit.refusal);
  visit.connection->dismiss(visit.refusal);
}

void Gate::serve(Visit& visit) {
  Connection& connection = *visit.connection;
  try {
    if (!awaits_proxy(connection) || hear_proxy(visit)) serve_or_turn_away(visit);
  } catch (const std::exception& failure) {
    log::error("a connection failed", {{"peer", connection.peer().text()}, {"cause", failure.what()}});
  }
  if (give_up_place(visit)) {
    connection.linger();
  } else {
    connection.close();
  }
  connection.cut();
  leave(visit);
}

// True if there is room for it to linger.
bool Gate::give_up_place(Visit& visit) {
  const Lock lock(mutex_);
  if (std::exchange(visit.admitted, false)) {
    --admitted_;
    visit.connection->pace = nullptr;
    headcount_.remove(visit.connection->peer(), visit.connection->purpose);
  }
  return std::ssize(all_) - admitted_ <= spare_connections;
}

void Gate::leave(Visit& visit) {
  const Lock lock(mutex_);
  all_.erase(visit.connection);
  if (all_.empty()) emptied_.notify_all();
}

}  // namespace naval::net
