// What other sites may show: the JSON API and the pages for frames, which docs/api.md describes. Both are the
// text protocol's replies to somebody who has not signed in.
#pragma once

#include "naval/base/language.hpp"
#include "naval/hall/costly_work.hpp"
#include "naval/hall/hall.hpp"
#include "naval/net/http.hpp"

namespace naval::protocol {

class Showcase {
 public:
  Showcase(hall::Hall& hall, std::string base_path) : hall_(hall), base_path_(std::move(base_path)) {}

  static bool has(const net::HttpRequest& request);
  // On the connection's thread.
  net::HttpResponse respond(const net::HttpRequest& request, const net::Connection& connection);
  // Turns away those who wait.
  void stop() { work_.stop(); }

 private:
  void rest_after(Instant start);

  hall::Hall& hall_;
  const std::string base_path_;
  // One thread, so that a sign-in always finds the store's other reader.
  hall::CostlyWork work_{hall_.services.settings, {.name = "api", .threads = 1, .for_one = 1}};
  Instant rested_at_;  // that thread's own
};

bool is_for_api(const net::HttpRequest& request);
// A refusal of the door's own, in the API's form.
net::HttpResponse as_api_refusal(net::HttpResponse plain);

// By Accept-Language.
Language preferred_language(const net::HttpRequest& request);

}  // namespace naval::protocol
