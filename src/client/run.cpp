#include <unistd.h>

#include <cstdio>

#include "bridge/bridge.hpp"
#include "link/connection.hpp"
#include "link/signals.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/options.hpp"
#include "plain/shell.hpp"
#include "screen/app.hpp"
#include "screen/terminal.hpp"

namespace naval::client {
namespace {

int run_front_end(const Options& options, Session& session, Connection& connection) {
  if (options.plain || options.command == "verify" || options.command == "games" || !Terminal::available()) {
    return Shell(options, session, connection).run();
  }
  return run_full_screen(options, session, connection);
}

Session::Role role_for(std::string_view command) {
  if (command == "verify" || command == "replay" || command == "games") return Session::Role::reader;
  const bool needs_no_live_seat =
      command == "solo" || command == "open" || command == "join" || command == "watch";
  return needs_no_live_seat ? Session::Role::visitor : Session::Role::player;
}

int connect_and_run(const Options& options) {
  fill_standard_descriptors();
  catch_signals();
  const Language language{options.language};
  const DataFolder folder = options.data.empty() ? DataFolder::usual() : DataFolder{options.data};
  const bool reading = options.command == "verify" || options.command == "replay";
  if (reading && !options.server && !std::filesystem::exists(folder.database())) {
    throw std::runtime_error(
        tr(language, "There is no match {match} in {folder}.", number(options.match), folder.path.string()));
  }
  Endpoint endpoint(options.server, options.tls, folder);
  Profile profile(folder.path, endpoint.profile_key(), options.profile);
  if (options.command == "bridge") return run_bridge(options, endpoint, profile);
  Session session(language, profile, system_clock(), role_for(options.command));
  Connection connection(endpoint, session, language);

  const int status = run_front_end(options, session, connection);
  if (session.ended()) throw std::runtime_error(*session.ended());
  return status;
}

}  // namespace

int run(const Options& options) {
  int status = exit_failed;
  try {
    status = connect_and_run(options);
  } catch (const std::exception& error) {
    if (stop_signal() == 0) std::fprintf(stderr, "naval: %s\n", printable(error.what()).c_str());
  }
  return stop_signal() != 0 ? 128 + stop_signal() : status;
}

}  // namespace naval::client
