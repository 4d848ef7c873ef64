#include "shares_crowds.hpp"

#include <fmt/core.h>

#include <thread>

#include "naval/base/random.hpp"
#include "naval/game/rules.hpp"

namespace naval::bench {
namespace {

constexpr int greedy_host = 2;

// The `ok` or the `err`.
std::string outcome_of(Client& client, const std::string& request) {
  client.send(request);
  for (;;) {
    std::string line = client.next_line();
    if (line.starts_with("ok ") || line.starts_with("err ")) return line;
  }
}

bool granted(Client& client, const std::string& request) {
  return outcome_of(client, request).starts_with("ok ");
}

bool leave_computers_to_play(Client& guest) {
  if (!granted(guest, "create melee 10")) return false;
  for (int seat = 1; seat < 10; ++seat) guest.ask("bot hard");
  guest.ask("start");
  guest.ask("resign");
  return true;
}

bool guess_password(Client& client) {
  return outcome_of(client, fmt::format("login x{} wrongwrong", system_random().hex(8)))
      .starts_with("err bad-login");
}

bool abandon_match(Client& client) {
  if (!granted(client, "guest")) return false;
  const bool created = granted(client, "create melee 10 clock=3600");
  if (created) client.ask("start");
  client.ask("logout");
  return created;
}

// Plays a new solo only once the last has been analysed.
bool ask_coach(Client& pupil, std::string& match) {
  if (match.empty()) {
    match = pupil.ask("solo").text("match");
    std::string order;
    for (const game::Cell cell : game::solo.grid.cells()) {
      order += game::to_text(cell) + ' ';
      if ((cell.row * game::solo.grid.cols + cell.col) % 3 == 0 && !granted(pupil, std::exchange(order, {})))
        break;
    }
  }
  if (!granted(pupil, "analyse " + match)) return false;
  match.clear();
  return true;
}

}  // namespace

GreedyCrowds::GreedyCrowds(Ports ports) : ports_(ports) {
  try {
    add_crowd("computer matches", 8,
              [&] { return [guest = connect(true)] { return leave_computers_to_play(*guest); }; });
    add_crowd("wrong passwords", 200,
              [&] { return [client = connect(false)] { return guess_password(*client); }; });
    add_crowd("abandoned matches", 1,
              [&] { return [client = connect(false)] { return abandon_match(*client); }; });
    add_crowd("analyses", 40, [&] {
      return [pupil = connect(true), match = std::string()]() mutable { return ask_coach(*pupil, match); };
    });
    add_crowd("pages", 40, [&] { return [this] { return open_page(); }; });
  } catch (...) {
    leaving_ = true;
    gathering_.set_value();
    throw;
  }
  gathering_.set_value();
}

void GreedyCrowds::add_crowd(std::string what, int members,
                             const std::function<std::function<bool()>()>& make_member) {
  Tally& tally = tallies_.emplace_back();
  tally.what = std::move(what);
  for (int member = 0; member < members; ++member) {
    members_.push_back(std::async(std::launch::async, [this, &tally, round = make_member()] {
      gathered_.wait();
      while (!leaving_) ++(round() ? tally.served : tally.refused);
    }));
  }
}

std::shared_ptr<Client> GreedyCrowds::connect(bool as_guest) const {
  auto client = std::make_shared<Client>(ports_.text, greedy_host);
  client->ask("set draw=off");
  if (as_guest) client->ask("guest");
  return client;
}

// As a browser does: on six connections, which it keeps for a while.
bool GreedyCrowds::open_page() const {
  bool whole = true;
  try {
    std::vector<Client> connections;
    while (connections.size() < 6)
      connections.emplace_back(ports_.http, greedy_host).send("GET / HTTP/1.1\r\nHost: naval\r\n\r");
    for (Client& connection : connections)
      whole = connection.next_line().starts_with("HTTP/1.1 200") && whole;
    std::this_thread::sleep_for(Seconds(1));
  } catch (const Disconnected&) {
    whole = false;
  }
  return whole;
}

void GreedyCrowds::leave() {
  leaving_ = true;
  for (auto& member : members_) member.get();
  fmt::print("{:<18}{:>9}{:>9}\n", "the crowds", "served", "refused");
  for (const Tally& tally : tallies_)
    fmt::print("{:<18}{:>9}{:>9}\n", tally.what, tally.served.load(), tally.refused.load());
}

}  // namespace naval::bench
