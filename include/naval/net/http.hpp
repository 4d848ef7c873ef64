// As much of HTTP/1.1 as serving what is only read and opening a WebSocket takes: no request has a body.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <string>
#include <string_view>
#include <utility>
#include <vector>

#include "naval/net/connection.hpp"

namespace naval::net {

struct HttpRequest {
  std::string path;  // as sent, without its query
  std::string query;
  bool had_base_path = false;  // which the door has since taken off `path`
  bool head_only = false;
  bool preflight = false;  // OPTIONS, by which a browser asks what another site may send
  bool http_1_0 = false;
  bool keep_alive = false;
  std::map<std::string, std::string, std::less<>>
      headers;  // by lower-case name; repeats are joined by commas

  // These two are decoded. A `+` stays as it is.
  std::vector<std::string> segments() const;
  std::vector<std::pair<std::string, std::string>> options() const;

  // Empty if it was not sent.
  std::string_view header(std::string_view name) const;
  // Whether a header that is a list of tokens, such as Connection, has this one in any letter case.
  bool lists(std::string_view name, std::string_view token) const;
  bool asks_for_websocket() const { return lists("upgrade", "websocket") && lists("connection", "upgrade"); }
  bool accepts_gzip() const;
  bool has_cached(std::string_view etag) const;
};

using HttpHeaders = std::vector<std::pair<std::string, std::string>>;

struct HttpResponse {
  int status = 200;
  HttpHeaders headers;
  std::string body;

  // A line of plain text for a person.
  static HttpResponse saying(int status, std::string_view sentence, HttpHeaders headers = {});

  // To a method that is not served.
  static HttpResponse only_reading();

  std::string bytes(bool head_only = false) const;
};

// Takes one request after another from a connection.
class HttpReader {
 public:
  static constexpr std::size_t longest_head = 16 << 10;

  explicit HttpReader(Connection& connection) : connection_(connection) {}

  // Neither a request nor a refusal means that the client has gone, or had nothing to ask. Both mean that
  // its head could be read.
  struct Outcome {
    std::optional<HttpRequest> request;
    std::optional<HttpResponse> refusal;  // after which the connection is to be closed
    bool head_only = false;               // of the refusal
  };
  // The client has `to_begin` to send a first byte, and from then `to_finish` for the whole head.
  Outcome next(Millis to_begin, Millis to_finish);

  // What came after the last request's head.
  std::string take_unread() { return std::exchange(unread_, {}); }

 private:
  Connection& connection_;
  std::string unread_;
};

}  // namespace naval::net
