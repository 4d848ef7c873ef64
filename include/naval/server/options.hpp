#pragma once

#include <optional>
#include <string>
#include <vector>

#include "naval/base/adjustable.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/base/log.hpp"
#include "naval/hall/settings.hpp"
#include "naval/push/services.hpp"

namespace naval::server {

struct Options {
  DataFolder data;
  std::vector<std::string> bind{"localhost"};
  // None closes the door, and 0 takes any free port.
  std::optional<int> text_port = 20002;
  std::optional<int> classic_port = 20001;
  std::optional<int> http_port = 20080;
  // Sites other than the server's own whose pages may open a WebSocket.
  Adjustable<std::vector<std::string>> allowed_origins;
  // These three hold addresses, and ranges such as 192.0.2.0/24.
  Adjustable<std::vector<std::string>> trusted_proxies;
  Adjustable<std::vector<std::string>> forwarders;
  Adjustable<std::vector<std::string>> metrics_readers;
  // Where a proxy shows the web door, such as /naval. Empty for the root.
  std::string base_path;
  // Where players open the page. Web Push is off without it.
  std::string public_url;
  std::vector<std::string> push_services = push::browsers_services();
  // The log belongs to the process, so this is for its main function to apply.
  Adjustable<log::Level> log_level = log::Level::info;

  // 0 lifts a limit.
  Adjustable<int> max_connections = 10000;
  Adjustable<int> max_per_address = hall::usual_per_address;
  Adjustable<int> max_rate = 200;

  hall::Settings hall;

  // For a server inside a client: it is reached only through the data folder's socket, and since it runs
  // only while its player is there, their solo is never taken for abandoned.
  static Options embedded(DataFolder data) {
    return {.data = std::move(data),
            .text_port = std::nullopt,
            .classic_port = std::nullopt,
            .http_port = std::nullopt,
            .max_per_address = 0,
            .hall = {.abort_abandoned_solos = false, .offline = true}};
  }
};

}  // namespace naval::server
