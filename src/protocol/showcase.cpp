#include "naval/protocol/showcase.hpp"

#include <algorithm>
#include <array>
#include <charconv>
#include <thread>

#include "commands.hpp"
#include "embeds.hpp"
#include "errors.hpp"
#include "json.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/hall/refusal.hpp"
#include "origin.hpp"

namespace naval::protocol {
namespace {

struct Route {
  std::string_view path;  // a `*` is the request's first argument
  std::string_view request;
  std::string_view last_argument;  // the option of the query that the request takes without its key
  Embed (*embed)(const Reply&, const EmbedAsked&) = nullptr;
};

constexpr auto routes = std::to_array<Route>({
    {"api/v1/highscores", "highscores"},
    {"api/v1/top/*", "top"},
    {"api/v1/players/*", "profile"},
    {"api/v1/players/*/history", "history"},
    {"api/v1/matches", "matches", "mode"},
    {"api/v1/matches/*", "replay", "code"},
    {"api/v1/tournaments", "tournaments"},
    {"api/v1/tournaments/*", "tournament show"},
    {"embed/rankings/solo", "highscores", "", embed_high_scores},
    {"embed/rankings/*", "top", "", embed_rankings},
    {"embed/highscores", "highscores", "", embed_high_scores},
    {"embed/tournament/*", "tournament show", "", embed_tournament},
});

// Nobody: it follows no match, and its replies are never late.
class Stranger final : public hall::Link, public Client {
 public:
  using Client::Client;
  bool wants_scene() const override { return false; }
  void deliver(hall::Deliveries /*deliveries*/) override {}
  void dismiss(hall::Dismissal /*why*/) override {}
  void reply(const Reply& /*reply*/, MatchId /*addressed*/) override {}
};

int status_of(const Reply& reply) {
  const std::string_view code = reply.end.kind;
  if (reply.outcome != Reply::Outcome::refused) return 200;
  if (code.starts_with("no-such-") || code == "not-found") return 404;
  if (code == "not-invited") return 403;
  if (code == "not-started") return 409;
  if (code == "slow-down") return 429;
  return code == "unavailable" ? 503 : 400;
}

// One request for the showcase, from its address to its response.
class Viewing {
 public:
  Viewing(const net::HttpRequest& request, EmbedAsked embed)
      : request_(request), for_api_(is_for_api(request)), embed_(std::move(embed)) {
    style_.language = preferred_language(request);
    style_.draw = for_api_;  // without it, a refusal has words for people too
  }

  net::HttpResponse answer(hall::Hall& hall, const hall::Origin& origin) {
    const std::string line = request_line();
    const auto stranger = std::make_shared<Stranger>(style_);
    const auto session = std::make_shared<hall::Session>(stranger, origin);
    return response(protocol::answer(line, hall, *session, *stranger));
  }

  net::HttpResponse refuse(const std::exception_ptr& failure) { return response(refusal(failure, style_)); }

 private:
  std::string request_line() {
    auto options = request_.options();
    // A form sends its blank fields, and jQuery adds `_` to get past caches.
    std::erase_if(options,
                  [](const auto& option) { return trim(option.second).empty() || option.first == "_"; });
    const auto take = [&](std::string_view key) {
      const auto found =
          std::ranges::find_if(options, [&](const auto& one) { return lower(one.first) == key; });
      if (found == options.end()) return std::string();
      std::string value = one_word(found->second);
      options.erase(found);
      return value;
    };
    choose_language(take("lang"));
    std::string line = find_route();
    if (!route_->last_argument.empty()) line += ' ' + take(route_->last_argument);
    if (!for_api_) {
      std::string own;
      for (const std::string_view key : embed_options(*route_->embed)) {
        if (const std::string value = take(key); !value.empty()) own += fmt::format("{}={} ", key, value);
      }
      embed_.take_options({own, style_.language});
    }
    for (const auto& [key, value] : options) {
      line += fmt::format(" {}={}", one_word(key), one_word(value));
      embed_.options[lower(trim(key))] = lower(trim(value));
    }
    return line;
  }

  void choose_language(const std::string& tag) {
    if (tag.empty()) return;
    const auto language = language_with_code(lower(tag.substr(0, tag.find('-'))));
    if (!language) throw Arguments("", style_.language).not_among("lang", language_codes(), tag);
    style_.language = *language;
  }

