#include "naval/net/proxy_header.hpp"

#include <netinet/in.h>

#include <cstring>

#include "naval/base/text.hpp"
#include "naval/net/connection.hpp"

namespace naval::net {
namespace {

using namespace std::string_view_literals;
using ProxyState = ProxyHeader::State;

constexpr auto proxy_v1_start = "PROXY "sv;
constexpr auto proxy_v2_start = "\r\n\r\n\0\r\nQUIT\n"sv;

ProxyHeader proxy_header_for(std::optional<Address> client, std::size_t size) {
  // The unspecified address would pass for a client of a Unix socket, whom no limit counts.
  if (!client || client->is_local_socket()) return {};
  return {ProxyState::complete, size, client};
}

ProxyHeader parse_proxy_line(std::string_view bytes) {
  constexpr std::size_t longest = 107;
  const std::size_t end = bytes.substr(0, longest).find("\r\n");
  if (end == std::string_view::npos) {
    return bytes.size() < longest ? ProxyHeader{ProxyState::incomplete, bytes.size() + 1} : ProxyHeader{};
  }
  const auto words = split(bytes.substr(0, end), " ");
  if (words.size() >= 2 && words[1] == "UNKNOWN") return {ProxyState::complete, end + 2};
  if (words.size() != 6 || (words[1] != "TCP4" && words[1] != "TCP6")) return {};
  const auto is_address = [&](std::string_view word) {
    return Address::parse(word) && (word.find(':') != std::string_view::npos) == (words[1] == "TCP6");
  };
  const auto is_port = [](std::string_view word) {
    const auto port = parse_integer(word);
    return port && *port >= 0 && *port <= 65535;
  };
  if (!is_address(words[2]) || !is_address(words[3]) || !is_port(words[4]) || !is_port(words[5])) return {};
  return proxy_header_for(Address::parse(words[2]), end + 2);
}

ProxyHeader parse_proxy_block(std::string_view bytes) {
  constexpr std::size_t fixed_part = 16;
  constexpr int for_itself = 0x20;
  constexpr int for_a_client = 0x21;
  constexpr int tcp_over_v4 = 0x11;
  constexpr int tcp_over_v6 = 0x21;
  if (bytes.size() < fixed_part) return {ProxyState::incomplete, fixed_part};
  const auto byte = [&](std::size_t index) { return static_cast<unsigned char>(bytes[index]); };
  const int command = byte(12);
  const int family = byte(13);
  if (command != for_itself && command != for_a_client) return {};
  const std::size_t size = fixed_part + byte(14) * std::size_t{256} + byte(15);
  if (bytes.size() < size) return {ProxyState::incomplete, size};
  if (command == for_itself || (family != tcp_over_v4 && family != tcp_over_v6))
    return {ProxyState::complete, size};

  // The client's address, the proxy's, and their two ports.
  const std::size_t address_size = family == tcp_over_v4 ? 4 : 16;
  if (size < fixed_part + 2 * address_size + 4) return {};
  sockaddr_storage client{};
  client.ss_family = family == tcp_over_v4 ? AF_INET : AF_INET6;
  const std::size_t offset =
      family == tcp_over_v4 ? offsetof(sockaddr_in, sin_addr) : offsetof(sockaddr_in6, sin6_addr);
  std::memcpy(reinterpret_cast<char*>(&client) + offset, &bytes[fixed_part], address_size);
  return proxy_header_for(Address::of(client), size);
}

}  // namespace

ProxyHeader parse_proxy_header(std::string_view bytes) {
  const auto may_begin = [&](std::string_view start) {
    return start.starts_with(bytes.substr(0, start.size()));
  };
  if (may_begin(proxy_v1_start)) return parse_proxy_line(bytes);
  return may_begin(proxy_v2_start) ? parse_proxy_block(bytes) : ProxyHeader{};
}

ProxyHeader read_proxy_header(Connection& connection, Millis longest) {
  const Instant deadline = system_clock().now() + longest;
  for (std::string bytes;;) {
    const ProxyHeader header = parse_proxy_header(bytes);
    if (header.state != ProxyState::incomplete) return header;
    const auto left = std::chrono::ceil<Millis>(deadline - system_clock().now());
    if (connection.wait({.longest = left}) != Connection::Ready::input) return header;
    const std::size_t had = bytes.size();
    bytes.resize(header.size);
    bytes.resize(had + connection.receive(std::span(bytes).subspan(had)));
    if (bytes.size() == had) return header;
  }
}

}  // namespace naval::net
