#include "bridge.hpp"

#include <poll.h>
#include <sys/socket.h>
#include <unistd.h>

#include <algorithm>
#include <array>
#include <utility>

#include "../link/signals.hpp"
#include "naval/base/random.hpp"
#include "naval/client/listing.hpp"
#include "naval/client/words.hpp"
#include "naval/net/sockets.hpp"
#include "program.hpp"
#include "relay.hpp"

namespace naval::client {
namespace {

constexpr int usual_classic_port = 20001;
constexpr Seconds time_to_connect{20};
constexpr Seconds time_to_exit{2};
constexpr Seconds longest_outage{600};

class Bridge {
 public:
  Bridge(const Options& options, Endpoint& endpoint, Profile& profile)
      : options_(options), language_(options.language), endpoint_(endpoint), profile_(profile) {}

  int run() {
    try {
      return options_.tournament ? compete(number(*options_.tournament)) : play_in_public();
    } catch (const LineLink::Lost&) {
      throw std::runtime_error(why_refused(language_, {}));
    }
  }

 private:
  int play_in_public() {
    net::Listeners door = listen();
    LineLink server = connect();
    const Message seated = required(server.ask("classic"));
    console_.print(tr(language_, "Match {match}, as {name}.", number(seated.match()), name_));
    return play(server, std::move(door)) == Relay::Ending::score ? exit_ok : exit_failed;
  }

  // A classic connection ends with its match, so each has a new one.
  int compete(std::int64_t tournament) {
    // Or else the next `naval` of this profile would take the program's place.
    profile_.set_competing(TournamentId{tournament}, false);
    for (;;) {
      try {
        if (!play_next_match(tournament)) return exit_ok;
      } catch (const LineLink::Lost&) {
        const Instant now = system_clock().now();
        if (name_.empty() || stop_signal() != 0 || now > down_since_.value_or(now) + longest_outage) throw;
        if (!down_since_) console_.print(tr(language_, "The connection was lost. Reconnecting..."));
        down_since_ = down_since_.value_or(now);
        was_there_ = false;
        pollfd stop{stop_descriptor(), POLLIN, 0};
        ::poll(&stop, 1, 500 + static_cast<int>(system_random().below(500)));
      }
    }
  }

  // False once the tournament has ended.
  bool play_next_match(std::int64_t tournament) {
    net::Listeners door = listen();
    LineLink server = connect();
    tell_new_result(server);
    // With one round's pairings, since it is only the table that is wanted.
    const Reply table = server.ask(fmt::format("tournament show {} round=1", tournament));
    const bool ended = required(table).fields.has("reason");
    const Message own = table.rows.empty() ? Message() : table.rows.front();
    const auto tell_standing = [&] {
      console_.print(tr(language_, "{name} has rank {rank} and score {score}.", name_, own.text("rank"),
                        own.text("score")));
    };
    if (ended && !table.rows.empty()) {
      const bool played_out = table.end.text("state") == "over";
      console_.print(played_out ? tr(language_, "The tournament is over.")
                                : tr(language_, "The tournament was cancelled."));
      tell_standing();
      return false;
    }
    // To compete again at once would have every opponent wait for a program that has stopped answering.
    if (was_there_ && own.text("state") == "forfeited") {
      throw std::runtime_error(
          tr(language_,
             "Your program ran out of time, so it forfeits its games until you start the bridge again."));
    }
    const Reply reply = server.ask(fmt::format("classic tournament={}", tournament));
    if (reply.refused("not-open") && !table.rows.empty()) return true;  // it has just ended
    required(reply);
    down_since_.reset();
    was_there_ = true;
    if (table.end.text("state") != "open") tell_standing();
    console_.print(tr(language_, "Waiting for your next match..."));
    server.await_line(std::nullopt);
    if (server.lines.front().starts_with("erro:")) {
      console_.print("< " + server.take_line());
    } else if (play(server, std::move(door)) == Relay::Ending::server_left) {
      was_there_ = false;
    }
    return true;
  }

  // The classic protocol tells neither a match's number, nor the opponent, nor who won.
  void tell_new_result(LineLink& server) {
    const Reply history = server.ask("history limit=1");
    required(history);
    const MatchId latest = history.rows.empty() ? MatchId{} : history.rows.front().match();
    if (std::exchange(latest_match_, latest).value_or(latest) == latest || history.rows.empty()) return;
    console_.print(tr(language_, "Match {match}: {result}", number(latest),
                      describe_places(language_, history.rows.front())));
  }

  // Before a seat is taken, so that a port that is in use keeps nobody waiting.
  net::Listeners listen() const {
    const auto names_port = [](const std::string& word) { return word.find(port_mark) != std::string::npos; };
    const int unless_told = std::ranges::any_of(options_.program, names_port) ? 0 : usual_classic_port;
    return net::listen_tcp({"localhost"}, options_.port.value_or(unless_told));
  }

