#include "naval/server/daemon.hpp"

#include <fmt/core.h>
#include <sys/resource.h>

#include <algorithm>
#include <csignal>

#include "flags.hpp"
#include "naval/base/log.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/net/gate.hpp"
#include "naval/server/server.hpp"
#include "web_door.hpp"

namespace naval::server {
namespace {

// Returns how many connections the descriptors leave room for.
std::int64_t raise_descriptor_limit() {
  constexpr int for_files_and_listeners = 40;
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return std::max<std::int64_t>(
      1, static_cast<std::int64_t>(std::min<rlim_t>(limit.rlim_cur, 1 << 30)) - for_files_and_listeners);
}

std::string port_text(std::optional<int> port) {
  return port ? std::to_string(*port) : "off";
}

bool is_loopback_host(const std::string& host) {
  const auto address = net::Address::parse(host);
  return address ? address->is_loopback() : lower(host) == "localhost";
}

void announce(const Options& options, const Server::Ports& ports) {
  log::info("serving",
            {{"version", NAVAL_VERSION}, {"data", options.data.path.string()}, {"bind", join(options.bind)}});
  if (ports.http) {
    for (const std::string& address : browser_addresses(options.bind, *ports.http)) {
      log::info(fmt::format("to play in a browser, open {}", address));
    }
  }
  if (ports.text) log::info(fmt::format("to play, run: nc localhost {}", *ports.text));
  if (std::ranges::all_of(options.bind, is_loopback_host)) {
    log::info("only this machine can connect; to let others in, start with --bind 0.0.0.0");
  }
  fmt::print("ready port={} classic-port={} http-port={}\n", port_text(ports.text), port_text(ports.classic),
             port_text(ports.http));
  std::fflush(stdout);
}

void serve_until_signal(Options options, const Clock& clock) {
  // Blocked before any thread starts, so that all inherit it and only `sigwait` takes them.
  sigset_t stop_signals;
  sigemptyset(&stop_signals);
  sigaddset(&stop_signals, SIGTERM);
  sigaddset(&stop_signals, SIGINT);
  pthread_sigmask(SIG_BLOCK, &stop_signals, nullptr);
  // A closed log or a limit on file size is a failed write, not the end of the server.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);

  log::set_level(options.log_level);
  const std::int64_t room = raise_descriptor_limit();
  const int wanted = options.max_connections;
  if (wanted == 0 || wanted > room) options.max_connections = static_cast<int>(room);
  const Server server(options, clock);
  if (wanted > room) {
    log::warn(
        "the limit on open descriptors leaves room for fewer connections than --max-connections; raise it "
        "with ulimit -Hn",
        {{"room", room}, {"max-connections", wanted}});
  }
  announce(options, server.ports());

  int signal = 0;
  sigwait(&stop_signals, &signal);
  log::info("stopping");
}

}  // namespace

int run_daemon(int argc, char** argv, const Clock& clock) {
  fill_standard_descriptors();
  try {
    if (auto options = read_flags(argc, argv)) serve_until_signal(std::move(*options), clock);
    return 0;
  } catch (const std::exception& fault) {
    fmt::print(stderr, "navald: {}\n", printable(fault.what()));
    return 1;
  }
}

}  // namespace naval::server
