#include "flags.hpp"

#include <fmt/core.h>

#include <CLI/CLI.hpp>

#include "naval/base/log.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::server {
namespace {

// CLI11's own conversion would take 010 as octal, and its errors do not say what is allowed.
int flag_number(const std::string& flag, const std::string& text, std::int64_t least, std::int64_t most,
                std::string_view also = "") {
  const auto value = parse_integer(trim(text));
  if (value && *value >= least && *value <= most) return static_cast<int>(*value);
  throw std::runtime_error(
      fmt::format("{} must be a number from {} to {}{}, not '{}'", flag, least, most, also, excerpt(text)));
}

// Anything else could never be what a browser sends, and would shut the site out without a word.
void require_origin(const std::string& text) {
  const auto parts = split(text, "/");
  if (parts.size() == 2 && text.starts_with(fmt::format("{}//", parts[0])) && parts[0].ends_with(':')) return;
  throw std::runtime_error(fmt::format(
      "--allow-origin must be a scheme and a host, such as https://example.org, not '{}'", excerpt(text)));
}

class Flags {
 public:
  explicit Flags(CLI::App& app) : app_(app) {}

  CLI::Option* text(const std::string& flag, const std::string& type, const std::string& help,
                    const std::function<void(const std::string&)>& take) {
    return app_.add_option_function<std::string>(flag, take, help)
        ->type_name(type)
        ->multi_option_policy(CLI::MultiOptionPolicy::TakeLast);
  }

  void port(const std::string& flag, std::optional<int>& port, const std::string& help) {
    text(flag, "PORT", fmt::format("{} ({})", help, *port), [flag, &port](const std::string& given) {
      port = lower(trim(given)) == "off" ? std::nullopt
                                         : std::optional(flag_number(flag, given, 0, 65535, ", or off"));
    });
  }

  void limit(const std::string& flag, int& limit, const std::string& help) {
    text(flag, "N", fmt::format("{} ({})", help, limit),
         [flag, &limit](const std::string& given) { limit = flag_number(flag, given, 0, 1'000'000'000); });
  }

  template <typename Duration>
  void duration(const std::string& flag, const std::string& type, Duration& value, int least, Duration most,
                const std::string& help) {
    text(flag, type, fmt::format("{} ({})", help, value.count()), [=, &value](const std::string& given) {
      value = Duration(flag_number(flag, given, least, most.count()));
    });
  }

 private:
  CLI::App& app_;
};

}  // namespace

std::optional<Options> read_flags(int argc, char** argv) {
  Options options;
  CLI::App app("Naval's server: four games of Battleship for browsers, terminals, nc and programs.",
               "navald");
  app.footer("A port of 0 takes any free one, and off closes that door. A limit of 0 lifts it.");
  app.set_version_flag("--version", "navald " NAVAL_VERSION);
  Flags flags(app);

  flags.text("--data", "DIR", "The data folder ($NAVAL_DATA, else naval in the XDG data folder)",
             [&](const std::string& path) { options.data.path = path; });
  app.add_option("--bind", options.bind,
                 "The address to listen on; 0.0.0.0 or :: lets other machines in (localhost)")
      ->type_name("ADDRESS")
      ->delimiter(',');
  flags.port("--port", options.text_port, "The text door");
  flags.port("--classic-port", options.classic_port, "The classic door");
  flags.port("--http-port", options.http_port, "The web door");
  app.add_option("--allow-origin", options.allowed_origins,
                 "Another site whose pages may use the WebSocket, such as https://example.org")
      ->type_name("ORIGIN")
      ->delimiter(',');
  flags.duration("--bot-pause", "MS", options.hall.bot_pause, 0, hall::longest_bot_pause,
                 "A computer player's pause before a shot");
  app.add_flag("--classic-single", options.hall.classic_single,
               "Turn classic clients away while a classic match is under way");
  app.add_flag("--classic-practice", options.hall.classic_practice,
               "Give each classic client its own match, against the computer");
  flags.duration("--classic-clock", "SECONDS", options.hall.public_melee_clock, 1, hall::longest_clock,
                 "The clock of every public melee");
  flags.limit("--max-connections", options.max_connections, "Connections in all");
  flags.limit("--max-per-address", options.max_per_address, "Connections from one address");
  flags.limit("--max-rate", options.max_rate, "Requests a second on one connection");
  flags.limit("--max-sign-ups", options.hall.sign_ups_a_minute,
              "New guests and accounts a minute from one address");

  try {
    app.parse(argc, argv);
  } catch (const CLI::Success& asked) {
    app.exit(asked);
    return std::nullopt;
  } catch (const CLI::ParseError& fault) {
    throw std::runtime_error(std::string(fault.what()) + " (see navald --help)");
  }
  for (const std::string& origin : options.allowed_origins) require_origin(origin);
  if (options.data.path.empty()) options.data = DataFolder::usual();
  options.hall.limit_messages = options.max_rate != 0;
  return options;
}

}  // namespace naval::server
