#include "naval/game/rules.hpp"

#include <array>
#include <tuple>

#include "naval/game/action.hpp"

namespace naval::game {
namespace {

constexpr std::array<std::string_view, 3> paces{"free", "turns", "rounds"};
constexpr std::array<std::string_view, 3> openings{"full", "ready", "order"};
constexpr std::array<std::string_view, 2> boards{"shared", "each"};
constexpr std::array<std::string_view, 2> answers{"no", "yes"};

bool is_playable(const Rules& rules) {
  const bool alone = rules.pace == Rules::Pace::free;
  const bool facing = rules.pace == Rules::Pace::turns && rules.most_seats == 2;
  return rules.fleet.size() > 0 && rules.grid.rows > 0 && rules.grid.cols > 0 &&
         (!rules.again || rules.pace == Rules::Pace::turns) && rules.fewest_seats <= rules.most_seats &&
         (alone ? rules.solitary() : rules.fewest_seats > 1) &&
         (alone || rules.shots == 1 || (rules.board_each && !rules.again)) && (facing || !rules.board_each) &&
         (rules.board_each || !rules.one_sided) &&
         (rules.bombs == 0 || (!alone && rules.fleets_share_cells()));
}

}  // namespace

Shapes Rules::fleet_for(int seats) const {
  if (!fleets_share_cells() || seats <= fewest_seats) return fleet;
  // A larger table shares out as many cells, in ships of one.
  Shapes singles;
  while (singles.size() < std::min(fleet.cells() * fewest_seats / seats, Shapes::most)) singles.add(Shape{1});
  return singles;
}

std::vector<int> Rules::ship_sizes(int seats) const {
  std::vector<int> sizes;
  for (const Shape shape : fleet_for(seats)) sizes.push_back(size_of(shape));
  return sizes;
}

bool Rules::plays_like(const Rules& other) const {
  const auto play = [](const Rules& of) {
    return std::tie(of.grid, of.fleet, of.touch, of.again, of.shots, of.shot_per_ship, of.bombs, of.pace,
                    of.board_each);
  };
  return play(*this) == play(other);
}

CustomRules if_custom(const Rules& rules) {
  return rules.is_custom ? std::make_shared<const Rules>(rules) : nullptr;
}

std::string_view to_text(Rules::Pace pace) {
  return paces.at(static_cast<std::size_t>(pace));
}

std::string_view to_text(Rules::Opening opening) {
  return openings.at(static_cast<std::size_t>(opening));
}

std::string shots_text(const Rules& rules) {
  return rules.shot_per_ship ? "ships" : std::to_string(rules.shots);
}

std::string to_text(const Rules& rules) {
  std::string text;
  FieldWriter(text)
      .add("rows", rules.grid.rows)
      .add("cols", rules.grid.cols)
      .add("fleet", to_text(rules.fleet))
      .flag("touch", rules.touch)
      .add("shots", shots_text(rules))
      .flag("again", rules.again)
      .add("bombs", rules.bombs)
      .add("min_seats", rules.fewest_seats)
      .add("max_seats", rules.most_seats)
      .add("pace", to_text(rules.pace))
      .add("boards", boards.at(rules.board_each ? 1 : 0));
  if (rules.one_sided) FieldWriter(text).flag("one_sided", true);
  return text;
}

std::optional<Rules> read_rules(const Fields& fields, Rules rules) {
  bool sound = true;
  const auto number = [&](std::string_view key, int& value, int least, int most) {
    if (!fields.has(key)) return;
    const auto given = fields.integer(key);
    sound = sound && given >= least && given <= most;
    value = static_cast<int>(given.value_or(0));
  };
  const auto word = [&]<typename Value>(std::string_view key, Value& value, const auto& words) {
    const auto* found = std::ranges::find(words, fields.text(key));
    if (found != words.end()) value = static_cast<Value>(found - words.begin());
    sound = sound && (found != words.end() || !fields.has(key));
  };
  number("rows", rules.grid.rows, smallest_side, largest_side);
  number("cols", rules.grid.cols, smallest_side, largest_side);
  if (fields.has("shots")) rules.shot_per_ship = fields.text("shots") == "ships";
  if (rules.shot_per_ship) {
    rules.shots = most_cells_in_an_order;
  } else {
    number("shots", rules.shots, 1, most_cells_in_an_order);
  }
  number("bombs", rules.bombs, 0, largest_side * largest_side);
  number("min_seats", rules.fewest_seats, 1, most_seats);
  number("max_seats", rules.most_seats, 1, most_seats);
  word("touch", rules.touch, answers);
  word("again", rules.again, answers);
  word("rated", rules.rated, answers);
  word("placing", rules.fleet_can_be_placed, answers);
  word("boards", rules.board_each, boards);
  word("pace", rules.pace, paces);
  word("opening", rules.opening, openings);
  if (fields.has("fleet")) rules.fleet = parse_shapes(fields.text("fleet")).value_or(Shapes());
  return sound && is_playable(rules) ? std::optional(rules) : std::nullopt;
}

}  // namespace naval::game
