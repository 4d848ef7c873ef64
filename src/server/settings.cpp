#include "settings.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/net/network.hpp"
#include "naval/store/matches.hpp"

namespace naval::server {
namespace {

[[noreturn]] void refuse_value(std::string_view allowed, std::string_view given) {
  throw BadSetting(fmt::format("{}, not '{}'", allowed, excerpt(given)));
}

int number_within(const std::string& text, std::int64_t least, std::int64_t most,
                  std::string_view also = "") {
  const auto value = parse_integer(trim(text));
  if (!value || *value < least || *value > most)
    refuse_value(fmt::format("a number from {} to {}{}", least, most, also), text);
  return static_cast<int>(*value);
}

Setting port_setting(const char* name, std::optional<int>& port, const char* help) {
  return {name,
          "PORT",
          help,
          Setting::Form::one,
          [&port](const std::string& given) {
            port = lower(trim(given)) == "off" ? std::nullopt
                                               : std::optional(number_within(given, 0, 65535, ", or off"));
          },
          [&port] { return port ? std::to_string(*port) : "off"; }};
}

template <typename>
constexpr bool is_adjustable = false;
template <typename Value>
constexpr bool is_adjustable<Adjustable<Value>> = true;

// `read` makes a value of the text that was given, and `write` text of a value.
template <typename Value>
Setting setting_for(Value& value, Setting setting, auto read, auto write) {
  setting.take = [&value, read](const std::string& given) { value = read(given); };
  setting.show = [&value, write] { return write(value); };
  setting.adjustable = is_adjustable<Value>;
  return setting;
}

Setting limit_setting(const char* name, auto& limit, const char* help) {
  return setting_for(
      limit, {name, "N", help},
      [](const std::string& given) { return number_within(given, 0, 1'000'000'000); },
      [](int value) { return std::to_string(value); });
}

template <typename Duration>
Setting duration_setting(const char* name, const char* type, auto& duration, int least, Duration most,
                         const char* help) {
  return setting_for(
      duration, {name, type, help},
      [=](const std::string& given) { return Duration(number_within(given, least, most.count())); },
      [](Duration value) { return std::to_string(value.count()); });
}

bool yes_or_no(const std::string& given) {
  const std::string word = lower(trim(given));
  if (word == "yes" || word == "true" || word == "on" || word == "1") return true;
  if (word == "no" || word == "false" || word == "off" || word == "0") return false;
  refuse_value("yes or no", given);
}

Setting yes_or_no_setting(const char* name, auto& choice, const char* help) {
  return setting_for(choice, {name, "", help, Setting::Form::yes_or_no}, yes_or_no,
                     [](bool value) { return value ? "yes" : "no"; });
}

Setting list_setting(const char* name, const char* type, auto& list, bool (*accepts)(std::string_view),
                     const char* allowed, const char* help) {
  return setting_for(
      list, {name, type, help, Setting::Form::list},
      [=](const std::string& given) {
        const auto words = split(given, ", \t");
        for (const auto word : words) {
          if (!accepts(word)) refuse_value(allowed, word);
        }
        return std::vector<std::string>(words.begin(), words.end());
      },
      [](const std::vector<std::string>& items) { return join(items, ", "); });
}

Setting log_level_setting(Adjustable<log::Level>& level) {
  static constexpr std::array<std::string_view, 5> names{"debug", "info", "warn", "error", "off"};
  return setting_for(
      level,
      {"log-level", "LEVEL", "debug, info, warn, error or off; debug shows each classic client's lines"},
      [](const std::string& given) {
        const std::string word = lower(trim(given));
        const auto* found = std::ranges::find(names, word == "warning" ? "warn" : word);
        if (found == names.end()) refuse_value("debug, info, warn, error or off", given);
        return static_cast<log::Level>(found - names.begin());
      },
      [](log::Level value) { return std::string(names.at(static_cast<std::size_t>(value))); });
}

Setting data_setting(DataFolder& data) {
  return {"data",
          "DIR",
          "The data folder (naval in the XDG data folder)",
          Setting::Form::one,
          [&data](const std::string& given) {
            if (given.empty()) refuse_value("a folder", given);
            data.path = given;
          },
          [&data] { return data.path.string(); }};
}

bool is_host(std::string_view text) {
  return lower(text) == "localhost" || net::Address::parse(text.substr(0, text.find('%')));
}

Setting bind_setting(std::vector<std::string>& hosts) {
  static constexpr const char* allowed = "an IP address or localhost";
  Setting bind = list_setting("bind", "ADDRESS", hosts, is_host, allowed,
                              "The address to listen on; 0.0.0.0 or :: lets other machines in");
  bind.take = [take = bind.take, &hosts](const std::string& given) {
    take(given);
    if (hosts.empty()) refuse_value(allowed, given);
  };
  return bind;
}

// Anything else could never be what a browser sends, and would shut the site out without a word.
bool is_origin(std::string_view text) {
  const auto parts = split(text, "/");
  return parts.size() == 2 && text.starts_with(fmt::format("{}//", parts[0])) && parts[0].ends_with(':');
}

Setting public_url_setting(std::string& url) {
  return {"public-url",
          "URL",
          "Where players open the page, such as https://naval.example.org; it turns Web Push on",
          Setting::Form::one,
          [&url](const std::string& given) {
            if (!given.empty() && !push::is_site_address(given))
              refuse_value("an address such as https://naval.example.org", given);
            url = given;
          },
          [&url] { return url; }};
}

// With a slash before each part and none after. Its letters need no escaping in an address or in the page.
std::string base_path_of(const std::string& given) {
  const auto is_plain = [](unsigned char letter) {
    return std::isalnum(letter) != 0 || std::string_view("-._~").find(letter) != std::string_view::npos;
  };
  std::string path;
  for (const std::string_view part : split(trim(given), "/")) {
    if (part == "." || part == ".." || !std::ranges::all_of(part, is_plain))
      refuse_value("a path such as /naval, of ASCII letters, digits and - . _ ~", given);
    path += fmt::format("/{}", part);
  }
  return path;
}

bool is_name_pattern(std::string_view text) {
  return is_printable(text) && text.find_first_of("?[") == std::string_view::npos;
}

Setting words_setting(const char* name, Adjustable<std::string>& words, int longest, const char* help) {
  return setting_for(
      words, {name, "TEXT", help},
      [=](const std::string& given) {
        if (!is_printable(given) || count_characters(given) > longest)
          refuse_value(fmt::format("one line of up to {} characters", longest), given);
        return trim_spaces(given);
      },
      [](std::string value) { return value; });
}

Setting sign_up_setting(Adjustable<hall::SignUp>& policy) {
  return setting_for(
      policy, {"sign-up", "POLICY", "Who may make an account: open, code or closed"},
      [](const std::string& given) {
        const auto* found = std::ranges::find(hall::sign_up_names, lower(trim(given)));
        if (found == hall::sign_up_names.end()) refuse_value("open, code or closed", given);
        return static_cast<hall::SignUp>(found - hall::sign_up_names.begin());
      },
      [](hall::SignUp value) { return std::string(to_text(value)); });
}

Setting sign_up_code_setting(Adjustable<std::string>& code) {
  return setting_for(
      code, {"sign-up-code", "WORD", "What newcomers must know, with sign-up = code"},
      [](const std::string& given) {
        // Not quoted back, since it would be in the log.
        if (!is_printable(given) || split(given).size() > 1) throw BadSetting("one word");
        return trim_spaces(given);
      },
      [](std::string value) { return value; });
}

bool is_network(std::string_view text) {
  return net::Network::parse(text).has_value();
}

}  // namespace

std::vector<Setting> settings_of(Options& options) {
  constexpr const char* a_network = "an IP address, or a range such as 192.0.2.0/24";
  hall::Settings& hall = options.hall;
  return {
      data_setting(options.data),
      bind_setting(options.bind),
      port_setting("port", options.text_port, "The text door"),
      port_setting("classic-port", options.classic_port, "The classic door"),
      port_setting("http-port", options.http_port, "The web door"),
      list_setting("allow-origin", "ORIGIN", options.allowed_origins, is_origin,
                   "a scheme and a host, such as https://example.org",
                   "Another site whose pages may use the WebSocket, such as https://example.org"),
      list_setting("trusted-proxy", "CIDR", options.trusted_proxies, is_network, a_network,
                   "A proxy's address; each connection from it must begin with the PROXY protocol"),
      list_setting("forwarded-from", "CIDR", options.forwarders, is_network, a_network,
                   "An HTTP proxy's address; its X-Forwarded-For names the client"),
      setting_for(options.base_path,
                  {"base-path", "PATH", "Where a proxy shows the web door, such as /naval"}, base_path_of,
                  std::identity()),
      list_setting("metrics-from", "CIDR", options.metrics_readers, is_network, a_network,
                   "Who besides loopback may read /metrics"),
      public_url_setting(options.public_url),
      list_setting("push-service", "HOST", options.push_services, push::is_service,
                   "a host such as push.example.org or *.example.org",
                   "A push service that notifications may be posted to"),
      log_level_setting(options.log_level),
      duration_setting("bot-pause", "MS", hall.bot_pause, 0, hall::longest_bot_pause,
                       "A computer player's pause before a shot"),
      yes_or_no_setting("classic-single", hall.classic_single,
                        "Turn classic clients away while a classic match is under way"),
      yes_or_no_setting("classic-practice", hall.classic_practice,
                        "Give each classic client its own match, against the computer"),
      duration_setting("classic-clock", "SECONDS", hall.public_melee_clock, 1, store::longest_live_clock,
                       "The clock of every public melee"),
      duration_setting("chat-days", "DAYS", hall.chat_kept, 0, std::chrono::days(3650),
                       "How long chat is kept after its match ends"),
      words_setting("site-name", hall.site_name, 60, "The club's name, as players see it"),
      words_setting("contact", hall.contact, 200, "Whom players write to about a password or a measure"),
      setting_for(hall.guests, {"guests", "yes|no", "Whether guests may play and chat"}, yes_or_no,
                  [](bool value) { return value ? "yes" : "no"; }),
      sign_up_setting(hall.sign_up),
      sign_up_code_setting(hall.sign_up_code),
      list_setting("reserved-names", "NAME", hall.reserved_names, is_name_pattern,
                   "a name, with * for any text", "A name that nobody may take, with * for any text"),
      limit_setting("max-connections", options.max_connections, "Connections in all"),
      limit_setting(
          "max-per-address", options.max_per_address,
          "Connections from one address; 0 also lifts the limits on matches, passwords and analyses"),
      limit_setting("max-rate", options.max_rate, "Requests a second on one connection"),
      limit_setting("max-rated-repeats", hall.most_rated_repeats,
                    "Rated matches a day among the same players"),
      limit_setting("max-ladder-rate", hall.ladder_matches_an_hour,
                    "Matches an hour that the programs' ladder starts, on average"),
      limit_setting("max-ladder-matches", hall.ladder_matches_kept,
                    "Matches of the ladder that are kept; older ones are deleted"),
      limit_setting("max-sign-ups", hall.sign_ups_a_minute,
                    "New guests and accounts a minute from one address"),
  };
}

}  // namespace naval::server
