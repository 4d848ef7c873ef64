#include "web_door.hpp"

#include <fmt/format.h>
#include <ifaddrs.h>
#include <net/if.h>
#include <netinet/in.h>

#include <algorithm>
#include <cstring>

#include "naval/net/websocket.hpp"
#include "naval/protocol/showcase.hpp"
#include "naval/protocol/text.hpp"
#include "naval/web/files.hpp"
#include "proxies.hpp"
#include "web_files.hpp"

namespace naval::server {
namespace {

constexpr std::string_view websocket_path = "/ws";
constexpr Seconds time_for_a_head{10};
// A browser opens six connections for one page, and each counts against its address's limit while it is kept.
constexpr Seconds time_between_requests{2};
constexpr Seconds time_for_a_piece{30};

net::HttpResponse with_safety_headers(net::HttpResponse response, bool keep_alive) {
  static const std::string policy = fmt::format(
      "default-src 'none'; script-src 'self' '{}'; style-src 'self'; img-src 'self'; connect-src 'self'; "
      "manifest-src 'self'; base-uri 'self'; form-action 'none'; frame-ancestors 'none'; "
      "require-trusted-types-for 'script'",
      web::inline_script_hash());
  const auto is_policy = [](const auto& header) { return header.first == "Content-Security-Policy"; };
  // Only the pages for frames bring their own.
  if (std::ranges::none_of(response.headers, is_policy))
    response.headers.emplace_back("Content-Security-Policy", policy);
  response.headers.insert(response.headers.end(),
                          {{"X-Content-Type-Options", "nosniff"}, {"Referrer-Policy", "no-referrer"}});
  if (!keep_alive) response.headers.emplace_back("Connection", "close");
  return response;
}

net::HttpResponse open_to_any_origin(net::HttpResponse response) {
  response.headers.insert(response.headers.end(), {{"Access-Control-Allow-Origin", "*"},
                                                   {"Access-Control-Expose-Headers", "ETag, Retry-After"}});
  return response;
}

net::HttpResponse preflight_response() {
  return {204,
          {{"Access-Control-Allow-Methods", "GET, HEAD"},
           {"Access-Control-Allow-Headers", "If-None-Match, *"},
           {"Access-Control-Max-Age", "86400"}}};
}

net::HttpResponse response_for(net::Farewell why) {
  return why == net::Farewell::banned
             ? net::HttpResponse::saying(403, "Your address is banned from this server.")
             : net::HttpResponse::saying(503, "The server is full.", {{"Retry-After", "5"}});
}

// These are said without the request having been read. It may be a HEAD, so they have no body.
std::string http_last_words(net::Farewell why) {
  if (why != net::Farewell::banned && why != net::Farewell::full) return "";
  net::HttpResponse response = response_for(why);
  response.body.clear();
  return with_safety_headers(std::move(response), false).bytes();
}

std::string websocket_last_words(net::Farewell why) {
  return net::websocket_farewell(protocol::text_farewell(why), why);
}

// One connection, from its first request to its end.
class WebVisit {
 public:
  WebVisit(net::Connection& connection, const WebDoorPlan& plan) : connection_(connection), plan_(plan) {}

  void serve() {
    net::Throttle throttle(plan_.requests_per_second);
    for (Millis patience = time_for_a_head; read(patience, time_for_a_head);
         patience = time_between_requests) {
      throttle.admit(connection_.pace);
      answer(false);
      if (connection_.closing() || !request_.keep_alive) return;
    }
  }

  // A proxy would use the connection for its next client too, so it serves one request.
  void serve_forwarder(const net::Door::Introduce& introduce) {
    if (!read(time_for_a_head, time_for_a_head)) return;
    request_.keep_alive = false;
    const auto client = forwarded_client(request_, net::NetworkSet::of(plan_.forwarders));
    if (const auto why = introduce(client.value_or(connection_.peer()))) return refuse(*why);
    net::Throttle(plan_.requests_per_second).admit(connection_.pace);
    answer(true);
  }

  void turn_away(net::Farewell why) {
    if (read(time_between_requests, time_between_requests)) return refuse(why);
    net::count_turned_away(why);
    connection_.dismiss(why);
  }

