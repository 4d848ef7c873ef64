#include "crowd_club.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <thread>

#include "naval/base/text.hpp"

namespace naval::bench {

void Club::play(int port, const std::atomic<bool>& playing) {
  come_back(port);
  while (playing) tournament_.empty() ? organise() : go_on(port);
}

void Club::audit(int port) {
  come_back(port);
  if (tournament_.empty()) organise();
  while (!tournament_.empty()) go_on(port);
  for (const std::string& tournament : ended_) audit_table(tournament);
  Party::audit(port);
}

void Club::come_back(int port) {
  for (Member& member : members_) {
    member.connect(port);
    if (!member.has_account()) member.register_as(new_name());
    member.doubt(2);
    member.audit();
  }
  last_move_ = system_clock().now();
}

void Club::organise() {
  constexpr std::array terms{"format=round-robin mode=minefield games=2", "format=swiss mode=duel games=2",
                             "format=knockout mode=salvo games=3",
                             "format=swiss mode=custom size=5x7 fleet=V,2 shots=2",
                             "format=heats mode=melee seats=3 rounds=3"};
  Member& organiser = members_[0];
  // A request that got no answer may have been stored.
  const Member::Line newest = organiser.ok("tournaments limit=1");
  if (!newest.rows.empty() && newest.rows[0]["state"] == "open") {
    tournament_ = newest.rows[0]["tournament"];
  } else {
    tournament_ = organiser.ok(fmt::format("tournament create {} clock={} wait=1h private=yes Noite",
                                           terms.at(random_.below(terms.size())),
                                           one_in(3) ? "3d" : "1h"))["tournament"];
  }
  entered_.clear();
  round_ = 0;
}

// One thing happens in the tournament, or at each of its tables.
void Club::go_on(int port) {
  constexpr Seconds longest_standstill{60};
  const Member::Line shown = members_[0].ok("tournament show " + tournament_);
  const std::int64_t round =
      shown["state"] == "open" ? 0 : std::max<std::int64_t>(1, shown.fields.integer("round").value());
  if (round < std::exchange(round_, round))
    throw BrokenPromise("tournament " + tournament_ + " has lost a round");
  if (std::ranges::count_if(shown.rows, [&](const Member::Line& row) {
        return entered_.contains(row["name"]);
      }) < std::ssize(entered_))
    throw BrokenPromise("tournament " + tournament_ + " has lost an entrant");
  if (round == 0) return enter_and_start(shown);
  if (shown.fields.has("reason")) {
    audit_table(tournament_);
    ended_.push_back(std::exchange(tournament_, {}));
    ++acknowledged_.tournaments;
    return;
  }

  bool moved = false;
  for (const Member::Line& row : shown.rows)
    moved |= row.fields.has("match") && play_pairing(shown, row, port);
  if (moved) return void(last_move_ = system_clock().now());
  if (system_clock().now() > last_move_ + longest_standstill)
    throw BrokenPromise("tournament " + tournament_ + " does not go on");
  std::this_thread::sleep_for(Millis(2));
}

void Club::enter_and_start(const Member::Line& shown) {
  for (Member& member : members_) {
    member.ok("tournament join " + tournament_ + " code=" + shown["code"]);
    entered_.insert(member.name());
    member.compete(tournament_);
  }
  if (shown.rows.empty() && one_in(2)) members_[0].ok("tournament bot " + tournament_ + " easy");
  members_[0].ok("tournament start " + tournament_);
  round_ = 1;
  last_move_ = system_clock().now();
}

// False if none of the members has anything to do there.
bool Club::play_pairing(const Member::Line& shown, const Member::Line& pairing, int port) {
  const std::string players = pairing["players"];
  const bool slow = shown.fields.integer("clock") > 3600;
  // Like a public room, a tournament's live one does not outlive its server.
  const Fixture fixture{pairing["match"],
                        shown["mode"],
                        slow ? shown["code"] : "",
                        slow,
                        players.find("bot-") != std::string::npos,
                        tournament_};
  for (Member& member : members_) {
    if (std::ranges::count(split(players, ","), member.name()) == 0 || member.knows(fixture.match)) continue;
    // A game is listed before its room opens.
    if (member.ask(Member::about(fixture, "board")).mark != "ok") return false;
    member.take_part(fixture).seated = true;
  }
  return step(fixture.match, port);
}

// Nobody stayed away, so the table must have each game that the members played, once, and no other.
void Club::audit_table(const std::string& tournament) {
  const Member::Line shown = members_[0].ok("tournament show " + tournament);
  if (shown["reason"] != "all-rounds")
    throw BrokenPromise(fmt::format("tournament {} is {}: {}", tournament, shown["state"], shown["reason"]));
  for (Member& member : members_) {
    const auto row =
        std::ranges::find(shown.rows, member.name(), [](const Member::Line& one) { return one["name"]; });
    if (row == shown.rows.end()) throw BrokenPromise("tournament " + tournament + " has lost an entrant");
    member.audit();
    member.audit_entry(shown, *row);
  }
}

}  // namespace naval::bench
