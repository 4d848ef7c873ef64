#include "endpoint.hpp"

#include <sys/socket.h>

#include <system_error>
#include <thread>

#include "naval/base/log.hpp"
#include "naval/net/sockets.hpp"
#include "naval/server/server.hpp"
#include "signals.hpp"

namespace naval::client {
namespace {

// Taking the folder from a navald that is only restarting would keep it from coming back.
constexpr Seconds time_for_daemon_to_return{60};
// Whoever holds the folder and does not answer is starting or stopping.
constexpr Seconds time_for_holder_to_answer{5};

bool served_by_another_client(const Descriptor& socket) {
  ucred peer{};
  socklen_t size = sizeof peer;
  if (::getsockopt(socket.get(), SOL_SOCKET, SO_PEERCRED, &peer, &size) != 0) return false;
  const auto program = read_file(fmt::format("/proc/{}/comm", peer.pid));
  return program && program == read_file("/proc/self/comm");
}

}  // namespace

Endpoint::Endpoint(std::optional<Address> address, bool tls, DataFolder folder)
    : address_(std::move(address)), tls_(tls), folder_(std::move(folder)) {}

Endpoint::~Endpoint() = default;

Link Endpoint::open() {
  return address_ ? Link::dial(*address_, tls_) : open_local();
}

std::string Endpoint::join_command(const Options& options, const Match& match) const {
  const std::string where = remote() ? " --server " + name() + (tls_ ? " --tls" : "")
                                     : (options.data.empty() ? "" : " --data " + name()) + " --profile " +
                                           tr(options.language, "NAME");
  return fmt::format("naval{} join {} {}", where, number(match.id), match.code);
}

Link Endpoint::open_local() {
  const Instant give_up = system_clock().now() + time_for_holder_to_answer;
  for (;;) {
    try {
      Descriptor socket = net::connect_local(folder_.text_socket());
      held_by_daemon_ = !served_by_another_client(socket);
      daemon_gone_since_.reset();
      return Link(std::move(socket));
    } catch (const std::system_error&) {
      if (!may_take_folder()) throw;
    }
    try {
      log::set_level(log::Level::off);
      server_ = std::make_unique<server::Server>(server::Options::embedded(folder_));
    } catch (const FolderHeld&) {
      if (system_clock().now() > give_up || stop_signal() != 0) throw;
      std::this_thread::sleep_for(Millis(50));
    }
  }
}

bool Endpoint::may_take_folder() {
  if (embedded()) return false;
  if (!held_by_daemon_) return true;
  if (!daemon_gone_since_) daemon_gone_since_ = system_clock().now();
  return system_clock().now() - *daemon_gone_since_ > time_for_daemon_to_return;
}

}  // namespace naval::client