  Link dial() {
    try {
      return endpoint_.open();
    } catch (const std::exception& error) {
      if (!name_.empty()) throw LineLink::Lost();  // it was there before
      throw std::runtime_error(
          tr(language_, "Cannot connect to {server}: {cause}", endpoint_.name(), error.what()));
    }
  }

  // Shared, so that the student may follow the match in a browser.
  LineLink connect() {
    LineLink server(dial());
    required(server.ask("set draw=off shared=on"));
    server.ask(fmt::format("set lang={}", code_of(language_)));
    Reply reply = profile_.token().empty() ? Reply{} : server.ask("resume " + profile_.token());
    if (reply.lost() || reply.refused("bad-token") || reply.end.fields.flag("guest")) {
      const std::string name = answer_to(tr(language_, "Name: "), false);
      reply = server.ask(fmt::format("login {} {}", name, answer_to(tr(language_, "Password: "), true)));
      profile_.set_token(required(reply).text("token"));
    }
    name_ = required(reply).text("name");
    for (const Message& measure : server.measures) console_.print(with_local_time(measure, "text"));
    return server;
  }

  Message required(const Reply& reply) const {
    if (!name_.empty() && (reply.refused("unavailable") || reply.refused("slow-down")))
      throw LineLink::Lost();
    if (!reply.ok()) throw std::runtime_error(why_refused(language_, reply));
    return reply.end;
  }

  std::string answer_to(const std::string& question, bool secret) {
    console_.hide_typing(secret);
    console_.prompt(question);
    while (!console_.peek() && !console_.exhausted() && stop_signal() == 0) {
      std::array<pollfd, 2> watched{{{STDIN_FILENO, POLLIN, 0}, {stop_descriptor(), POLLIN, 0}}};
      ::poll(watched.data(), watched.size(), -1);
      if (watched[0].revents != 0) console_.read();
    }
    std::string answer = console_.peek().value_or("");
    console_.answered(secret ? "" : answer);
    console_.hide_typing(false);
    if (answer.empty())
      throw std::runtime_error(tr(language_, "The bridge needs an account's name and password."));
    console_.drop_line();
    return answer;
  }

  Relay::Ending play(LineLink& server, net::Listeners door) {
    server.await_line(std::nullopt);
    Program program(options_.program, door.port);
    Relay relay(server, accept_from(program, door), console_);
    door = {};  // it gets one connection
    const Relay::Ending ending = relay.run();
    if (stop_signal() != 0) throw LineLink::Lost();
    if (relay.refusals() > 0) {
      console_.print(tr(language_, "Refused lines: {count}. The first was answered with: {answer}",
                        relay.refusals(), relay.first_refusal()));
    }
    if (ending == Relay::Ending::program_left)
      console_.print(tr(language_, "The program hung up before the end."));
    if (ending == Relay::Ending::server_left)
      console_.print(tr(language_, "The server hung up before the end."));
    if (const int status = program.await_end(time_to_exit).value_or(0); status != 0)
      console_.print(tr(language_, "The program ended with status {status}.", status));
    return ending;
  }

  Link accept_from(Program& program, const net::Listeners& door) const {
    constexpr int ms_between_looks = 50;
    std::vector<pollfd> watched;
    watched.reserve(door.sockets.size());
    for (const Descriptor& socket : door.sockets) watched.push_back({socket.get(), POLLIN, 0});
    const Instant give_up = system_clock().now() + time_to_connect;
    while (stop_signal() == 0 && system_clock().now() < give_up) {
      const auto status = program.await_end();
      if (::poll(watched.data(), watched.size(), ms_between_looks) > 0) {
        const int ready = std::ranges::max(watched, {}, &pollfd::revents).fd;
        if (Descriptor socket{::accept4(ready, nullptr, nullptr, SOCK_CLOEXEC)})
          return Link(std::move(socket));
      }
      if (status) {
        throw std::runtime_error(
            tr(language_, "The program ended with status {status}, and never connected to port {port}.",
               *status, door.port));
      }
    }
    throw std::runtime_error(tr(language_, "The program did not connect to port {port} in time.", door.port));
  }

  const Options& options_;
  Language language_;
  Endpoint& endpoint_;
  Profile& profile_;
  Console console_;
  std::string name_;  // once it has signed in
  std::optional<Instant> down_since_;
  std::optional<MatchId> latest_match_;  // that the player has ended, once that has been asked
  bool was_there_ = false;  // it has competed without a break, so a forfeit is the program's doing
};

}  // namespace

int run_bridge(const Options& options, Endpoint& endpoint, Profile& profile) {
  return Bridge(options, endpoint, profile).run();
}

}  // namespace naval::client
