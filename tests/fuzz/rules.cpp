// The options of `custom`, and as `place="…"` a fleet to place by them.
#include "fuzz/targets.hpp"
#include "game/playing.hpp"
#include "naval/game/referee.hpp"

namespace naval::fuzz {
namespace {

using namespace game;

void place_if_legal(const Rules& rules, std::string_view typed) {
  std::vector<NamedShip> ships;
  for (const auto word : split(typed)) {
    if (auto ship = parse_named_ship(word)) ships.push_back(std::move(*ship));
  }
  try {
    const Fleet fleet = place_fleet(rules, ships);
    must(!check_layout(rules, {{fleet, fleet}}), "a fleet that can be placed is legal", typed);
  } catch (const Refusal&) {
  }
}

std::vector<Event> play_to_the_end(const Rules& rules, const Layout& layout, Random& random) {
  auto state = begin(rules, layout);
  View watched(rules, 2, std::nullopt, state->opening());
  while (const auto seat = state->turn()) {
    CellSet untried = rules.grid.cells() - watched.target_of(*seat).fired_at();
    std::vector<Cell> order(watched.shots_due());
    for (Cell& cell : order) untried -= {cell = random_cell(untried, random)};
    auto step = state->after(Action::fire(*seat, order));
    state = std::move(step.next);
    watched.see(step.reports);
  }
  return watched.history();
}

}  // namespace

void rules(std::string_view input) {
  Rules accepted;
  try {
    accepted = test::house_rules(input);
  } catch (const Refusal&) {
    return;
  }
  must(test::house_rules(options_text(accepted)) == accepted, "rules can be asked for again", input);
  must(read_rules(Fields(to_text(accepted)), custom) == accepted, "rules can be stored", input);
  place_if_legal(accepted, Fields(input).text("place"));
  SeededRandom random(std::hash<std::string_view>()(input));
  const Layout layout = deal_layout(accepted, 2, random);
  must(test::placed(placing_text(layout.fleets[0]), accepted) == fleet_text(layout.fleets[0]),
       "a dealt fleet can be placed", input);
  must(!check_record(accepted, play_to_the_end(accepted, layout, random)), "a match is found fair", input);
}

}  // namespace naval::fuzz
