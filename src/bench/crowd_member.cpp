#include "crowd_member.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <set>

#include "naval/base/text.hpp"

namespace naval::bench {
namespace {

// What an event reports for good, in a form that is the same in a replay; empty if nothing.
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

bool is_only_winner(const std::string& places, std::size_t seat) {
  const auto by_seat = split(places, ",");
  return seat < by_seat.size() && by_seat[seat] == "1" && std::ranges::count(by_seat, "1") == 1;
}

}  // namespace

Member::Line::Line(std::string_view whole) : mark(take_word(whole)), kind(take_word(whole)), fields(whole) {}

Member::Line Member::ask(const std::string& request) {
  client_->send(request);
  for (std::vector<Line> rows;;) {
    Line line(client_->next_line());
    if (line.mark == "=") {
      rows.push_back(std::move(line));
    } else if (line.mark == "*") {
      if (playing() == nullptr || line["match"] != playing()->match) continue;
      if (std::string fact = lasting_fact(line); !fact.empty()) parts_.back().heard.push_back(fact);
    } else if (line.mark == "err" && line.kind == "unavailable") {
      throw Disconnected("the server cannot write");
    } else if (line.mark == "ok" || line.mark == "err") {
      ++acknowledged_->requests;
      line.rows = std::move(rows);
      return line;
    }
  }
}

Member::Line Member::ok(const std::string& request) {
  Line reply = ask(request);
  if (reply.mark != "ok") broken(fmt::format("'{}' got err {}: {}", request, reply.kind, reply["text"]));
  return reply;
}

void Member::connect(int port) {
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

void Member::fire(std::vector<std::string> cells) {
  Part& part = parts_.back();
  part.unanswered = cells;
  const Line reply = ok("fire " + join(cells, " "));
  part.unanswered.clear();
  cells.resize(cells.size() - reply.fields.integer("ignored").value_or(0));
  part.fired.insert(part.fired.end(), cells.begin(), cells.end());
  acknowledged_->shots += std::ssize(cells);
}

void Member::audit(std::size_t newest_matches) {
  for (std::size_t index = parts_.size() - std::min(newest_matches, parts_.size()); index < parts_.size();
       ++index) {
    // Only the newest can have been cut off before its start.
    if (!audit_part(parts_[index])) parts_.pop_back();
  }
  if (!has_account_) return;
  audit_standings();
  audit_friends();
}

// False for a match that never started.
bool Member::audit_part(Part& part) {
  // A bomb that has been named and has not yet fallen is in no replay.
  const Line board = !part.over && part.mode == "melee" ? ask("board") : Line("");
  const Line replay = ask("replay " + part.match);
  if (replay.mark != "ok") {
    if (replay.kind == "no-such-match" && part.heard.empty() && part.fired.empty()) return false;
    broken(fmt::format("match {} is gone: err {}", part.match, replay.kind));
  }

  const std::string seat = replay.rows.at(0)["seat"];
  std::vector<std::string> shots;
  std::string running_round;
  const Line* over = nullptr;
  auto heard = part.heard.begin();
  for (const Line& row : replay.rows) {
    if (heard != part.heard.end() && *heard == lasting_fact(row)) ++heard;
    if (row.kind == "shot" && row["seat"] == seat) shots.push_back(row["cell"]);
    if (row.kind == "round") running_round = row["round"];
    if (row.kind == "over") over = &row;
  }
  if (heard != part.heard.end()) broken(fmt::format("heard '{}', which is not in the replay", *heard));
  if (part.over && over == nullptr) broken(fmt::format("match {} is under way again", part.match));
  if (over == nullptr && board.fields.has("aimed") && board["round"] == running_round) {
    shots.push_back(board["aimed"]);
  }

  if (over != nullptr) {
    if (!std::exchange(part.over, true) && seat == "0") ++acknowledged_->matches;
    part.finished = (*over)["result"] == "finished";
    part.won = is_only_winner((*over)["places"], std::stoul(seat));
  }
  audit_shots(part, shots);
  return true;
}

void Member::audit_shots(Part& part, const std::vector<std::string>& stored) const {
  std::vector<std::string> sent = part.fired;
  sent.insert(sent.end(), part.unanswered.begin(), part.unanswered.end());
  // The cells of an order that follow its winning shot are ignored.
  if (part.over && stored.size() > part.fired.size() && stored.size() < sent.size())
    sent.resize(stored.size());
  if (stored != part.fired && stored != sent) {
    broken(fmt::format("in match {}, fired [{}] and perhaps [{}], but the server has [{}]", part.match,
                       join(part.fired), join(part.unanswered), join(stored)));
  }
  part.fired = stored;
  part.unanswered.clear();
}

void Member::audit_standings() {
  using PlayedAndWon = std::pair<std::int64_t, std::int64_t>;
  std::map<std::string, PlayedAndWon> expected;
  for (const Part& part : parts_) {
    if (!part.counts || !part.finished) continue;
    ++expected[part.mode].first;
    expected[part.mode].second += part.won ? 1 : 0;
  }
  std::map<std::string, PlayedAndWon> shown;
  for (const Line& row : ok("profile").rows) {
    shown[row["mode"]] = {row.fields.integer("played").value(), row.fields.integer("wins").value()};
  }
  if (shown != expected) broken("the standings do not add up to the matches played");
}

void Member::audit_friends() {
  std::map<std::string, std::string> shown;
  for (const Line& row : ok("friends").rows) shown[row["name"]] = row["state"];
  for (const auto& [name, state] : friends_) {
    if (shown[name] != state && shown[name] != "friends") broken("lost the friendship of " + name);
  }
}

void Member::broken(const std::string& promise) const {
  throw BrokenPromise(name_ + ": " + promise);
}

}  // namespace naval::bench
