#include <algorithm>
#include <cmath>
#include <map>
#include <set>

#include "naval/game/referee.hpp"
#include "playing.hpp"
#include "support/catch.hpp"

namespace naval::game::test {
namespace {

constexpr int deals = 6000;

std::vector<Layout> dealt(const Rules& mode, int seats, int count = deals) {
  SeededRandom random(seats);
  std::vector<Layout> layouts(count);
  for (Layout& layout : layouts) layout = deal_layout(mode, seats, random);
  return layouts;
}

// Within five standard deviations of what equal chances would give.
bool about_equal(const std::vector<int>& counts) {
  double mean = 0;
  for (const int count : counts) mean += count / static_cast<double>(counts.size());
  return mean > 0 && std::ranges::all_of(
                         counts, [&](int count) { return std::abs(count - mean) <= 5 * std::sqrt(mean); });
}

bool is_across(Ship ship) {
  return ship.nth(0).row == ship.nth(ship.size() - 1).row;
}

bool is_straight(Ship ship) {
  const Cell first = ship.nth(0);
  const Cell last = ship.nth(ship.size() - 1);
  const bool in_line = std::ranges::all_of(std::vector{ship.nth(ship.size() / 2), last}, [&](Cell cell) {
    return is_across(ship) ? cell.row == first.row : cell.col == first.col;
  });
  return in_line && (last.row - first.row) + (last.col - first.col) == ship.size() - 1;
}

// A ship's cells within its 3×3 corner of the board.
std::string drawing_of(Ship ship) {
  int left = largest_side;
  for (const Cell cell : ship) left = std::min<int>(left, cell.col);
  std::string shape = ".../.../...";
  for (const Cell cell : ship) shape.at(4 * (cell.row - ship.nth(0).row) + cell.col - left) = '#';
  return shape;
}

constexpr bool may_touch = true;

bool is_legal(const Rules& mode, const Layout& layout, const std::vector<int>& sizes, bool touch) {
  const bool shared_sea = mode == minefield;
  CellSet taken = layout.bombs;
  for (const Fleet& fleet : layout.fleets) {
    if (!shared_sea) taken = {};
    if (!std::ranges::equal(fleet, sizes, {}, &Ship::size)) return false;
    for (const Ship ship : fleet) {
      const bool carrier = mode == solo && ship.size() == 5;
      if (ship.overlaps(taken) || !mode.grid.cells().includes(ship) || (!carrier && !is_straight(ship)))
        return false;
      taken |= touch ? ship : ship.with_neighbours();
    }
  }
  return mode.grid.cells().includes(layout.bombs) && layout.bombs.size() == (shared_sea ? 7 : 0);
}

// Each cell is used as often as its images under every rotation and reflection, by every seat alike.
void check_symmetry(const Rules& mode, const std::vector<Layout>& layouts) {
  const int last = mode.grid.rows - 1;
  std::vector<std::map<Cell, int>> uses(layouts.front().fleets.size());
  std::vector<int> by_orientation(2);
  for (const Layout& layout : layouts) {
    for (std::size_t seat = 0; seat < uses.size(); ++seat) {
      for (const Cell cell : cells_of(layout.fleets[seat])) ++uses[seat][cell];
      for (const Ship ship : layout.fleets[seat]) {
        if (ship.size() > 1 && is_straight(ship)) ++by_orientation[is_across(ship) ? 1 : 0];
      }
    }
  }
  for (const Cell cell : mode.grid.cells()) {
    std::vector<int> counts;
    for (auto& by_cell : uses) {
      for (const int row : {int{cell.row}, last - cell.row}) {
        for (const int col : {int{cell.col}, last - cell.col})
          counts.insert(counts.end(), {by_cell[{row, col}], by_cell[{col, row}]});
      }
    }
    INFO(to_text(cell));
    CHECK(about_equal(counts));
  }
  if (by_orientation != std::vector{0, 0}) CHECK(about_equal(by_orientation));
}

void check_deals(const Rules& mode, const std::vector<Layout>& layouts, const std::vector<int>& sizes,
                 bool touch) {
  CHECK(std::ranges::all_of(layouts,
                            [&](const Layout& layout) { return is_legal(mode, layout, sizes, touch); }));
  check_symmetry(mode, layouts);
  if (mode.pace != Rules::Pace::turns) return;
  std::vector<int> first(layouts.front().fleets.size());
  for (const Layout& layout : layouts) ++first.at(layout.first);
  CHECK(about_equal(first));
}

TEST_CASE("solo deals are legal and even, dead ends included, with the carrier in all four rotations") {
  const auto layouts = dealt(solo, 1, 12000);
  check_deals(solo, layouts, {5, 4, 3, 3, 2, 2, 2, 1, 1, 1, 1}, !may_touch);
  std::map<std::string, int> carriers;
  for (const Layout& layout : layouts) ++carriers[drawing_of(layout.fleets[0][0])];
  CHECK(about_equal(
      {carriers["###/.#./.#."], carriers[".#./.#./###"], carriers["#../###/#.."], carriers["..#/###/..#"]}));
  CHECK(carriers.size() == 4);
}

TEST_CASE("minefield deals are legal, and favour no seat, cell or first player") {
  check_deals(minefield, dealt(minefield, 2), {3, 3, 2, 2, 1, 1}, may_touch);
  check_deals(minefield, dealt(minefield, 3), std::vector(8, 1), may_touch);
  check_deals(minefield, dealt(minefield, 4), std::vector(6, 1), may_touch);
}

TEST_CASE("melee deals are legal and even") {
  check_deals(melee, dealt(melee, 2), {2, 2, 2}, !may_touch);
}

TEST_CASE("duel deals are legal and even") {
  check_deals(duel, dealt(duel, 2), {5, 4, 3, 3, 2}, may_touch);
}

TEST_CASE("crowded deals are legal, and favour no rotation or reflection") {
  const Rules rules = GENERATE(as<Rules>(), *find_mode("russian"), *find_mode("portuguese"),
                               *find_mode("brazilian"), house_rules("size=7x7 fleet=T,V,V,2,1,1 touch=no"));
  CAPTURE(to_text(rules));
  const auto layouts = dealt(rules, 2, 1000);
  check_symmetry(rules, layouts);
  CHECK(std::ranges::none_of(layouts,
                             [&](const Layout& layout) { return check_layout(rules, layout).has_value(); }));
  std::map<Shape, std::vector<int>> rotations;
  for (const Layout& layout : layouts) {
    for (const Ship& ship : layout.fleets.front()) {
      const auto forms = forms_of(shape_of(ship).value());
      std::vector<int>& counts = rotations[*shape_of(ship)];
      counts.resize(forms.size());
      ++counts.at(std::ranges::find(forms, ship >> corner_of(ship).index(), &Form::cells) - forms.begin());
    }
  }
  for (const auto& [shape, counts] : rotations) CHECK(about_equal(counts));
}

TEST_CASE("even where ships are crowded, every legal fleet is about as likely") {
  // Seven kings can stand on 5×5 in 242 ways.
  const Rules rules = house_rules("size=5x5 fleet=1,1,1,1,1,1,1 touch=no");
  SeededRandom random(1);
  std::map<std::string, int> fleets;
  for (int deal = 0; deal < 242 * 20; ++deal) ++fleets[ship_text(cells_of(deal_fleet(rules, random)))];
  double chi_square = 0;
  for (const auto& [fleet, count] : fleets) chi_square += (count - 20.0) * (count - 20.0) / 20;
  CHECK(fleets.size() == 242);
  CHECK(chi_square < 241 + 4 * std::sqrt(2 * 241));
}

TEST_CASE("rules that are accepted can be dealt, even with no luck at all") {
  struct Stuck final : Random {
    std::uint64_t next() override { return 1000; }
  } stuck;
  SeededRandom random(1);
  for (int count = 0; count < 60; ++count) {
    const Rules rules = random_rules(random);
    CAPTURE(to_text(rules));
    REQUIRE(!check_layout(rules, {{deal_fleet(rules, random), deal_fleet(rules, stuck)}}));
  }
}

TEST_CASE("every legal fleet of straight ships is equally likely") {
  // On 3×3 a ship of 3 in the middle leaves 4 places for a ship of 2, and one at the edge leaves 7.
  SeededRandom random(1);
  std::map<std::string, int> fleets;
  for (int deal = 0; deal < 36000; ++deal)
    ++fleets[fleet_text(deal_fleet({.grid = {3, 3}, .fleet = {3, 2}}, random))];
  std::vector<int> counts;
  counts.reserve(fleets.size());
  for (const auto& entry : fleets) counts.push_back(entry.second);
  CHECK(counts.size() == 2 * 4 + 4 * 7);
  CHECK(about_equal(counts));
}

}  // namespace
}  // namespace naval::game::test
