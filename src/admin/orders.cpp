// The commands that change something.
#include "naval/store/orders.hpp"

#include <fmt/core.h>

#include <map>
#include <set>

#include "arguments.hpp"
#include "clerk.hpp"
#include "handlers.hpp"
#include "naval/base/secrets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/net/network.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/schema.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace naval::admin {
namespace {

using Kind = store::Order::Kind;

std::string order_at_once(const Request& request, const store::Order& order) {
  return Clerk(find_folder(request)).carry_out(with_grounds(request, order)).name;
}

store::Order ban_order(const Request& request, Kind for_a_name, Kind for_an_address) {
  if (request.subject.empty() == request.address.empty())
    throw std::runtime_error("give either a NAME or --address");
  if (request.address.empty()) {
    if (net::Network::parse(request.subject))
      throw std::runtime_error("for an address, write --address " + request.subject);
    return {for_a_name, request.subject};
  }
  if (!request.duration.empty())
    throw std::runtime_error("--for is for a player: an address is banned until unban");
  const auto network = net::Network::parse(request.address);
  if (!network)
    throw std::runtime_error(
        fmt::format("--address must be an IP address, or a range such as 192.0.2.0/24, not '{}'",
                    excerpt(request.address, 50)));
  return {for_an_address, network->text()};
}

// No address is stored, so this is the last chance to learn it. A whole school may be behind it.
void say_addresses(std::string_view name, const std::vector<Fields>& visitors) {
  std::map<std::string_view, std::set<std::string_view>> players_at;
  for (const Fields& visitor : visitors) players_at[visitor.text("address")].insert(visitor.text("name"));
  for (const auto& [address, players] : players_at) {
    if (!players.contains(name) || !net::Network::parse(address)) continue;
    say(fmt::format("They were connected from {}, with {}.", address,
                    amount(std::ssize(players) - 1, "other player", "other players")));
  }
}

std::string password_from_stdin() {
  std::string password = nfc(line_from_stdin());
  if (!has_password_length(password)) throw std::runtime_error("a password has from 8 to 256 bytes");
  return password;
}

}  // namespace

void kick(const Request& request) {
  std::string line = "kick";
  FieldWriter(line).add("subject", request.subject);
  ControlClient server = ControlClient::require(find_folder(request));
  const std::vector<Fields> visitors = server.visitors();
  const std::string name(server.ask(line).fields.text("name"));
  say(fmt::format("Kicked {}.", name));
  say_addresses(name, visitors);
}

void announce(const Request& request) {
  const std::string text = trim_spaces(request.subject);
  if (text.empty() || !is_printable(text) || count_characters(text) > 300) {
    throw std::runtime_error(
        "an announcement is one line of 1 to 300 characters, in UTF-8 and without control characters");
  }
  std::string line = "announce";
  FieldWriter(line).add("text", text);
  const auto told = ControlClient::require(find_folder(request)).ask(line).fields.integer("told");
  say(fmt::format("Told {}.", amount(told.value_or(0), "player", "players")));
}

void ban(const Request& request) {
  const store::Order order = with_grounds(request, ban_order(request, Kind::ban, Kind::ban_address));
  Clerk clerk(find_folder(request));
  const std::vector<Fields> visitors = clerk.visitors();
  const store::Outcome outcome = clerk.carry_out(order);
  say(fmt::format("Banned {}{}.", outcome.name, outcome.until ? " until " + iso_time(*outcome.until) : ""));
  say_addresses(outcome.name, visitors);
}

void unban(const Request& request) {
  say(fmt::format("Lifted the ban on {}.",
                  order_at_once(request, ban_order(request, Kind::unban, Kind::unban_address))));
}

void abort_match(const Request& request) {
  const MatchId match = match_from(request.subject);
  order_at_once(request, {.kind = Kind::abort, .match = match});
  say(fmt::format("Aborted match {}.", number(match)));
}

void reset_password(const Request& request) {
  const std::string password = request.from_stdin ? password_from_stdin() : made_up_password();
  const std::string name =
      order_at_once(request, {Kind::reset_password, request.subject, hash_password(password)});
  say(request.from_stdin ? fmt::format("Set the password of {}.", name)
                         : fmt::format("The new password of {} is {}", name, password));
}

void remove_score(const Request& request) {
  const MatchId match = match_from(request.subject);
  const std::string name = order_at_once(request, {.kind = Kind::remove_score, .match = match});
  say(fmt::format("Removed the score of {} in match {}.", name, number(match)));
}

void mark_program(const Request& request) {
  say(fmt::format("{} is marked as a program, and ranked among programs.",
                  order_at_once(request, {Kind::mark_program, request.subject})));
}

void prune(const Request& request) {
  // No later than now, so that a match that ends while the question waits is not deleted uncounted.
  const Timestamp named = period_from("--before", request.before).first;
  store::Order order{.kind = Kind::prune, .before = std::min(named, system_clock().timestamp() + Millis(1))};
  const DataFolder folder = find_folder(request);
  const store::Prunable count = [&] {
    store::Database database = read_database(folder);
    const Progress progress("counting");
    return store::count_prunable(database, order.before);
  }();
  const auto with_the_tournaments = [&](std::int64_t matches) {
    return amount(matches, "match", "matches") +
           (count.tournaments == 0 ? "" : " and " + amount(count.tournaments, "tournament", "tournaments"));
  };
  say(fmt::format("{} ended before {} with no account and no high score.",
                  with_the_tournaments(count.matches), iso_time(named)));
  if (count.matches + count.tournaments == 0) return;
  confirm(request, "Delete for good?");

  std::int64_t deleted = 0;
  {
    Clerk clerk(folder);
    Progress progress("matches deleted:", count.matches);
    do {
      const store::Outcome outcome = clerk.carry_out(order);
      order.match = outcome.pruned_up_to;
      progress.set(deleted += outcome.pruned);
    } while (order.match != MatchId{});
  }
  say(fmt::format("Deleted {}.", with_the_tournaments(deleted)));
}

}  // namespace naval::admin