 private:
  // False if there is no request to answer. A proxy may or may not have taken the base path off it.
  bool read(Millis to_begin, Millis to_finish) {
    auto outcome = reader_.next(to_begin, to_finish);
    request_ = std::move(outcome.request).value_or(net::HttpRequest{.head_only = outcome.head_only});
    request_.had_base_path =
        !plan_.base_path.empty() && (request_.path + '/').starts_with(plan_.base_path + '/');
    if (request_.had_base_path) request_.path.erase(0, plan_.base_path.size());
    if (request_.preflight && !protocol::is_for_api(request_))
      outcome.refusal = net::HttpResponse::only_reading();
    if (!outcome.refusal) return outcome.request.has_value();
    respond_for_the_last_time(std::move(*outcome.refusal));
    connection_.close();
    return false;
  }

  void respond_for_the_last_time(net::HttpResponse refusal) {
    request_.keep_alive = false;
    respond(protocol::is_for_api(request_) ? protocol::as_api_refusal(std::move(refusal))
                                           : std::move(refusal));
  }

  void respond(net::HttpResponse response) {
    if (protocol::is_for_api(request_)) response = open_to_any_origin(std::move(response));
    send(with_safety_headers(std::move(response), request_.keep_alive).bytes(request_.head_only));
  }

  // A large tournament's JSON is more than a connection may have waiting.
  void send(std::string_view bytes) {
    constexpr std::size_t piece = net::Connection::most_unread_bytes / 2;
    for (; bytes.size() > piece; bytes.remove_prefix(piece)) {
      connection_.send(bytes.substr(0, piece));
      for (const Instant deadline = system_clock().now() + time_for_a_piece; !connection_.all_arrived();) {
        const auto ready = connection_.wait({.input = false, .longest = Millis(20)});
        if (ready == net::Connection::Ready::gone || system_clock().now() > deadline)
          return connection_.cut();
      }
    }
    connection_.send(bytes);
  }

  bool answer_probe() {
    const auto probe = plan_.probes.find(request_.path);
    if (probe != plan_.probes.end()) respond(probe->second(request_, connection_));
    return probe != plan_.probes.end();
  }

  void answer(bool from_forwarder) {
    if (answer_probe()) return;
    advise_on_forwarding(request_, connection_, from_forwarder);
    if (request_.path == websocket_path) return serve_websocket();
    if (request_.preflight) return respond(preflight_response());
    if (protocol::Showcase::has(request_) && !is_client_file(request_))
      return respond(plan_.showcase(request_, connection_));
    if (request_.had_base_path && request_.path.empty())
      return respond(net::HttpResponse::saying(302, "The address of the page ends in a slash.",
                                               {{"Location", plan_.base_path + '/'}}));
    net::HttpResponse response = client_response(request_, plan_.base_path);
    if (response.status == 404 && !a_page_has_connected) advise_on_unknown_path(request_, connection_);
    respond(std::move(response));
  }

  void refuse(net::Farewell why) {
    request_.keep_alive = false;
    if (why == net::Farewell::full && answer_probe()) return;
    net::count_turned_away(why);
    if (request_.path != websocket_path) return respond_for_the_last_time(response_for(why));
    // A page cannot see why a handshake failed, so it is let in to be told.
    if (open_websocket()) connection_.dismiss(why);
  }

  // False if the handshake was refused.
  bool open_websocket() {
    request_.keep_alive = false;
    const auto answer = net::answer_websocket_handshake(request_, plan_.allowed_origins);
    if (answer.status != 101) {
      advise_on_refused_handshake(request_, answer.status);
      respond(answer);
      return false;
    }
    connection_.send(answer.bytes());
    connection_.set_last_words(websocket_last_words);
    a_page_has_connected = true;
    return true;
  }

  void serve_websocket() {
    if (!plan_.let_play(connection_)) return refuse(net::Farewell::full);
    if (!open_websocket()) return;
    request_ = {};
    const auto stream = std::make_shared<net::WebSocketLineStream>(
        connection_.shared_from_this(), reader_.take_unread(), plan_.requests_per_second);
    plan_.serve_lines(stream);
    stream->finish();
  }

  // After that, an unknown path is the visitor's mistake and not the proxy's.
  static inline std::atomic<bool> a_page_has_connected = false;

  net::Connection& connection_;
  const WebDoorPlan& plan_;
  net::HttpReader reader_{connection_};
  net::HttpRequest request_;
};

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
  return {.last_words = http_last_words,
          .serve = [shared](const auto& connection) { WebVisit(*connection, *shared).serve(); },
          .turn_away = [shared](auto& connection, auto why) { WebVisit(connection, *shared).turn_away(why); },
          .forwarders = shared->forwarders,
          .serve_forwarder =
              [shared](const auto& connection, const auto& introduce) {
                WebVisit(*connection, *shared).serve_forwarder(introduce);
              },
          .purpose = net::Purpose::fetching};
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
