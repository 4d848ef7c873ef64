// The door for browsers: the client's files, the showcase, and the text protocol over WebSocket at /ws.
#pragma once

#include <functional>
#include <map>
#include <memory>
#include <string>
#include <vector>

#include "naval/net/gate.hpp"
#include "naval/net/http.hpp"
#include "naval/net/line_stream.hpp"

namespace naval::server {

struct WebDoorPlan {
  using Route = std::function<net::HttpResponse(const net::HttpRequest&, const net::Connection&)>;

  // For monitors, by exact path. They are answered even when the server is full, on the connection's thread.
  std::map<std::string, Route, std::less<>> probes;
  Route showcase;
  // Asked before a WebSocket is opened. False if the client is to be told that the server is full.
  std::function<bool(net::Connection&)> let_play;
  // Speaks the text protocol on a WebSocket until it ends.
  std::function<void(const std::shared_ptr<net::LineStream>&)> serve_lines;
  Adjustable<std::vector<std::string>> allowed_origins;
  Adjustable<std::vector<std::string>> forwarders;
  std::string base_path;
  Adjustable<int> requests_per_second;
};

net::Door web_door(WebDoorPlan plan);

// What to type into a browser to reach a door that listens on these hosts: for this machine, and for each
// network that the door is open to.
std::vector<std::string> browser_addresses(const std::vector<std::string>& hosts, int port);

}  // namespace naval::server
