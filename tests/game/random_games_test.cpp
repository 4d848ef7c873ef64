// One harness plays seeded random games through every mode, and through random house rules.
#include <algorithm>
#include <map>
#include <utility>

#include "naval/game/referee.hpp"
#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

struct Played {
  Layout layout;
  std::vector<Action> actions;
  Reports reports;
};

// It may well be against the rules.
Action random_action(const State& state, const View& watched, Random& random) {
  const Rules& mode = state.rules();
  const Seat seat = random.below(4) > 0 && state.turn() ? *state.turn() : random.below(state.seats());
  const int roll = random.below(400);
  if (roll == 0) return Action::resign(seat);
  if (roll < 30) return Action::timeout();
  std::vector<Cell> cells(mode.solitary() ? 1 + random.below(3) : state.shots_due());
  if (roll < 45) cells.resize(random.below(8));
  CellSet untried = mode.grid.cells() - watched.target_of(seat).fired_at();
  for (Cell& cell : cells) {
    const bool careful = mode.board_each && roll >= 60 && !untried.empty();
    cell = careful ? random_cell(untried, random)
                   : Cell(random.below(mode.grid.rows), random.below(mode.grid.cols + 1));
    untried -= {cell};
  }
  return Action::fire(seat, cells);
}

bool invariants_hold(const State& before, const State& after, const Reports& reports) {
  int in = 0;
  int awaited = 0;
  for (Seat seat = 0; seat < after.seats(); ++seat) {
    in += after.is_in(seat) ? 1 : 0;
    awaited += after.awaits(seat) ? 1 : 0;
    if (!before.is_in(seat) && after.tally(seat) != before.tally(seat)) return false;
    if (after.awaits(seat) && !after.is_in(seat)) return false;
    if (after.tally(seat).hits > after.tally(seat).shots) return false;
  }
  const auto ends = std::ranges::count_if(
      reports, [](const Report& report) { return holds_alternative<Over>(report.event); });
  if (!after.over()) return ends == 0 && awaited > 0 && in >= std::min(2, after.seats());
  return ends == 1 && holds_alternative<Over>(reports.back().event) && awaited == 0;
}

// Places count from 1, and skip as many as shared the one before.
bool places_are_sound(const std::vector<int>& places) {
  return std::ranges::all_of(places, [&](int place) {
    return place == 1 + std::ranges::count_if(places, [&](int other) { return other < place; });
  });
}

Played play_randomly(const Rules& mode, int seats, Random& random) {
  Played played{deal_layout(mode, seats, random)};
  Replay now = replay(mode, played.layout, {});
  View watched(mode, seats, std::nullopt, now.reports);
  bool sound = true;
  while (!now.state->over()) {
    try {
      const Action action = random_action(*now.state, watched, random);
      auto step = now.state->after(action);
      sound = sound && invariants_hold(*now.state, *step.next, step.reports);
      now.state = std::move(step.next);
      watched.see(step.reports);
      now.reports.insert(now.reports.end(), step.reports.begin(), step.reports.end());
      played.actions.push_back(action);
    } catch (const Refusal&) {
    }
  }
  REQUIRE(sound);
  REQUIRE(places_are_sound(std::get<Over>(now.reports.back().event).places));

  const Replay again = replay(mode, played.layout, played.actions);
  REQUIRE(again.reports == now.reports);
  for (Seat seat = 0; seat < seats; ++seat) REQUIRE(again.state->tally(seat) == now.state->tally(seat));
  played.reports = std::move(now.reports);
  return played;
}

template <typename Check>
void for_random_games(int games_each, Check check) {
  for (const Rules& mode : modes()) {
    for (int game = 0; game < games_each; ++game) {
      INFO(mode.name << " game " << game);
      SeededRandom random(game);
      const int seats = mode.fewest_seats + game % (mode.most_seats - mode.fewest_seats + 1);
      check(mode, play_randomly(mode, seats, random), random);
    }
  }
  for (int game = 0; game < 2 * games_each; ++game) {
    SeededRandom random(game);
    const Rules rules = random_rules(random);
    INFO(to_text(rules) << " game " << game);
    check(rules, play_randomly(rules, 2, random), random);
  }
}

// The same layout but for what is on cells that nobody has fired at and the viewer does not know: those
// cells are shuffled among themselves, and so are the bombs and pieces of ships on them.
Layout with_secrets_moved(const Rules& mode, Layout layout, const Reports& reports, Viewer viewer,
                          Random& random) {
  CellSet known;
  for (const Report& report : reports) {
    if (const auto* shot = std::get_if<Shot>(&report.event)) known.add(shot->cell);
    if (const auto* out = std::get_if<Out>(&report.event)) known |= cells_of(out->wrecks);
  }
  if (viewer && mode == minefield) known |= cells_of(layout.fleets[*viewer]);
  std::map<Cell, Cell> moved;
  CellSet free = mode.grid.cells() - known;
  for (const Cell cell : mode.grid.cells()) {
    moved[cell] = known.contains(cell) ? cell : random_cell(free, random);
    free -= {moved[cell]};
  }
  const auto move = [&](CellSet& cells) {
    for (const Cell cell : std::exchange(cells, {})) cells.add(moved[cell]);
  };
  move(layout.bombs);
  for (Seat seat = 0; seat < std::ssize(layout.fleets); ++seat) {
    if (seat != viewer || mode.solitary()) std::ranges::for_each(layout.fleets[seat], move);
  }
  return layout;
}

TEST_CASE("in random games the invariants hold, replaying gives the same, and every answer is true") {
  for_random_games(90, [](const Rules& mode, const Played& played, Random&) {
    bool truthful = true;
    for (const Report& report : played.reports) {
      const auto* shot = std::get_if<Shot>(&report.event);
      if (shot == nullptr) continue;
      for (const Seat target : shot->targets)
        truthful = truthful && cells_of(played.layout.fleets[target]).contains(shot->cell);
      truthful = truthful && (shot->result == ShotResult::bomb) == played.layout.bombs.contains(shot->cell);
      if (shot->result != ShotResult::water || mode.pace == Rules::Pace::rounds) continue;
      for (Seat seat = 0; seat < std::ssize(played.layout.fleets); ++seat) {
        if (seat != shot->seat || mode.solitary())
          truthful = truthful && !cells_of(played.layout.fleets[seat]).contains(shot->cell);
      }
    }
    REQUIRE(truthful);
    if (!mode.board_each) return;
    std::vector<Event> record(played.reports.size());
    std::ranges::transform(played.reports, record.begin(), &Report::event);
    REQUIRE(!check_record(mode, record));
  });
}

TEST_CASE("two layouts that differ only in what is hidden from a seat give it the same events and view") {
  int different = 0;
  for_random_games(90, [&](const Rules& mode, const Played& played, Random& random) {
    const int seats = static_cast<int>(played.layout.fleets.size());
    const auto actions =
        std::span(played.actions).first(random.below(static_cast<int>(played.actions.size())));
    const Reports reports = replay(mode, played.layout, actions).reports;
    for (Seat seat = -1; seat < seats; ++seat) {
      const Viewer viewer = seat < 0 ? Viewer() : seat;
      const Layout other = with_secrets_moved(mode, played.layout, reports, viewer, random);
      different += other != played.layout ? 1 : 0;
      const View one(mode, seats, viewer, reports);
      const View two(mode, seats, viewer, replay(mode, other, actions).reports);
      REQUIRE(one.history() == two.history());
      REQUIRE(one == two);
    }
  });
  CHECK(different > 1000);
}

}  // namespace
}  // namespace naval::game::test
