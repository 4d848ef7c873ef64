#pragma once

#include <memory>
#include <optional>
#include <string>

#include "naval/base/files.hpp"
#include "naval/client/options.hpp"

struct ssl_st;

namespace naval::client {

// An open socket that never blocks, with or without TLS.
class Link {
 public:
  explicit Link(Descriptor socket);
  // Throws an exception that names the cause. With TLS, the certificate must be trusted and name the host.
  static Link dial(const Address& address, bool tls);

  int descriptor() const { return socket_.get(); }
  bool has_unsent() const { return !unsent_.empty(); }

  // What has arrived, which may be nothing. None once the connection has ended.
  std::optional<std::string> receive();
  // Keeps what the socket does not take, for the next call. A failure shows in `receive`, after the server's
  // last words.
  void send(std::string_view bytes);

 private:
  struct FreeTls {
    void operator()(ssl_st* tls) const;
  };

  void secure(const std::string& host);
  bool tls_would_block(int result) const;

  Descriptor socket_;
  std::unique_ptr<ssl_st, FreeTls> tls_;
  std::string unsent_;
};

}  // namespace naval::client
