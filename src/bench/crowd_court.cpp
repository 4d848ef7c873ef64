#include "crowd_court.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <thread>

#include "naval/net/sockets.hpp"

namespace naval::bench {

void Court::play(int port, const std::atomic<bool>& playing) {
  come_back(port);
  if (!cases_.empty()) audit_case(cases_.back());
  if (!newcomers_.empty()) audit_newcomer(newcomers_.back());
  while (playing) {
    // First, since a kill seldom waits for the end of the naps.
    if (newcomers_.empty() || one_in(10)) see_newcomer_off(port);
    hear_case();
    // Most of the crowd's requests should be shots.
    for (int naps = 0; naps < 20 && playing; ++naps) std::this_thread::sleep_for(pause_ + Millis(2));
    lift_measure(port);
  }
}

void Court::audit(int port) {
  come_back(port);
  for (const Case& heard : cases_) audit_case(heard);
  for (const Newcomer& newcomer : newcomers_) audit_newcomer(newcomer);
}

void Court::come_back(int port) {
  for (Member* member : {&moderator(), &reporter(), &accused()}) {
    if (member == &accused() && in_force_ != "") break;
    member->connect(port);
    if (!member->has_account()) member->register_as(new_name());
  }
  if (!promoted_) promote(moderator().name());
  const auto measures = moderator().ok("moderate log in_force=yes").rows;
  const std::string found = measures.empty() ? "" : measures.front()["act"];
  if (found != in_force_.value_or(found))
    throw BrokenPromise(fmt::format("the measure in force is '{}', and was '{}'", found, *in_force_));
  in_force_ = found;
  lift_measure(port);
  // One that got no answer may have been stored.
  for (const Member::Line& open : moderator().ok("moderate reports").rows)
    moderator().ok("moderate dismiss " + open["report"]);
}

// As the operator. Returns the answer.
std::string Court::order(const std::string& line) const {
  Descriptor control;
  try {
    control = net::connect_local(control_socket_);
  } catch (const std::system_error& failure) {
    throw Disconnected(failure.what());
  }
  send_all(control, line + '\n');
  std::string answer;
  while (!answer.ends_with('\n')) receive_more(control, answer);
  return answer;
}

// If that was stored and not answered, the order is refused. Either way the moderator's next request tells.
void Court::promote(const std::string& name) {
  const std::string answer = order("promote subject=" + name);
  if (!answer.starts_with("ok") && answer.find("is a moderator") == std::string::npos)
    throw Disconnected(answer);
  promoted_ = true;
}

void Court::hear_case() {
  const std::string insult = fmt::format("nabo {}", ++insults_);
  reporter().leave_strays();
  accused().leave_strays();
  const Member::Line room = accused().ok("create melee 3");
  reporter().ok(fmt::format("join {} {}", room["match"], room["code"]));
  accused().ok("say " + insult);
  Case& heard = cases_.emplace_back(
      Case{insult, reporter().ok(fmt::format("report {} {}", accused().name(), insult))["report"]});
  ++acknowledged_.reports;

  const std::string measure = one_in(3) ? "ban" : "mute";
  in_force_.reset();
  moderator().ok(
      fmt::format("moderate {} {} for=3d report={} {}", measure, accused().name(), heard.report, insult));
  in_force_ = heard.measure = measure;
  ++acknowledged_.measures;
}

// It must first be seen to hold.
void Court::lift_measure(int port) {
  const std::string measure = in_force_.value();
  if (measure == "ban") {
    if (accused().refusal_at_the_door(port) != "banned") throw BrokenPromise("a ban does not hold");
  } else {
    accused().connect(port);
    if (measure.empty()) return;
    if (accused().ask("say nabo").kind != "muted") throw BrokenPromise("a mute does not hold");
  }
  in_force_.reset();
  moderator().ok(fmt::format("moderate un{} {}", measure, accused().name()));
  in_force_ = "";
  accused().connect(port);
}

// The server wipes its file within a minute, or as it next starts, so some kills fall in that too.
void Court::see_newcomer_off(int port) {
  Member newcomer(acknowledged_);
  newcomer.connect(port);
  newcomer.register_as(new_name());
  for (const char* request : {"create duel", "say adeus", "leave"}) newcomer.ok(request);
  const std::string name = new_name();
  moderator().ok(fmt::format("moderate rename {} {} rude", newcomer.name(), name));
  ++acknowledged_.renames;
  const bool erased = newcomers_.size() % 2 == 0;
  if (erased) {
    if (const std::string answer = order("erase subject=" + name); !answer.starts_with("ok"))
      throw Disconnected(answer);
    ++acknowledged_.erasures;
  }
  newcomers_.push_back({name, erased});
}

void Court::audit_newcomer(const Newcomer& newcomer) {
  if ((moderator().ask("profile " + newcomer.name).kind == "no-such-player") != newcomer.erased)
    throw BrokenPromise(
        fmt::format("the {} of {} is lost", newcomer.erased ? "erasure" : "renaming", newcomer.name));
}

void Court::audit_case(const Case& heard) {
  const Member::Line report = moderator().ok("moderate report " + heard.report);
  if (std::ranges::count(report.rows, heard.insult, [](const Member::Line& row) { return row["text"]; }) != 1)
    throw BrokenPromise("report " + heard.report + " has lost its evidence");
  if (!heard.measure.empty() && report["outcome"] != heard.measure)
    throw BrokenPromise("report " + heard.report + " has lost its outcome");
}

}  // namespace naval::bench
