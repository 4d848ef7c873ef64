#include "naval/server/server.hpp"

#include <unistd.h>

#include "naval/net/gate.hpp"
#include "naval/protocol/classic.hpp"
#include "naval/protocol/text.hpp"
#include "web_door.hpp"

namespace naval::server {

struct Server::Parts {
  Parts(const Options& options, const Clock& clock);
  ~Parts();
  Parts(const Parts&) = delete;

  std::optional<int> open_door(std::optional<int> port, net::Door door);
  net::Door text_door();
  net::Door classic_door();
  WebDoorPlan web_plan();

  const Options options;
  Ports ports;
  std::vector<net::Door> doors;
  std::optional<FolderLock> folder;
  std::optional<store::Store> store;
  std::optional<hall::Hall> hall;
  std::optional<net::Gate> gate;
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
  hall.emplace(options.hall, *store, clock, system_random());
  gate.emplace(std::move(doors), net::Gate::Limits{options.max_connections, options.max_per_address});
}

Server::Parts::~Parts() {
  ::unlink(options.data.text_socket().c_str());
  hall->wind_down();
  gate->close();
  gate->wait_until_empty();
  // The hall goes before the gate, since its last writes may still reach for connections.
  hall.reset();
}

std::optional<int> Server::Parts::open_door(std::optional<int> port, net::Door door) {
  if (!port) return std::nullopt;
  door.listeners = net::listen_tcp(options.bind, *port);
  return doors.emplace_back(std::move(door)).listeners.port;
}

net::Door Server::Parts::text_door() {
  return {.last_words = protocol::text_farewell, .serve = [this](const auto& connection) {
            protocol::serve_text(std::make_shared<net::PlainLineStream>(connection, options.max_rate), *hall,
                                 true);
          }};
}

net::Door Server::Parts::classic_door() {
  return {.last_words = protocol::classic_farewell, .serve = [this](const auto& connection) {
            protocol::serve_classic(std::make_shared<net::PlainLineStream>(connection, options.max_rate),
                                    *hall);
          }};
}

WebDoorPlan Server::Parts::web_plan() {
  return {.serve_lines = [this](const auto& stream) { protocol::serve_text(stream, *hall, false); },
          .allowed_origins = options.allowed_origins,
          .requests_per_second = options.max_rate};
}

Server::Server(const Options& options, const Clock& clock)
    : parts_(std::make_unique<Parts>(options, clock)) {}

Server::~Server() = default;

const Server::Ports& Server::ports() const {
  return parts_->ports;
}

}  // namespace naval::server
