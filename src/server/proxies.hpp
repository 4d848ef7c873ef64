// What a request shows of the HTTP proxy that passed it on, and what to tell the operator of one set up
// wrongly.
#pragma once

#include "naval/net/http.hpp"
#include "naval/net/network.hpp"

namespace naval::server {

// Whoever sent it, and whether or not they are believed.
bool has_proxy_headers(const net::HttpRequest& request);

// The nearest in X-Forwarded-For who is not one of `forwarders`: those further off are only that client's
// word. None if it names nobody.
std::optional<net::Address> forwarded_client(const net::HttpRequest& request,
                                             const net::NetworkSet& forwarders);

// For any request but a probe, once a forwarder has named its client.
void advise_on_forwarding(const net::HttpRequest& request, const net::Connection& connection,
                          bool from_forwarder);
void advise_on_refused_handshake(const net::HttpRequest& request, int status);
// For a request that found nothing, while no page has yet opened its WebSocket.
void advise_on_unknown_path(const net::HttpRequest& request, const net::Connection& connection);

}  // namespace naval::server
