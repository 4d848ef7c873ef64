#include "web_door.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <cstring>

#include "naval/net/websocket.hpp"
#include "naval/protocol/text.hpp"
#include "naval/web/files.hpp"
#include "web_files.hpp"

namespace naval::server {
namespace {

constexpr std::string_view websocket_path = "/ws";
constexpr Seconds time_for_a_head{10};
// A browser opens six connections for one page, and each counts against its address's limit while it is kept.
constexpr Seconds time_between_requests{2};

net::HttpResponse with_safety_headers(net::HttpResponse response, bool keep_alive) {
  static const std::string policy = fmt::format(
      "default-src 'none'; script-src 'self' '{}'; style-src 'self'; img-src 'self'; connect-src 'self'; "
      "manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
      "require-trusted-types-for 'script'",
      web::inline_script_hash());
  response.headers.insert(response.headers.end(), {{"Content-Security-Policy", policy},
                                                   {"X-Content-Type-Options", "nosniff"},
                                                   {"Referrer-Policy", "no-referrer"}});
  if (!keep_alive) response.headers.emplace_back("Connection", "close");
  return response;
}

std::string http_last_words(net::Farewell why) {
  if (why == net::Farewell::banned)
    return with_safety_headers(net::HttpResponse::saying(403, "Your address is banned from this server."),
                               false)
        .bytes();
  if (why != net::Farewell::full) return "";
  const auto full = net::HttpResponse::saying(503, "The server is full.", {{"Retry-After", "5"}});
  return with_safety_headers(full, false).bytes();
}

std::string websocket_last_words(net::Farewell why) {
  return net::websocket_farewell(protocol::text_farewell(why), why);
}

// False if the request was refused, and the connection closed.
bool open_websocket(net::Connection& connection, const net::HttpRequest& request, const WebDoorPlan& plan) {
  const auto answer = net::answer_websocket_handshake(request, plan.allowed_origins);
  if (answer.status != 101) {
    connection.close(with_safety_headers(answer, false).bytes(request.head_only));
    return false;
  }
  connection.send(answer.bytes());
  connection.set_last_words(websocket_last_words);
  return true;
}

void serve_web(const std::shared_ptr<net::Connection>& connection, const WebDoorPlan& plan) {
  net::HttpReader reader(*connection);
  net::Throttle throttle(plan.requests_per_second);
  for (Millis patience = time_for_a_head;; patience = time_between_requests) {
    const auto [request, refusal] = reader.next(patience, time_for_a_head);
    if (refusal) connection->close(with_safety_headers(*refusal, false).bytes());
    if (!request) return;
    throttle.admit();

    if (request->path == websocket_path) {
      if (!open_websocket(*connection, *request, plan)) return;
      const auto stream = std::make_shared<net::WebSocketLineStream>(connection, reader.take_unread(),
                                                                     plan.requests_per_second);
      plan.serve_lines(stream);
      return stream->finish();
    }
    const auto route = plan.routes.find(request->path);
    auto response =
        route != plan.routes.end() ? route->second(*request, *connection) : client_response(*request);
    connection->send(with_safety_headers(std::move(response), request->keep_alive).bytes(request->head_only));
    if (!request->keep_alive || connection->closing()) return;
  }
}

// A page cannot see why a handshake failed, so it is let in to be told.
void turn_away_from_web(net::Connection& connection, net::Farewell why, const WebDoorPlan& plan) {
  const auto request = net::HttpReader(connection).next(time_between_requests, time_between_requests).request;
  if (request && request->path == websocket_path) open_websocket(connection, *request, plan);
  connection.dismiss(why);
}

// IPv4 only, since those are the ones that people can read out and type.
std::vector<std::string> network_hosts() {
  ifaddrs* first = nullptr;
  if (::getifaddrs(&first) != 0) return {};
  const std::unique_ptr<ifaddrs, void (*)(ifaddrs*)> owner(first, ::freeifaddrs);
  std::vector<std::string> hosts;
  for (const ifaddrs* each = first; each != nullptr; each = each->ifa_next) {
    if (each->ifa_addr == nullptr || each->ifa_addr->sa_family != AF_INET) continue;
    if ((each->ifa_flags & IFF_RUNNING) == 0 || (each->ifa_flags & IFF_LOOPBACK) != 0) continue;
    sockaddr_storage address{};
    std::memcpy(&address, each->ifa_addr, sizeof(sockaddr_in));
    hosts.push_back(net::Address::of(address).text());
  }
  return hosts;
}

}  // namespace

net::Door web_door(WebDoorPlan plan) {
  const auto shared = std::make_shared<const WebDoorPlan>(std::move(plan));
  return {
      .last_words = http_last_words,
      .serve = [shared](const auto& connection) { serve_web(connection, *shared); },
      .turn_away = [shared](auto& connection, auto why) { turn_away_from_web(connection, why, *shared); }};
}

std::vector<std::string> browser_addresses(const std::vector<std::string>& hosts, int port) {
  std::vector<std::string> addresses;
  const auto add = [&](const std::string& host) {
    const bool v6 = host.find(':') != std::string::npos;
    const std::string address = fmt::format("http://{}:{}/", v6 ? '[' + host + ']' : host, port);
    if (std::ranges::count(addresses, address) == 0) addresses.push_back(address);
  };
  for (const std::string& host : hosts) {
    const bool everywhere = host == "0.0.0.0" || host == "::";
    add(everywhere ? "localhost" : host);
    if (everywhere) std::ranges::for_each(network_hosts(), add);
  }
  return addresses;
}

}  // namespace naval::server