  // Returns the start of its request.
  std::string find_route() {
    const std::vector<std::string> parts = request_.segments();
    const auto fits = [](std::string_view wanted, const std::string& part) {
      return wanted == "*" ? !trim(part).empty() : wanted == lower(part);
    };
    for (const Route& route : routes) {
      const auto wanted = split(route.path, "/");
      if (!std::ranges::equal(wanted, parts, fits)) continue;
      route_ = &route;
      const auto star = std::ranges::find(wanted, "*");
      if (star != wanted.end()) embed_.subject = one_word(parts[star - wanted.begin()]);
      return fmt::format("{} {}", route.request, embed_.subject);
    }
    throw BadRequest(tr(style_.language, "There is nothing at this address."), {}, "not-found");
  }

  // Or else an address could add arguments of its own to the request.
  std::string one_word(std::string_view text) const {
    text = trim(text);
    if (text.find_first_of(" \t=") == std::string_view::npos) return std::string(text);
    throw BadRequest(tr(style_.language, "'{word}' does not belong here.", excerpt(text)));
  }

  net::HttpResponse response(const Reply& reply) {
    const int status = status_of(reply);
    embed_.language = style_.language;
    net::HttpResponse made =
        for_api_
            ? json_response(status, json_of(reply))
            : embed_response(status, (status == 200 ? route_->embed : embed_refusal)(reply, embed_), embed_);
    made.headers.insert(made.headers.end(), {{"Cache-Control", "no-cache"}, {"Vary", "Accept-Language"}});
    if (status == 429 || status == 503) made.headers.emplace_back("Retry-After", "1");
    if (status != 200) return made;
    const std::string etag = '"' + sha256_hex(made.body).substr(0, 32) + '"';
    made.headers.emplace_back("ETag", etag);
    if (request_.has_cached(etag)) made.status = 304;
    return made;
  }

  const net::HttpRequest& request_;
  const bool for_api_;
  EmbedAsked embed_;
  Style style_;
  const Route* route_ = nullptr;
};

}  // namespace

bool is_for_api(const net::HttpRequest& request) {
  return (request.path + '/').starts_with("/api/");
}

bool Showcase::has(const net::HttpRequest& request) {
  return is_for_api(request) || (request.path + '/').starts_with("/embed/");
}

net::HttpResponse Showcase::respond(const net::HttpRequest& request, const net::Connection& connection) {
  const hall::Origin origin = origin_of(connection);
  const std::string site = hall_.services.settings.site_name.get();
  Viewing viewing(request, {.site = site.empty() ? "Naval" : site, .base_path = base_path_});
  net::HttpResponse response;
  try {
    work_.run(origin, nullptr, [&] {
      std::this_thread::sleep_until(rested_at_);
      const Instant start = system_clock().now();
      try {
        response = viewing.answer(hall_, origin);
      } catch (const BadRequest&) {
        response = viewing.refuse(std::current_exception());
      }
      rest_after(start);
    });
  } catch (const std::exception&) {
    response = viewing.refuse(std::current_exception());
  }
  return response;
}

// But for a burst or a long query, it works a quarter of the time. A low priority would do less well:
// it takes locks that a shot needs, and the store's reader works for it.
void Showcase::rest_after(Instant start) {
  constexpr int times_the_work = 4;
  constexpr Millis burst{100};
  constexpr Seconds longest_rest{2};
  const Instant now = system_clock().now();
  rested_at_ =
      std::min(std::max(rested_at_, start - burst) + times_the_work * (now - start), now + longest_rest);
}

// The header is like "pt-BR, pt;q=0.9, en;q=0.8".
Language preferred_language(const net::HttpRequest& request) {
  Language best = Language::en;
  double best_weight = 0;
  for (std::string_view wish : split(request.header("accept-language"), ",")) {
    const std::string tag = lower(take_word(wish, "; \t"));
    double weight = 1;
    take_word(wish, "=");
    std::from_chars(wish.data(), wish.data() + wish.size(), weight);
    auto language = language_with_code(tag);
    if (!language) language = language_with_code(tag.substr(0, tag.find('-')));
    if (!language || weight <= best_weight) continue;
    best = *language;
    best_weight = weight;
  }
  return best;
}

}  // namespace naval::protocol
