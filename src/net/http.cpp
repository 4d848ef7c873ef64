#include "naval/net/http.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/beast/core/buffers_to_string.hpp>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/rfc7230.hpp>
#include <charconv>
#include <ctime>

#include "naval/base/text.hpp"
#include "naval/net/advice.hpp"
#include "naval/net/proxy_header.hpp"

namespace naval::net {
namespace {

namespace beast_http = boost::beast::http;
using HeadParser = beast_http::request_parser<beast_http::empty_body>;

// A request that was meant for a proxy names the whole URL, and RFC 9112 has a server accept that too.
std::string path_of_target(std::string_view target) {
  target = target.substr(0, target.find('?'));
  if (const auto scheme_end = target.find("://"); !target.starts_with('/') && scheme_end != target.npos) {
    const auto path = target.find('/', scheme_end + 3);
    return path == target.npos ? "/" : std::string(target.substr(path));
  }
  return std::string(target);
}

std::string_view query_of_target(std::string_view target) {
  const auto mark = target.find('?');
  return mark == std::string_view::npos ? "" : target.substr(mark + 1);
}

std::string percent_decoded(std::string_view text) {
  std::string decoded;
  for (std::size_t at = 0; at < text.size(); ++at) {
    const std::string_view digits = text.substr(at + 1, 2);
    std::uint8_t byte = 0;
    const bool escaped =
        text[at] == '%' && std::from_chars(digits.begin(), digits.end(), byte, 16).ptr - digits.begin() == 2;
    decoded += escaped ? static_cast<char>(byte) : text[at];
    if (escaped) at += 2;
  }
  return decoded;
}

HttpResponse head_too_long() {
  return HttpResponse::saying(
      431, fmt::format("A request's head may have {} bytes at most.", HttpReader::longest_head));
}

std::optional<HttpResponse> refusal_of_head(const HeadParser& parser) {
  const auto& head = parser.get();
  using beast_http::verb;
  if (head.method() != verb::get && head.method() != verb::head && head.method() != verb::options)
    return HttpResponse::only_reading();
  if (!parser.is_done() || head.count(beast_http::field::transfer_encoding) > 0) {
    return HttpResponse::saying(400, "A request here takes no body.");
  }
  if (head.version() >= 11 && head.count(beast_http::field::host) != 1) {
    return HttpResponse::saying(400, "A request needs exactly one Host header.");
  }
  return std::nullopt;
}

HttpRequest request_of_head(const HeadParser& parser) {
  const auto& head = parser.get();
  HttpRequest request{
      .path = path_of_target(head.target()),
      .query = std::string(query_of_target(head.target())),
      .head_only = head.method() == beast_http::verb::head,
      .preflight = head.method() == beast_http::verb::options,
      .http_1_0 = head.version() < 11,
      .keep_alive = head.version() >= 11 && parser.keep_alive(),
  };
  for (const auto& field : head) {
    std::string& value = request.headers[lower(field.name_string())];
    if (!value.empty()) value += ',';
    value += field.value();
  }
  return request;
}

}  // namespace

std::vector<std::string> HttpRequest::segments() const {
  std::vector<std::string> parts;
  for (const std::string_view part : split(path, "/")) parts.push_back(percent_decoded(part));
  return parts;
}

std::vector<std::pair<std::string, std::string>> HttpRequest::options() const {
  std::vector<std::pair<std::string, std::string>> pairs;
  for (const std::string_view pair : split(query, "&")) {
    const std::string_view key = pair.substr(0, pair.find('='));
    pairs.emplace_back(percent_decoded(key),
                       percent_decoded(pair.substr(std::min(key.size() + 1, pair.size()))));
  }
  return pairs;
}

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

bool HttpRequest::lists(std::string_view name, std::string_view token) const {
  return beast_http::token_list(header(name)).exists(token);
}

bool HttpRequest::accepts_gzip() const {
  // Without a closing comma, Boost 1.74 gives the last coding the weight of the one before.
  const std::string listed = std::string(header("accept-encoding")) + ',';
  beast_http::ext_list codings(listed);
  const auto gzip = codings.find("gzip");
  const auto is_zero = [](const auto& weight) { return trim(weight.second, "0.").empty(); };
  return gzip != codings.end() && std::none_of(gzip->second.begin(), gzip->second.end(), is_zero);
}

bool HttpRequest::has_cached(std::string_view etag) const {
  return std::ranges::any_of(split(header("if-none-match"), ", \t"), [&](std::string_view cached) {
    return cached == "*" || cached.substr(cached.starts_with("W/") ? 2 : 0) == etag;
  });
}

HttpResponse HttpResponse::saying(int status, std::string_view sentence, HttpHeaders headers) {
  headers.emplace_back("Content-Type", "text/plain; charset=utf-8");
  return {status, std::move(headers), fmt::format("{}\n", sentence)};
}

HttpResponse HttpResponse::only_reading() {
  return saying(405, "Only GET and HEAD are served here.", {{"Allow", "GET, HEAD"}});
}

std::string HttpResponse::bytes(bool head_only) const {
  const bool has_body = status != 101 && status != 204 && status != 304;
  beast_http::fields head;
  head.set("Date", fmt::format("{:%a, %d %b %Y %T} GMT", fmt::gmtime(std::time(nullptr))));
  for (const auto& [name, value] : headers) head.insert(name, value);
  if (has_body) head.set("Content-Length", std::to_string(body.size()));
  std::string text = boost::beast::buffers_to_string(beast_http::fields::writer(head, 11, status).get());
  if (has_body && !head_only) text += body;
  return text;
}

HttpReader::Outcome HttpReader::next(Millis to_begin, Millis to_finish) {
  HeadParser parser;
  parser.header_limit(longest_head);
  bool begun = !unread_.empty();
  Instant deadline = system_clock().now() + (begun ? to_finish : to_begin);
  std::size_t parsed = 0;
  // The parser tells the method only once the whole first line is there, and good.
  const auto refuse = [&](HttpResponse refusal) {
    return Outcome{
        .refusal = std::move(refusal),
        .head_only = parser.get().method() == beast_http::verb::head || unread_.starts_with("HEAD ")};
  };
  for (bool before_request = true;;) {
    if (before_request) {
      if (parse_proxy_header(unread_).state == ProxyHeader::State::complete) {
        advise(
            "a PROXY header came from an address that is not trusted; if it is your proxy's, add it to "
            "trusted-proxy",
            {{"peer", connection_.peer().text()}});
        return refuse(HttpResponse::saying(400, "This address may not send a PROXY header."));
      }
      // RFC 9112 has a server pass over empty lines before a request.
      parsed += std::min(unread_.find_first_not_of("\r\n"), unread_.size());
      unread_.erase(0, unread_.find_first_not_of("\r\n"));
      before_request = unread_.empty();
    }
    if (parsed > longest_head) return refuse(head_too_long());
    if (!unread_.empty()) {
      boost::beast::error_code error;
      const std::size_t taken = parser.put(boost::asio::buffer(unread_), error);
      unread_.erase(0, taken);
      parsed += taken;
      if (error == beast_http::error::header_limit || parsed > longest_head) return refuse(head_too_long());
      if (error && error != beast_http::error::need_more) {
        return refuse(
            HttpResponse::saying(400, "That is not an HTTP request. This is the port for browsers."));
      }
      if (parser.is_header_done()) {
        Outcome outcome{.request = request_of_head(parser), .refusal = refusal_of_head(parser)};
        outcome.head_only = outcome.request->head_only;
        return outcome;
      }
    }

    const auto left = std::chrono::ceil<Millis>(deadline - system_clock().now());
    const auto ready = left > Millis(0) ? connection_.wait({.longest = left}) : Connection::Ready::timeout;
    if (ready == Connection::Ready::timeout && !before_request)
      return refuse(HttpResponse::saying(408, "The request took too long."));
    std::array<char, 2048> buffer{};
    const std::size_t count = ready == Connection::Ready::input ? connection_.receive(buffer) : 0;
    if (count == 0) return {};
    unread_.append(buffer.data(), count);
    if (!std::exchange(begun, true)) deadline = system_clock().now() + to_finish;
  }
}

}  // namespace naval::net
