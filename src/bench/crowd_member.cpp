#include "crowd_member.hpp"

#include <fmt/core.h>

#include <algorithm>

#include "naval/base/text.hpp"

namespace naval::bench {

std::string lasting_fact(const Member::Line& line) {
  static const std::set<std::string> kinds{"started", "turn", "round", "shot",  "damage",
                                           "passed",  "out",  "over",  "rating"};
  if (!kinds.contains(line.kind)) return "";
  std::string fact = line.kind;
  for (const auto& [key, value] : line.fields.all()) {
    // A guest's name changes when they register.
    if (key != "ms" && key != "players") fact += fmt::format(" {}={}", key, value);
  }
  return fact;
}

Member::Line::Line(std::string_view whole) : mark(take_word(whole)), kind(take_word(whole)), fields(whole) {}

Member::Line Member::ask(const std::string& request) {
  client_->send(request);
  for (std::vector<Line> rows, events;;) {
    Line line(client_->next_line());
    if (line.mark == "=") {
      rows.push_back(std::move(line));
    } else if (line.mark == "*") {
      note(events.emplace_back(std::move(line)));
    } else if (line.mark == "err" && line.kind == "unavailable") {
      throw Disconnected("the server cannot write");
    } else if (line.mark == "ok" || line.mark == "err") {
      ++acknowledged_->requests;
      line.rows = std::move(rows);
      line.events = std::move(events);
      return line;
    }
  }
}

Member::Line Member::ok(const std::string& request) {
  Line reply = ask(request);
  if (reply.mark != "ok") broken(fmt::format("'{}' got err {}: {}", request, reply.kind, reply["text"]));
  return reply;
}

std::string Member::about(const Fixture& match, const std::string& request) {
  return match.slow || match.paired() ? fmt::format("in {} {}", match.match, request) : request;
}

void Member::connect(int port) {
  port_ = port;
  client_ = Client(port);
  ok("set draw=off");
  if (token_.empty()) {
    const Line guest = ok("guest");
    name_ = guest["name"];
    token_ = guest["token"];
    ++acknowledged_->guests;
    return;
  }
  const Line resumed = ok("resume " + token_);
  if (resumed["name"] == std::exchange(name_asked_for_, {})) {
    name_ = resumed["name"];
    has_account_ = true;
  }
  if (resumed["name"] != name_ || resumed.fields.flag("guest") == has_account_) {
    broken("came back as " + resumed["name"]);
  }
  if (!competes_in_.empty()) ok("compete " + competes_in_);
}

std::string Member::refusal_at_the_door(int port) {
  client_ = Client(port);
  return ask("resume " + token_).kind;
}

void Member::compete(const std::string& tournament) {
  competes_in_ = tournament;
  ok("compete " + tournament);
}

void Member::register_as(const std::string& name) {
  name_asked_for_ = name;
  token_ = ok(fmt::format("register {} correct horse battery", name))["token"];
  name_ = name;
  has_account_ = true;
  ++acknowledged_->accounts;
}

void Member::ask_friendship(const Member& other) {
  const std::string state = ok("friend add " + other.name_)["state"];
  if (std::exchange(friends_[other.name_], state) != state && state == "friends")
    ++acknowledged_->friendships;
}

bool Member::is_friend_of(const Member& other) const {
  return friends_.contains(other.name_) && friends_.at(other.name_) == "friends";
}

bool Member::knows(const std::string& match) const {
  return std::any_of(parts_.rbegin(), parts_.rend(), [&](const Part& one) { return one.match == match; });
}

Member::Part* Member::playing(const std::string& match) {
  const auto part =
      std::find_if(parts_.rbegin(), parts_.rend(), [&](const Part& one) { return one.match == match; });
  return part == parts_.rend() || part->over ? nullptr : &*part;
}

Member::Part* Member::playing_live() {
  const auto part = std::find_if(parts_.rbegin(), parts_.rend(), [](const Part& one) { return !one.slow; });
  return part == parts_.rend() || part->over ? nullptr : &*part;
}

void Member::sit(Part& part, const Line& ticket) {
  part.seated = true;
  for (const Line& event : ticket.events) {
    if (event.kind == "fleet" && event["match"] == part.match) note_fleet(part, event);
  }
}

void Member::place(Part& part) {
  part.placing = true;
  ok(about(part, "place random"));
  if (part.placing) broken("placed a fleet, and was not shown it");
  ++acknowledged_->fleets;
}

void Member::fire(Part& part, std::vector<std::string> cells) {
  part.unanswered = cells;
  const Line reply = ok(about(part, "fire " + join(cells, " ")));
  part.unanswered.clear();
  // The cells that follow the winning one give no shot.
  if (cells.size() > 1) {
    cells.resize(std::ranges::count_if(reply.events, [&](const Line& event) {
      return event.kind == "shot" && event["match"] == part.match;
    }));
  }
  part.fired.insert(part.fired.end(), cells.begin(), cells.end());
  acknowledged_->shots += std::ssize(cells);
  if (part.slow) acknowledged_->slow_shots += std::ssize(cells);
}

Member::Line Member::look(Part& part) {
  part.audited = false;
  if (!part.seated) return Line("");
  const Timestamp asked = system_clock().timestamp();
  Line board = ask(about(part, "board"));
  if (board["match"] != part.match) return Line("");
  const auto seats_taken = std::ranges::count(board.rows, "seat", &Line::kind);
  if (seats_taken < std::exchange(part.seats_taken, seats_taken))
    broken("room " + part.match + " has lost a seat");
  if (part.slow && board.fields.has("ms")) note_deadline(part, board, asked);
  return board;
}

void Member::note(const Line& event) {
  Part* part = playing(event["match"]);
  if (part == nullptr) return;
  if (event.kind == "fleet") note_fleet(*part, event);
  if (std::string fact = lasting_fact(event); !fact.empty()) part->heard.push_back(fact);
}

void Member::note_fleet(Part& part, const Line& fleet) const {
  const bool may_differ = std::exchange(part.placing, false) || part.fleet.empty();
  if (!may_differ && fleet["ships"] != part.fleet)
    broken(fmt::format("the fleet in match {} was {}, and is {}", part.match, part.fleet, fleet["ships"]));
  part.fleet = fleet["ships"];
}

void Member::note_deadline(Part& part, const Line& board, Timestamp asked) {
  // The server reads two clocks to make a time of day of a deadline, and may be held up between them.
  constexpr Millis slack{500};
  const Millis left(board.fields.integer("ms").value());
  const Deadline shown{board["state"] + board["turn"] + board["round"] +
                           join(board.rows, "", [](const Line& row) { return row["cells"]; }),
                       asked + left - slack, system_clock().timestamp() + left + slack};
  if (shown.board != part.deadline.board) {
    part.deadline = shown;
    ++acknowledged_->deadlines;
  } else if (shown.earliest > part.deadline.latest || shown.latest < part.deadline.earliest) {
    broken(fmt::format("the deadline of match {} has moved by {} ms", part.match,
                       (shown.earliest - part.deadline.earliest).count()));
  }
}

void Member::broken(const std::string& promise) const {
  throw BrokenPromise(name_ + ": " + promise);
}

}  // namespace naval::bench
