#include "naval/server/server.hpp"

#include <unistd.h>

#include <latch>

#include "monitoring.hpp"
#include "naval/net/gate.hpp"
#include "naval/protocol/classic.hpp"
#include "naval/protocol/control.hpp"
#include "naval/protocol/showcase.hpp"
#include "naval/protocol/text.hpp"
#include "naval/push/pusher.hpp"
#include "web_door.hpp"

namespace naval::server {

struct Server::Parts {
  Parts(const Options& options, const Clock& clock);
  ~Parts();
  Parts(const Parts&) = delete;

  std::optional<int> open_door(std::optional<int> port, net::Door door);
  void open_hall(const Clock& clock);
  net::Door text_door();
  net::Door classic_door();
  net::Door control_door();
  WebDoorPlan web_plan();
  net::Gate& open_gate();
  void reload_bans();

  const Options options;
  Ports ports;
  std::vector<net::Door> doors;
  std::optional<FolderLock> folder;
  std::optional<store::Store> store;
  std::unique_ptr<push::Pusher> pusher;
  std::optional<hall::Hall> hall;
  std::optional<hall::Administration> administration;
  std::optional<protocol::Showcase> showcase;
  std::optional<net::Gate> gate;
  std::latch gate_made{1};
  Mutex reloading_bans;
};

Server::Parts::Parts(const Options& options, const Clock& clock) : options(options) {
  // A second server on the same folder should hear of that, rather than of the ports. But a folder is
  // made only once the ports are had, so that a fault leaves nothing behind.
  std::error_code unknown;
  if (std::filesystem::exists(options.data.path, unknown)) folder.emplace(options.data);
  ports.text = open_door(options.text_port, text_door());
  ports.classic = open_door(options.classic_port, classic_door());
  ports.http = open_door(options.http_port, web_door(web_plan()));
  if (!folder) folder.emplace(options.data);

  store.emplace(options.data);
  doors.emplace_back(text_door()).listeners = net::listen_local(options.data.text_socket());
  doors.emplace_back(control_door()).listeners = net::listen_local(options.data.control_socket());
  open_hall(clock);
  administration.emplace(*hall);
  showcase.emplace(*hall, options.base_path);
  gate.emplace(std::move(doors),
               net::Gate::Limits{options.max_connections, options.max_per_address, options.trusted_proxies,
                                 net::NetworkSet::of(administration->banned_networks())});
  gate_made.count_down();
  if (pusher) {
    pusher->start([this](PlayerId id, MatchId match) {
      const hall::PlayerPtr player = hall->services.roster.find(id);
      return player && player->is_at(match);
    });
  }
}

Server::Parts::~Parts() {
  ::unlink(options.data.text_socket().c_str());
  ::unlink(options.data.control_socket().c_str());
  hall->wind_down();
  showcase->stop();
  gate->close();
  gate->wait_until_empty();
  if (pusher) pusher->stop();
  // The hall goes before the gate, since its last writes may still reach for connections.
  hall.reset();
}

std::optional<int> Server::Parts::open_door(std::optional<int> port, net::Door door) {
  if (!port) return std::nullopt;
  door.listeners = net::listen_tcp(options.bind, *port);
  return doors.emplace_back(std::move(door)).listeners.port;
}

void Server::Parts::open_hall(const Clock& clock) {
  hall::Settings settings = options.hall;
  settings.max_connections = options.max_connections;
  settings.max_per_address = options.max_per_address;
  if (!options.public_url.empty()) {
    pusher = std::make_unique<push::Pusher>(options.public_url, options.push_services, *store, clock);
    settings.nudge = [this](hall::Nudge nudge) { pusher->nudge(std::move(nudge)); };
  }
  hall.emplace(settings, *store, clock, system_random());
}

net::Door Server::Parts::text_door() {
  return {.last_words = protocol::text_farewell, .serve = [this](const auto& connection) {
            protocol::serve_text(std::make_shared<net::PlainLineStream>(connection, options.max_rate), *hall,
                                 true, pusher.get());
          }};
}

net::Door Server::Parts::classic_door() {
  return {.last_words = protocol::classic_farewell, .serve = [this](const auto& connection) {
            protocol::serve_classic(std::make_shared<net::PlainLineStream>(connection, options.max_rate),
                                    *hall);
          }};
}

net::Door Server::Parts::control_door() {
  const protocol::GateControls controls{.connections = [this] { return open_gate().connections(); },
                                        .reload_bans = [this] { reload_bans(); }};
  return {.last_words = protocol::control_farewell,
          .serve =
              [this, controls](const auto& connection) {
                net::PlainLineStream stream(connection, 0);
                protocol::serve_control(stream, *administration, controls);
              },
          .limited = false};
}

// The gate's first connections can come before its constructor has returned.
net::Gate& Server::Parts::open_gate() {
  gate_made.wait();
  return *gate;
}

void Server::Parts::reload_bans() {
  const Lock lock(reloading_bans);  // or an older list could be set last
  open_gate().set_bans(net::NetworkSet::of(administration->banned_networks()));
}

WebDoorPlan Server::Parts::web_plan() {
  const auto health = [this](const auto&, const auto&) { return health_response(*store); };
  const auto metrics = [this](const auto& request, const auto& connection) {
    if (may_read_metrics(request, connection, net::NetworkSet::of(options.metrics_readers)))
      return metrics_response(*store, *administration, open_gate());
    return net::HttpResponse::saying(
        403, "Metrics are for loopback and --metrics-from, and never by way of a proxy.");
  };
  return {
      .probes = {{"/healthz", health}, {"/metrics", metrics}},
      .showcase = [this](const auto& request, const auto& from) { return showcase->respond(request, from); },
      .let_play = [this](auto& connection) { return open_gate().let_play(connection); },
      .serve_lines = [this](const auto& stream) { protocol::serve_text(stream, *hall, false, pusher.get()); },
      .allowed_origins = options.allowed_origins,
      .forwarders = options.forwarders,
      .base_path = options.base_path,
      .requests_per_second = options.max_rate};
}

Server::Server(const Options& options, const Clock& clock)
    : parts_(std::make_unique<Parts>(options, clock)) {}

Server::~Server() = default;

const Server::Ports& Server::ports() const {
  return parts_->ports;
}

}  // namespace naval::server
