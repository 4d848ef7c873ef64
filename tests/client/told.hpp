// Seeded matches, told in the words of the protocol's specification.
#pragma once

#include <fmt/core.h>

#include <string>
#include <vector>

#include "naval/base/overloaded.hpp"
#include "naval/base/text.hpp"
#include "naval/client/session.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"
#include "naval/game/ships.hpp"

namespace naval::client::test {

inline std::string tell(const game::Event& event) {
  using namespace game;
  return std::visit(
      Overloaded{
          [](const Dealt& it) {
            return fmt::format("fleet seat={} ships={}", it.seat, fleet_text(it.ships));
          },
          [](const Turn& it) { return fmt::format("turn seat={} shots={}", it.seat, it.shots); },
          [](const Round& it) { return fmt::format("round round={} points={}", it.number, join(it.points)); },
          [](const Shot& it) {
            return fmt::format("shot seat={} cell={} result={} points={} target={} ship={}", it.seat,
                               to_text(it.cell), to_text(it.result), it.points, join(it.targets),
                               ship_text(it.ship));
          },
          [](const Damage& it) { return fmt::format("damage seat={} cell={}", it.seat, to_text(it.cell)); },
          [](const Passed& it) { return fmt::format("passed seat={}", it.seat); },
          [](const Out& it) {
            return fmt::format("out seat={} reason={} points={} wrecks={}", it.seat, to_text(it.reason),
                               it.points, fleet_text(it.wrecks));
          },
          [](const Over& it) {
            return fmt::format("over result={} places={} points={} salt=5a17 fleets={} bombs={}",
                               it.aborted() ? "aborted" : "finished", join(it.places), join(it.points),
                               fleets_text(it.layout), bombs_text(it.layout));
          },
      },
      event);
}

// Random shots, with now and then a timeout, a resignation or an abort.
struct PlayedMatch {
  PlayedMatch(const game::Rules& mode, int seed) : mode(mode) {
    SeededRandom random(seed);
    seats = mode.fewest_seats + random.below(mode.most_seats - mode.fewest_seats + 1);
    layout = game::deal_layout(mode, seats, random);
    commit = game::commitment("5a17", layout);
    auto [state, opening] = game::replay(mode, layout, {});
    reports = opening;
    const int unruly = random.below(3) * random.below(40);
    while (!state->over()) {
      const std::vector<game::Seat> two{random.below(seats), random.below(seats)};
      auto action = game::Action::fire(two[0], game::random_cell(mode.grid.cells(), random));
      if (mode.board_each && mode.shots > 1) action = salvo(random);
      if (random.below(300) < unruly) action = game::Action::timeout();
      if (random.below(4000) < unruly) action = game::Action::resign(two);
      if (random.below(40000) < unruly) action = game::Action::abort();
      try {
        auto step = state->after(action);
        state = std::move(step.next);
        reports.insert(reports.end(), step.reports.begin(), step.reports.end());
      } catch (const game::Refusal&) {
        continue;
      }
    }
  }

  game::Action salvo(Random& random) const {
    const game::View view(mode, seats, std::nullopt, reports);
    game::CellSet untried = mode.grid.cells() - view.target_of(*view.turn()).fired_at();
    std::vector<game::Cell> cells(view.shots_due());
    for (game::Cell& cell : cells) untried -= {cell = game::random_cell(untried, random)};
    return game::Action::fire(*view.turn(), cells);
  }

  std::string started() const {
    std::vector<std::string> names(seats);
    for (int seat = 0; seat < seats; ++seat) names[seat] = fmt::format("p{}", seat);
    return fmt::format("started mode={} players={} commit={}", mode.name, join(names), commit);
  }

  // The rows of `replay`.
  std::vector<std::string> rows() const {
    std::vector<std::string> lines{"= " + started() + " match=7"};
    for (const game::Report& report : reports) lines.push_back("= " + tell(report.event) + " match=7");
    return lines;
  }

  // What seat 0 is sent as it happens.
  std::vector<std::string> live() const {
    std::vector<std::string> lines{"* " + started() + " seat=0 match=7"};
    for (const game::Report& report : reports) {
      if (report.visible_to(0)) lines.push_back("* " + tell(report.event) + " match=7");
    }
    return lines;
  }

  Match record() const {
    std::vector<Message> messages;
    for (const std::string& row : rows()) messages.emplace_back(row);
    return *Match::from_replay(Modes(Language::en), MatchId{7}, messages);
  }

  const game::Rules& mode;
  int seats = 0;
  game::Layout layout;
  std::string commit;
  game::Reports reports;
};

struct StoppedClock final : Clock {
  Instant now() const override { return {}; }
};

// A session, with the test in the server's place.
struct Scripted final : Listener {
  explicit Scripted(Session::Role role = Session::Role::player) : session({}, profile, clock, role) {
    session.listen(this);
  }

  void on_notice(const std::string& text) override { notices.push_back(text); }

  void hear(const std::vector<std::string>& lines) {
    for (const std::string& line : lines) session.receive(line + '\n');
  }

  // Returns how the client tried to sign in.
  std::string greet() {
    session.connected();
    hear({"* hello protocol=1", "ok set", shares ? "ok set" : "err bad-request", "ok set",
          "err unknown-command"});
    const std::string output = session.take_output();
    return output.substr(output.find("modes\n") + 6);
  }

  void sign_in() {
    greet();
    hear({"ok guest name=p0 token=secret guest=yes"});
  }

  void sit(const PlayedMatch& played) {
    session.sit("find", [](const Reply&) {});
    hear({fmt::format("ok find match=7 mode={} seats={} seat=0", played.mode.name, played.seats)});
    session.take_output();
  }

  bool shares = false;  // or else the server is as first released
  Profile profile;
  StoppedClock clock;
  Session session;
  std::vector<std::string> notices;
};

}  // namespace naval::client::test
