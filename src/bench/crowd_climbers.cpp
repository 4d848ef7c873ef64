#include "crowd_climbers.hpp"

#include <algorithm>
#include <thread>

#include "naval/base/text.hpp"

namespace naval::bench {

void Climbers::play(int port, const std::atomic<bool>& playing) {
  constexpr Seconds longest_standstill{60};
  come_back(port);
  for (Instant last_move = system_clock().now(); playing;) {
    for (Member& member : members_) {
      if (member.playing_live() == nullptr) find_match(member);
      if (member.playing_live() == nullptr) continue;
      if (!step(std::string(member.playing_live()->match), port)) member.audit();
      last_move = system_clock().now();
    }
    if (system_clock().now() > last_move + longest_standstill)
      throw BrokenPromise("the ladder does not go on");
    if (std::ranges::none_of(members_, &Member::playing_live)) std::this_thread::sleep_for(Millis(20));
  }
}

void Climbers::audit(int port) {
  come_back(port);
  Party::audit(port);
}

void Climbers::come_back(int port) {
  for (Member& member : members_) member.connect(port);
  for (Member& member : members_) {
    if (!member.has_account()) member.register_as(new_name());
    member.ok("program on");
    // A computer player's shot could end the match between the audits of that and of the standings.
    for (Member::Part* part = member.playing_live(); part != nullptr && part->with_bot;) {
      const Member::Line board = member.look(*part);
      if (!board.fields.has("turn") || board["turn"] == board["seat"]) break;
      std::this_thread::sleep_for(Millis(1));
    }
    member.doubt(2);
    member.audit();
    member.compete(std::string(Fixture::ladder));
  }
}

void Climbers::find_match(Member& member) {
  for (const Member::Line& game : member.ok("games").rows) {
    const std::string players = game["players"];
    const Fixture fixture{.match = game["match"],
                          .mode = game["mode"],
                          .with_bot = players.find("bot-") != std::string::npos,
                          .tournament = std::string(Fixture::ladder)};
    for (Member& one : members_) {
      if (std::ranges::count(split(players, ","), one.name()) > 0 && !one.knows(fixture.match))
        one.take_part(fixture).seated = true;
    }
  }
}

}  // namespace naval::bench
