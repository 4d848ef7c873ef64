#include "naval/net/sockets.hpp"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <sys/socket.h>
#include <sys/stat.h>
#include <sys/un.h>
#include <unistd.h>

#include <memory>
#include <system_error>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::net {
namespace {

constexpr int longest_queue = 65535;  // the system lowers it to its own limit

void set_option(const Descriptor& socket, int level, int option, int value) {
  ::setsockopt(socket.get(), level, option, &value, sizeof value);
}

// Accepted sockets inherit these from their listener.
void set_connection_options(const Descriptor& listener) {
  set_option(listener, SOL_SOCKET, SO_OOBINLINE, 1);  // or telnet's Synch would lose one of its two bytes
  set_option(listener, IPPROTO_TCP, TCP_NODELAY, 1);
  // A dead peer is found in 110 seconds, whether or not something was on its way to it.
  set_option(listener, SOL_SOCKET, SO_KEEPALIVE, 1);
  set_option(listener, IPPROTO_TCP, TCP_KEEPIDLE, 60);
  set_option(listener, IPPROTO_TCP, TCP_KEEPINTVL, 10);
  set_option(listener, IPPROTO_TCP, TCP_KEEPCNT, 5);
  set_option(listener, IPPROTO_TCP, TCP_USER_TIMEOUT, 110'000);
  // Left alone, the system would hold megabytes for a client that never reads, unseen by the outbox.
  set_option(listener, SOL_SOCKET, SO_SNDBUF, 64 << 10);
}

void listen_on(const std::string& host, bool takes_v4_too, Listeners& listeners) {
  const addrinfo hints{.ai_flags = AI_NUMERICHOST | AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  const std::string port = std::to_string(listeners.port);
  addrinfo* found = nullptr;
  if (::getaddrinfo(host.c_str(), port.c_str(), &hints, &found) != 0) {
    throw std::runtime_error("cannot listen on \"" + excerpt(host, 64) + "\": not an IP address");
  }
  const std::unique_ptr<addrinfo, decltype(&::freeaddrinfo)> address(found, ::freeaddrinfo);
  const std::string failure = "cannot listen on " + host + " port " + port;

  Descriptor socket(::socket(address->ai_family, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  if (!socket) throw_errno(failure);
  set_option(socket, SOL_SOCKET, SO_REUSEADDR, 1);
  if (address->ai_family == AF_INET6) set_option(socket, IPPROTO_IPV6, IPV6_V6ONLY, takes_v4_too ? 0 : 1);
  set_connection_options(socket);
  if (::bind(socket.get(), address->ai_addr, address->ai_addrlen) != 0) throw_errno(failure);
  if (::listen(socket.get(), longest_queue) != 0) throw_errno(failure);

  sockaddr_in6 bound{};  // the port is in the same place in a sockaddr_in
  socklen_t size = sizeof bound;
  ::getsockname(socket.get(), reinterpret_cast<sockaddr*>(&bound), &size);
  listeners.port = ntohs(bound.sin6_port);
  listeners.sockets.push_back(std::move(socket));
}

void listen_on_loopback(Listeners& listeners) {
  listen_on("127.0.0.1", false, listeners);
  try {
    listen_on("::1", false, listeners);
  } catch (const std::system_error& failure) {
    if (failure.code() == std::errc::address_in_use) throw;  // otherwise this machine has no IPv6
  }
}

// A socket's path must fit 107 bytes, so a longer one is reached through a descriptor of its folder.
class LocalAddress {
 public:
  explicit LocalAddress(const std::filesystem::path& path) {
    std::string name = path.string();
    if (name.size() >= sizeof address_.sun_path) {
      folder_ = Descriptor(::open(path.parent_path().c_str(), O_PATH | O_CLOEXEC));
      if (!folder_) throw_errno("cannot open " + path.parent_path().string());
      name = "/proc/self/fd/" + std::to_string(folder_.get()) + "/" + path.filename().string();
    }
    name.copy(address_.sun_path, sizeof address_.sun_path - 1);
  }

  const sockaddr* get() const { return reinterpret_cast<const sockaddr*>(&address_); }

 private:
  Descriptor folder_;
  sockaddr_un address_{.sun_family = AF_UNIX};
};

}  // namespace

Listeners listen_tcp(const std::vector<std::string>& hosts, int port) {
  for (int tries_left = 10;; --tries_left) {
    try {
      Listeners listeners{.port = port};
      for (const std::string& host : hosts) {
        if (lower(host) == "localhost") {
          listen_on_loopback(listeners);
        } else {
          listen_on(host, hosts.size() == 1, listeners);
        }
      }
      return listeners;
    } catch (const std::system_error& failure) {
      // The free port that the first address got may be taken on the next.
      if (port != 0 || tries_left == 0 || failure.code() != std::errc::address_in_use) throw;
    }
  }
}

Listeners listen_local(const std::filesystem::path& path) {
  ::unlink(path.c_str());
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC | SOCK_NONBLOCK, 0));
  // On Linux the socket's file takes this mode, so it is never open to others, whatever the umask.
  if (!socket || ::fchmod(socket.get(), 0600) != 0 ||
      ::bind(socket.get(), LocalAddress(path).get(), sizeof(sockaddr_un)) != 0 ||
      ::listen(socket.get(), longest_queue) != 0) {
    throw_errno("cannot listen on " + path.string());
  }
  Listeners listeners;
  listeners.sockets.push_back(std::move(socket));
  return listeners;
}

Descriptor connect_local(const std::filesystem::path& path) {
  Descriptor socket(::socket(AF_UNIX, SOCK_STREAM | SOCK_CLOEXEC, 0));
  if (!socket || ::connect(socket.get(), LocalAddress(path).get(), sizeof(sockaddr_un)) != 0) {
    throw_errno("cannot connect to " + path.string());
  }
  return socket;
}

}  // namespace naval::net
