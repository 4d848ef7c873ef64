// The door for browsers: the client's files, and the text protocol over WebSocket at /ws.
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

  // By exact path, tried before the client's files. Each runs on its connection's thread.
  std::map<std::string, Route, std::less<>> routes;
  // Speaks the text protocol on a WebSocket until it ends.
  std::function<void(const std::shared_ptr<net::LineStream>&)> serve_lines;
  std::vector<std::string> allowed_origins;
  int requests_per_second = 0;
};

net::Door web_door(WebDoorPlan plan);

// What to type into a browser to reach a door that listens on these hosts: for this machine, and for each
// network that the door is open to.
std::vector<std::string> browser_addresses(const std::vector<std::string>& hosts, int port);

}  // namespace naval::server
