#include "link.hpp"

#include <fcntl.h>
#include <netdb.h>
#include <netinet/in.h>
#include <netinet/tcp.h>
#include <openssl/err.h>
#include <openssl/ssl.h>
#include <openssl/x509v3.h>
#include <poll.h>
#include <sys/socket.h>

#include <array>
#include <cerrno>
#include <cstring>
#include <stdexcept>

#include "signals.hpp"

namespace naval::client {
namespace {

constexpr int dial_timeout_ms = 5000;

// Returns 0, or an errno.
int await_socket(int socket, short events) {
  std::array<pollfd, 2> watched{{{socket, events, 0}, {stop_descriptor(), POLLIN, 0}}};
  int count = 0;
  do {
    count = ::poll(watched.data(), watched.size(), dial_timeout_ms);
  } while (count < 0 && errno == EINTR);
  if (stop_signal() != 0) return EINTR;
  return count > 0 ? 0 : ETIMEDOUT;
}

int connect_socket(int socket, const addrinfo& to) {
  if (::connect(socket, to.ai_addr, to.ai_addrlen) == 0) return 0;
  int error = errno == EINPROGRESS ? await_socket(socket, POLLOUT) : errno;
  socklen_t size = sizeof error;
  if (error == 0) ::getsockopt(socket, SOL_SOCKET, SO_ERROR, &error, &size);
  return error;
}

// A network that went away in silence is noticed in about half a minute.
void tune_socket(int socket) {
  const auto set = [&](int level, int option, int value) {
    ::setsockopt(socket, level, option, &value, sizeof value);
  };
  set(IPPROTO_TCP, TCP_NODELAY, 1);
  set(SOL_SOCKET, SO_KEEPALIVE, 1);
  set(IPPROTO_TCP, TCP_KEEPIDLE, 15);
  set(IPPROTO_TCP, TCP_KEEPINTVL, 5);
  set(IPPROTO_TCP, TCP_KEEPCNT, 3);
}

Descriptor connect_tcp(const Address& address) {
  const addrinfo wanted{.ai_flags = AI_NUMERICSERV, .ai_socktype = SOCK_STREAM};
  addrinfo* found = nullptr;
  if (const int error =
          ::getaddrinfo(address.host.c_str(), std::to_string(address.port).c_str(), &wanted, &found)) {
    throw std::runtime_error(::gai_strerror(error));
  }
  const std::unique_ptr<addrinfo, void (*)(addrinfo*)> owned(found, ::freeaddrinfo);
  int error = 0;
  for (const addrinfo* to = found; to != nullptr; to = to->ai_next) {
    Descriptor socket(::socket(to->ai_family, SOCK_STREAM | SOCK_NONBLOCK | SOCK_CLOEXEC, 0));
    error = socket ? connect_socket(socket.get(), *to) : errno;
    if (error != 0) continue;
    tune_socket(socket.get());
    return socket;
  }
  throw std::runtime_error(std::strerror(error));
}

[[noreturn]] void throw_tls_failure(const SSL* tls) {
  if (const long verdict = tls != nullptr ? SSL_get_verify_result(tls) : X509_V_OK; verdict != X509_V_OK) {
    throw std::runtime_error(std::string("TLS certificate: ") + X509_verify_cert_error_string(verdict));
  }
  const char* reason = ERR_reason_error_string(ERR_get_error());
  throw std::runtime_error(std::string("TLS: ") + (reason != nullptr ? reason : "the connection closed"));
}

}  // namespace

void Link::FreeTls::operator()(SSL* tls) const {
  SSL_free(tls);
}

Link::Link(Descriptor socket) : socket_(std::move(socket)) {
  ::fcntl(descriptor(), F_SETFL, ::fcntl(descriptor(), F_GETFL) | O_NONBLOCK);
}

Link Link::dial(const Address& address, bool tls) {
  Link link(connect_tcp(address));
  if (tls) link.secure(address.host);
  return link;
}

void Link::secure(const std::string& host) {
  const std::unique_ptr<SSL_CTX, void (*)(SSL_CTX*)> context(SSL_CTX_new(TLS_client_method()), SSL_CTX_free);
  if (!context || SSL_CTX_set_default_verify_paths(context.get()) != 1) throw_tls_failure(nullptr);
  SSL_CTX_set_min_proto_version(context.get(), TLS1_2_VERSION);
  SSL_CTX_set_verify(context.get(), SSL_VERIFY_PEER, nullptr);
  SSL_CTX_set_mode(context.get(), SSL_MODE_ENABLE_PARTIAL_WRITE | SSL_MODE_ACCEPT_MOVING_WRITE_BUFFER);
  tls_.reset(SSL_new(context.get()));
  SSL* tls = tls_.get();
  if (tls == nullptr || SSL_set_fd(tls, descriptor()) != 1) throw_tls_failure(nullptr);

  // An IP address is checked as one, and must not be sent as the server's name (RFC 6066).
  if (X509_VERIFY_PARAM_set1_ip_asc(SSL_get0_param(tls), host.c_str()) != 1) {
    SSL_set_hostflags(tls, X509_CHECK_FLAG_NO_PARTIAL_WILDCARDS);
    if (SSL_set1_host(tls, host.c_str()) != 1 || SSL_set_tlsext_host_name(tls, host.c_str()) != 1) {
      throw_tls_failure(nullptr);
    }
  }
  for (;;) {
    ERR_clear_error();
    const int result = SSL_connect(tls);
    if (result == 1) return;
    if (!tls_would_block(result)) throw_tls_failure(tls);
    if (const int error = await_socket(descriptor(), SSL_want_write(tls) ? POLLOUT : POLLIN)) {
      throw std::runtime_error(std::string("TLS: ") + std::strerror(error));
    }
  }
}

bool Link::tls_would_block(int result) const {
  const int error = SSL_get_error(tls_.get(), result);
  return error == SSL_ERROR_WANT_READ || error == SSL_ERROR_WANT_WRITE;
}

std::optional<std::string> Link::receive() {
  // Room for a whole TLS record, so that nothing stays inside OpenSSL where poll cannot see it.
  std::array<char, SSL3_RT_MAX_PLAIN_LENGTH> buffer{};
  if (tls_) {
    ERR_clear_error();
    const int count = SSL_read(tls_.get(), buffer.data(), buffer.size());
    if (count > 0) return std::string(buffer.data(), count);
    return tls_would_block(count) ? std::optional(std::string()) : std::nullopt;
  }
  const ssize_t count = ::recv(descriptor(), buffer.data(), buffer.size(), 0);
  if (count > 0) return std::string(buffer.data(), count);
  return count < 0 && (errno == EAGAIN || errno == EINTR) ? std::optional(std::string()) : std::nullopt;
}

void Link::send(std::string_view bytes) {
  unsent_ += bytes;
  if (unsent_.empty()) return;
  if (tls_) ERR_clear_error();
  const ssize_t count = tls_ ? SSL_write(tls_.get(), unsent_.data(), static_cast<int>(unsent_.size()))
                             : ::send(descriptor(), unsent_.data(), unsent_.size(), MSG_NOSIGNAL);
  if (count > 0) unsent_.erase(0, count);
}

}  // namespace naval::client
