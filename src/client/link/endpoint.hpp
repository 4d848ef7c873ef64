#pragma once

#include <memory>
#include <optional>
#include <string>

#include "link.hpp"
#include "naval/base/clock.hpp"
#include "naval/base/data_folder.hpp"
#include "naval/client/match.hpp"

namespace naval::server {
class Server;
}

namespace naval::client {

// Where the server is: at an address, behind the data folder's socket, or else inside this process.
class Endpoint {
 public:
  Endpoint(std::optional<Address> address, bool tls, DataFolder folder);
  ~Endpoint();

  // Throws an exception that names the cause.
  Link open();

  bool remote() const { return address_.has_value(); }
  bool embedded() const { return server_ != nullptr; }
  // Whether a game means one against the computer. In a second terminal, only another profile is another
  // person.
  bool alone(const Options& options) const {
    return embedded() || (!remote() && !held_by_daemon_ && options.profile == Options{}.profile);
  }
  // What somebody else types to join the match.
  std::string join_command(const Options& options, const Match& match) const;
  std::string name() const { return address_ ? address_->text() : folder_.path.string(); }
  // TLS is part of it, so that a token that was given in private is never sent in the clear.
  std::string profile_key() const { return address_ ? address_->text() + (tls_ ? "+tls" : "") : "local"; }

 private:
  Link open_local();
  bool may_take_folder();

  std::optional<Address> address_;
  bool tls_;
  DataFolder folder_;
  std::unique_ptr<server::Server> server_;
  bool held_by_daemon_ = false;
  std::optional<Instant> daemon_gone_since_;
};

}  // namespace naval::client
