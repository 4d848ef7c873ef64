#include "naval/server/daemon.hpp"

#include <fmt/core.h>
#include <sys/resource.h>
#include <systemd/sd-daemon.h>
#include <unistd.h>

#include <algorithm>
#include <csignal>

#include "flags.hpp"
#include "naval/base/log.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/net/gate.hpp"
#include "naval/server/server.hpp"
#include "settings.hpp"
#include "web_door.hpp"

namespace naval::server {
namespace {

// Returns how many connections the descriptors leave room for.
int raise_descriptor_limit() {
  constexpr int for_files_and_listeners = 40;
  rlimit limit{};
  ::getrlimit(RLIMIT_NOFILE, &limit);
  const rlimit raised{limit.rlim_max, limit.rlim_max};
  if (::setrlimit(RLIMIT_NOFILE, &raised) == 0) limit = raised;
  return std::max(1, static_cast<int>(std::min<rlim_t>(limit.rlim_cur, 1 << 30)) - for_files_and_listeners);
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
  // Behind a proxy, that advice would open a way round it.
  const bool has_proxy = !options.trusted_proxies.get().empty() || !options.forwarders.get().empty();
  if (!has_proxy && std::ranges::all_of(options.bind, is_loopback_host)) {
    log::info("only this machine can connect; to let others in, start with --bind 0.0.0.0");
  }
  fmt::print("ready port={} classic-port={} http-port={}\n", port_text(ports.text), port_text(ports.classic),
             port_text(ports.http));
  std::fflush(stdout);
}

// What follows from the settings, at the start and after each reload.
void follow(Options& options) {
  log::set_level(options.log_level);
  options.hall.limit_messages = options.max_rate != 0;
}

// Returns what was asked for.
int fit_connections(Options& options, int room) {
  const int wanted = options.max_connections;
  if (wanted == 0 || wanted > room) options.max_connections = room;
  return wanted;
}

void warn_if_cramped(int wanted, int room) {
  if (wanted <= room) return;
  log::warn(
      "the limit on open descriptors leaves room for fewer connections than --max-connections; raise it "
      "with ulimit -Hn",
      {{"room", room}, {"max-connections", wanted}});
}

// All of `fresh` has been checked, so the server never runs with half of a bad file.
void reload(Options& running, Options fresh, int room) {
  const int wanted = fit_connections(fresh, room);
  const std::vector<Setting> present = settings_of(running);
  const std::vector<Setting> next = settings_of(fresh);
  std::vector<std::string> changed;
  std::vector<std::string> waiting;
  for (std::size_t index = 0; index < present.size(); ++index) {
    const Setting& setting = present[index];
    const std::string value = next[index].show();
    if (value == setting.show()) continue;
    if (setting.adjustable) setting.take(value);
    (setting.adjustable ? changed : waiting).push_back(setting.name);
  }
  follow(running);
  warn_if_cramped(wanted, room);
  if (!waiting.empty()) log::warn("some settings change only at a restart", {{"settings", join(waiting)}});
  log::info("reloaded the settings", {{"changed", join(changed)}});
}

void serve_until_signal(Options options, const Clock& clock, const std::function<Options()>& read_again) {
  // Blocked before any thread starts, so that all inherit it and only `sigwait` takes them.
  sigset_t signals;
  sigemptyset(&signals);
  for (const int signal : {SIGTERM, SIGINT, SIGHUP}) sigaddset(&signals, signal);
  pthread_sigmask(SIG_BLOCK, &signals, nullptr);
  // A closed log or a limit on file size is a failed write, not the end of the server.
  std::signal(SIGPIPE, SIG_IGN);
  std::signal(SIGXFSZ, SIG_IGN);
  const bool in_a_terminal = ::isatty(STDERR_FILENO) != 0;

  follow(options);
  const int room = raise_descriptor_limit();
  const int wanted = fit_connections(options, room);
  const Server server(options, clock);
  warn_if_cramped(wanted, room);
  announce(options, server.ports());
  sd_notify(0, "READY=1");

  for (int signal = 0; sigwait(&signals, &signal) == 0 && signal == SIGHUP;) {
    // A terminal that closes sends SIGHUP too, and should leave no server behind.
    if (in_a_terminal && ::isatty(STDERR_FILENO) == 0) break;
    log::attempt("the settings were not reloaded, and the old ones stay",
                 [&] { reload(options, read_again(), room); });
  }
  sd_notify(0, "STOPPING=1");
  log::info("stopping");
}

}  // namespace

int run_daemon(int argc, char** argv, const Clock& clock) {
  fill_standard_descriptors();
  try {
    if (auto options = read_flags(argc, argv))
      serve_until_signal(std::move(*options), clock, [&] { return read_flags(argc, argv).value(); });
    return 0;
  } catch (const std::exception& fault) {
    fmt::print(stderr, "navald: {}\n", printable(fault.what()));
    return 1;
  }
}

}  // namespace naval::server
