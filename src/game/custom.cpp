#include "naval/game/custom.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/game/action.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"

namespace naval::game {
namespace {

Refusal bad_rules(BadRules::Why why, std::string_view word = {}) {
  return Refusal(BadRules{why, std::string(word)});
}

// One number is a square.
Grid read_size(const std::string& typed) {
  std::string text = lower(typed);
  constexpr std::string_view times = "×";
  if (const auto at = text.find(times); at != std::string::npos) text.replace(at, times.size(), "x");
  const auto side = [&](const std::string& number) {
    const auto length = parse_integer(number).value_or(0);
    if (length < smallest_side || length > largest_side) throw bad_rules(BadRules::size, typed);
    return static_cast<int>(length);
  };
  const auto cross = text.find('x');
  return {side(text.substr(0, cross)), side(cross == std::string::npos ? text : text.substr(cross + 1))};
}

Shapes read_fleet(std::string_view typed) {
  for (const auto word : split(typed, ",")) {
    if (!parse_shape(word)) throw bad_rules(BadRules::ship, word);
  }
  if (const auto shapes = parse_shapes(typed)) return *shapes;
  throw bad_rules(BadRules::ship_count);
}

bool read_answer(std::string_view typed, BadRules::Why if_neither) {
  if (lower(typed) != "yes" && lower(typed) != "no") throw bad_rules(if_neither, typed);
  return lower(typed) == "yes";
}

void read_shots(std::string_view typed, Rules& rules) {
  rules.shot_per_ship = lower(typed) == "ships";
  const auto shots = rules.shot_per_ship ? most_cells_in_an_order : parse_integer(typed).value_or(0);
  if (shots < 1 || shots > most_cells_in_an_order) throw bad_rules(BadRules::shots, typed);
  rules.shots = static_cast<int>(shots);
}

// Two ships touch just when they overlap once each has grown by a cell to the right and downwards.
bool has_room_apart(const Rules& rules) {
  int grown = 0;
  for (const Shape shape : rules.fleet) {
    const Ship ship = forms_of(shape).front().cells;
    const Ship wide = ship | (ship << 1);
    grown += (wide | (wide << largest_side)).size();
  }
  return grown <= (rules.grid.rows + 1) * (rules.grid.cols + 1);
}

void require_room(const Rules& rules) {
  for (const Shape shape : rules.fleet) {
    if (count_placements(rules.grid, shape) == 0) throw bad_rules(BadRules::ship_too_long, to_text(shape));
  }
  if (rules.fleet.cells() > rules.grid.size()) throw bad_rules(BadRules::no_room);
  if (!rules.touch && !has_room_apart(rules)) throw bad_rules(BadRules::no_room_apart);
  sample_fleet(rules);
}

}  // namespace

Rules customise(const RuleOptions& options) {
  Rules rules = custom;
  if (options.size) rules.grid = read_size(*options.size);
  if (options.fleet) rules.fleet = read_fleet(*options.fleet);
  if (options.touch) rules.touch = read_answer(*options.touch, BadRules::touch);
  if (options.shots) read_shots(*options.shots, rules);
  if (options.again) rules.again = read_answer(*options.again, BadRules::again);
  if (rules.again && rules.shots > 1) throw bad_rules(BadRules::again_in_a_salvo);
  require_room(rules);
  return rules;
}

std::string options_text(const Rules& rules) {
  std::string text;
  FieldWriter(text)
      .add("size", size_text(rules.grid))
      .add("fleet", to_text(rules.fleet))
      .flag("touch", rules.touch)
      .add("shots", shots_text(rules))
      .flag("again", rules.again);
  return text;
}

std::string size_text(Grid grid) {
  return std::to_string(grid.rows) + 'x' + std::to_string(grid.cols);
}

}  // namespace naval::game
