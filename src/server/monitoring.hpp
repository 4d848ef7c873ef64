// /healthz and /metrics.
#pragma once

#include "naval/hall/administration.hpp"
#include "naval/net/gate.hpp"
#include "naval/net/http.hpp"

namespace naval::server {

net::HttpResponse health_response(const store::Store& store);

// Loopback may, and the networks in `others`; but nobody by way of a proxy.
bool may_read_metrics(const net::HttpRequest& request, const net::Connection& connection,
                      const net::NetworkSet& others);

net::HttpResponse metrics_response(const store::Store& store, const hall::Administration& administration,
                                   const net::Gate& gate);

}  // namespace naval::server
