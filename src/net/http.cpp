#include "naval/net/http.hpp"

#include <fmt/chrono.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <boost/beast/http/empty_body.hpp>
#include <boost/beast/http/parser.hpp>
#include <boost/beast/http/status.hpp>
#include <ctime>

#include "naval/base/text.hpp"

namespace naval::net {
namespace {

namespace beast_http = boost::beast::http;
using HeadParser = beast_http::request_parser<beast_http::empty_body>;

HttpReader::Outcome http_refusal(int status, std::string_view sentence, HttpHeaders headers = {}) {
  return {.refusal = HttpResponse::saying(status, sentence, std::move(headers))};
}

// A request that was meant for a proxy names the whole URL, and RFC 9112 has a server accept that too.
std::string path_of_target(std::string_view target) {
  target = target.substr(0, target.find('?'));
  if (const auto scheme_end = target.find("://"); !target.starts_with('/') && scheme_end != target.npos) {
    const auto path = target.find('/', scheme_end + 3);
    return path == target.npos ? "/" : std::string(target.substr(path));
  }
  return std::string(target);
}

HttpReader::Outcome outcome_of_head(const HeadParser& parser) {
  const auto& head = parser.get();
  if (head.method() != beast_http::verb::get && head.method() != beast_http::verb::head) {
    return http_refusal(405, "Only GET and HEAD are served here.", {{"Allow", "GET, HEAD"}});
  }
  if (!parser.is_done() || head.count(beast_http::field::transfer_encoding) > 0) {
    return http_refusal(400, "A request here takes no body.");
  }
  if (head.version() >= 11 && head.count(beast_http::field::host) != 1) {
    return http_refusal(400, "A request needs exactly one Host header.");
  }
  HttpRequest request{
      .path = path_of_target({head.target().data(), head.target().size()}),
      .head_only = head.method() == beast_http::verb::head,
      .keep_alive = head.version() >= 11 && parser.keep_alive(),
  };
  for (const auto& field : head) {
    std::string& value = request.headers[lower({field.name_string().data(), field.name_string().size()})];
    if (!value.empty()) value += ',';
    value.append(field.value().data(), field.value().size());
  }
  return {.request = std::move(request)};
}

}  // namespace

std::string_view HttpRequest::header(std::string_view name) const {
  const auto found = headers.find(name);
  return found == headers.end() ? std::string_view() : found->second;
}

bool HttpRequest::lists(std::string_view name, std::string_view item) const {
  return std::ranges::any_of(split(header(name), ", \t"), [&](auto listed) { return lower(listed) == item; });
}

bool HttpRequest::accepts_gzip() const {
  for (const std::string_view coding : split(header("accept-encoding"), ",")) {
    const auto parts = split(coding, "; \t");
    if (parts.empty() || lower(parts.front()) != "gzip") continue;
    // A weight of zero refuses it.
    return parts.size() == 1 || parts.back().find_first_of("123456789") != std::string_view::npos;
  }
  return false;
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

std::string HttpResponse::bytes(bool head_only) const {
  const auto reason = beast_http::obsolete_reason(beast_http::int_to_status(status));
  std::string text =
      fmt::format("HTTP/1.1 {} {}\r\nDate: {:%a, %d %b %Y %H:%M:%S} GMT\r\n", status,
                  std::string_view(reason.data(), reason.size()), fmt::gmtime(std::time(nullptr)));
  for (const auto& [name, value] : headers) text += fmt::format("{}: {}\r\n", name, value);
  const bool has_body = status != 101 && status != 304;
  if (has_body) text += fmt::format("Content-Length: {}\r\n", body.size());
  text += "\r\n";
  if (has_body && !head_only) text += body;
  return text;
}

HttpReader::Outcome HttpReader::next(Millis to_begin, Millis to_finish) {
  HeadParser parser;
  parser.header_limit(longest_head);
  bool begun = !unread_.empty();
  Instant deadline = system_clock().now() + (begun ? to_finish : to_begin);
  std::size_t parsed = 0;
  for (;;) {
    if (!unread_.empty()) {
      boost::beast::error_code error;
      const std::size_t taken = parser.put(boost::asio::buffer(unread_), error);
      unread_.erase(0, taken);
      parsed += taken;
      if (error == beast_http::error::header_limit || parsed > longest_head) {
        return http_refusal(431, fmt::format("A request's head may have {} bytes at most.", longest_head));
      }
      if (error && error != beast_http::error::need_more) {
        return http_refusal(400, "That is not an HTTP request. This is the port for browsers.");
      }
      if (parser.is_header_done()) return outcome_of_head(parser);
    }

    const auto left = std::chrono::ceil<Millis>(deadline - system_clock().now());
    const auto ready = left > Millis(0) ? connection_.wait({.longest = left}) : Connection::Ready::timeout;
    if (ready == Connection::Ready::timeout && begun) return http_refusal(408, "The request took too long.");
    std::array<char, 2048> buffer{};
    const std::size_t count = ready == Connection::Ready::input ? connection_.receive(buffer) : 0;
    if (count == 0) return {};
    unread_.append(buffer.data(), count);
    if (!std::exchange(begun, true)) deadline = system_clock().now() + to_finish;
  }
}

}  // namespace naval::net
