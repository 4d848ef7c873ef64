#include "monitoring.hpp"

#include <fmt/core.h>

#include "naval/base/metrics.hpp"
#include "naval/protocol/text.hpp"
#include "proxies.hpp"

namespace naval::server {

net::HttpResponse health_response(const store::Store& store) {
  const net::HttpHeaders fresh{{"Cache-Control", "no-store"}};
  return store.writable() ? net::HttpResponse::saying(200, "ok", fresh)
                          : net::HttpResponse::saying(503, "The database cannot be written.", fresh);
}

bool may_read_metrics(const net::HttpRequest& request, const net::Connection& connection,
                      const net::NetworkSet& others) {
  // A proxy that the server was not told of makes the whole world look like loopback.
  if (connection.proxied() || has_proxy_headers(request) || request.had_base_path) return false;
  return connection.peer().is_loopback() || others.contains(connection.peer());
}

net::HttpResponse metrics_response(const store::Store& store, const hall::Administration& administration,
                                   const net::Gate& gate) {
  const metrics::Counts& counts = metrics::counts();
  metrics::Page page;
  page.family("naval_build_info", "gauge", "The version that is running.");
  page.sample(1, "version=\"" NAVAL_VERSION "\"");
  page.single("naval_uptime_seconds", "gauge", "Time since the server started.",
              administration.uptime().count());
  page.single("naval_connections", "gauge", "Connections that are open.", gate.connections());
  page.single("naval_connections_accepted_total", "counter", "Connections that were accepted.",
              counts.connections);
  page.counters("naval_connections_turned_away_total", "Connections that were not served.", "reason",
                counts.turned_away, {"banned", "full", "proxy-header"});
  page.single("naval_players_online", "gauge", "Players who are signed in.", administration.players_online());
  page.family("naval_matches", "gauge", "Matches that are waiting for players, or being played.");
  std::vector<std::string_view> modes;
  for (const game::Rules& mode : game::modes()) {
    modes.emplace_back(mode.name);
    const auto census = administration.census(mode.name);
    page.sample(census.open, fmt::format(R"(mode="{}",state="open")", mode.name));
    page.sample(census.playing, fmt::format(R"(mode="{}",state="playing")", mode.name));
  }
  page.counters("naval_matches_ended_total", "Matches that were finished or aborted.", "mode",
                counts.matches_ended, modes);
  page.single("naval_moves_total", "counter", "Shots, timeouts and resignations that were stored.",
              counts.moves);
  page.counters("naval_refusals_total", "Requests that were answered with an error.", "code", counts.refusals,
                protocol::error_codes());
  page.single("naval_store_writable", "gauge", "Whether the database can be written.",
              store.writable() ? 1 : 0);
  page.single("naval_commit_failures_total", "counter", "Transactions that failed.",
              static_cast<std::int64_t>(store.failures()));
  page.histogram("naval_commit_seconds", "Time to write and sync one transaction.", counts.commit_time);
  page.histogram("naval_request_seconds", "Time from a request of the text protocol to its reply.",
                 counts.request_time);
  return {200,
          {{"Content-Type", "text/plain; version=0.0.4; charset=utf-8"}, {"Cache-Control", "no-store"}},
          page.text()};
}

}  // namespace naval::server
