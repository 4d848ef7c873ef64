#include "proxies.hpp"

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/net/advice.hpp"

namespace naval::server {
namespace {

// Some proxies add the port, as in 192.0.2.1:4711 and [2001:db8::1]:4711.
std::optional<net::Address> address_of_hop(std::string_view hop) {
  if (hop.starts_with('[')) hop = hop.substr(1, hop.find(']') - 1);
  if (std::ranges::count(hop, ':') == 1) hop = hop.substr(0, hop.find(':'));
  const auto address = net::Address::parse(hop);
  // The unspecified address would pass for a client of a Unix socket, whom no limit counts.
  return address && !address->is_local_socket() ? address : std::nullopt;
}

}  // namespace

bool has_proxy_headers(const net::HttpRequest& request) {
  return std::ranges::any_of(std::array{"forwarded", "x-forwarded-for", "x-real-ip", "via"},
                             [&](std::string_view name) { return !request.header(name).empty(); });
}

std::optional<net::Address> forwarded_client(const net::HttpRequest& request,
                                             const net::NetworkSet& forwarders) {
  std::optional<net::Address> client;
  for (auto hops = split(request.header("x-forwarded-for"), ", \t"); !hops.empty(); hops.pop_back()) {
    const auto hop = address_of_hop(hops.back());
    if (hop) client = hop;
    if (!hop || !forwarders.contains(*hop)) break;
  }
  return client;
}

void advise_on_forwarding(const net::HttpRequest& request, const net::Connection& connection,
                          bool from_forwarder) {
  if (connection.proxied()) return;
  if (from_forwarder && !forwarded_client(request, {})) {
    net::advise(
        "a request from an address in forwarded-from named no client; if a proxy sent it, all its players "
        "share one address's limits until it sets X-Forwarded-For (nginx: proxy_set_header X-Forwarded-For "
        "$remote_addr)",
        {{"peer", connection.peer().text()}});
  } else if (!from_forwarder && has_proxy_headers(request)) {
    net::advise(
        "a request came by way of a proxy whose players all share one address's limits; if it is yours, add "
        "its address to forwarded-from",
        {{"peer", connection.peer().text()}});
  }
}

void advise_on_refused_handshake(const net::HttpRequest& request, int status) {
  if (status == 403) {
    net::advise(
        "a page was refused its WebSocket, since its Origin is not the Host; have the proxy pass Host on "
        "with its port (nginx: proxy_set_header Host $http_host), or add the origin to allow-origin",
        {{"origin", excerpt(request.header("origin"))}, {"host", excerpt(request.header("host"))}});
  } else if (request.headers.contains("sec-websocket-key") &&
             (request.http_1_0 || !request.asks_for_websocket())) {
    net::advise(
        "a WebSocket handshake came without its Upgrade; have the proxy pass it on over HTTP/1.1 (nginx: "
        "proxy_http_version 1.1; proxy_set_header Upgrade $http_upgrade; proxy_set_header Connection "
        "upgrade)");
  }
}

void advise_on_unknown_path(const net::HttpRequest& request, const net::Connection& connection) {
  if (request.path.ends_with('/') && (connection.proxied() || has_proxy_headers(request))) {
    net::advise("a proxy asked for an unknown path; if that is where it shows Naval, set base-path to it",
                {{"path", excerpt(request.path)}});
  }
}

}  // namespace naval::server
