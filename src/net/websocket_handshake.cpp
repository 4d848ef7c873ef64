#include <openssl/evp.h>
#include <openssl/sha.h>

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/net/websocket.hpp"

namespace naval::net {
namespace {

// In lower case, without a closing slash or the scheme's own port.
std::string canonical_origin(std::string_view text) {
  std::string origin = lower(trim(text));
  if (origin.ends_with('/')) origin.pop_back();
  const std::string_view usual_port = origin.starts_with("https://") ? ":443" : ":80";
  if (origin.ends_with(usual_port)) origin.resize(origin.size() - usual_port.size());
  return origin;
}

bool origin_is_welcome(const HttpRequest& request, std::vector<std::string> welcome) {
  if (!request.headers.contains("origin")) return true;
  // Either scheme, since TLS ends in a proxy that passes Host on.
  for (const char* scheme : {"http://", "https://"})
    welcome.push_back(scheme + std::string(request.header("host")));
  const std::string origin = canonical_origin(request.header("origin"));
  return std::ranges::any_of(welcome, [&](const auto& other) { return canonical_origin(other) == origin; });
}

// Sixteen bytes in base64.
bool is_websocket_key(std::string_view key) {
  std::array<unsigned char, 18> padded{};
  return key.size() == 24 && key.find('=') == 22 && key.ends_with('=') &&
         EVP_DecodeBlock(padded.data(), reinterpret_cast<const unsigned char*>(key.data()), 24) ==
             std::ssize(padded);
}

std::string websocket_accept_for(std::string_view key) {
  const std::string text = std::string(key) + "258EAFA5-E914-47DA-95CA-C5AB0DC85B11";
  std::array<unsigned char, SHA_DIGEST_LENGTH> digest{};
  SHA1(reinterpret_cast<const unsigned char*>(text.data()), text.size(), digest.data());
  std::array<unsigned char, 2 * SHA_DIGEST_LENGTH> encoded{};
  const int size = EVP_EncodeBlock(encoded.data(), digest.data(), digest.size());
  return {encoded.begin(), encoded.begin() + size};
}

}  // namespace

HttpResponse answer_websocket_handshake(const HttpRequest& request,
                                        const std::vector<std::string>& allowed_origins) {
  if (request.head_only || !request.asks_for_websocket() || request.header("sec-websocket-version") != "13") {
    return HttpResponse::saying(426, "This address speaks WebSocket, version 13.",
                                {{"Upgrade", "websocket"}, {"Sec-WebSocket-Version", "13"}});
  }
  if (request.http_1_0) return HttpResponse::saying(400, "A WebSocket handshake needs HTTP/1.1.");
  const std::string_view key = request.header("sec-websocket-key");
  if (!is_websocket_key(key))
    return HttpResponse::saying(400, "Sec-WebSocket-Key must be 16 bytes in base64.");
  if (!origin_is_welcome(request, allowed_origins)) {
    return HttpResponse::saying(403, "Pages of that origin are not let in. See --allow-origin.");
  }
  return {101,
          {{"Upgrade", "websocket"},
           {"Connection", "Upgrade"},
           {"Sec-WebSocket-Accept", websocket_accept_for(key)}}};
}

}  // namespace naval::net
