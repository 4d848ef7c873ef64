#include "draw.hpp"

#include <algorithm>
#include <bit>
#include <numeric>

namespace naval::arena {
namespace {

// Another stream, which leaves this one as it is.
SeededRandom branch(SeededRandom random, int number) {
  return SeededRandom(SeededRandom(random.next() + number).next());
}

std::vector<TablePtr> draw_targets(const Plan& plan, std::int64_t round, SeededRandom random) {
  game::Rules rules = plan.rules;
  game::Layout layout{.fleets = {plan.targets(rules, random)}};
  if (!rules.solitary()) {
    rules.one_sided = true;
    SeededRandom apart = branch(random, 0);
    layout.fleets.insert(layout.fleets.begin(), random_fleet(rules, apart));
  }
  std::vector<TablePtr> tables;
  for (const Player& player : plan.players) {
    // All draw the same lots, which makes variants of one player easier to tell apart. A namesake draws
    // others.
    const auto namesakes = std::ranges::count(plan.players.data(), &player, player.name, &Player::name);
    std::vector<Chair> chairs(layout.fleets.size());
    chairs.front() = {&player, static_cast<int>(tables.size()),
                      namesakes == 0 ? random : branch(random, static_cast<int>(namesakes))};
    tables.push_back(std::make_shared<Table>(rules, MatchId{round + 1}, layout, std::move(chairs)));
  }
  return tables;
}

TablePtr draw_match(const Plan& plan, std::vector<int> players, std::int64_t round, MatchId match,
                    Random& random) {
  const int seats = static_cast<int>(players.size());
  const int opener = players[round % seats];
  if (seats > 2) {
    // It can matter whom one follows.
    for (int last = seats - 1; last > 0; --last) std::swap(players[last], players[random.below(last + 1)]);
  } else if (plan.players[players.front()].shoot && !plan.players[players.back()].shoot) {
    // A program that calls a computer player to its own table is used to seat 0.
    std::ranges::reverse(players);
  }
  std::vector<Chair> chairs;
  std::vector<game::Fleet> fleets;
  for (const int number : players) {
    Chair& chair = chairs.emplace_back(Chair{&plan.players[number], number, SeededRandom(random.next())});
    fleets.push_back(plan.rules.deals_on_sitting() ? chair.player->fleet(plan.rules, chair.random)
                                                   : game::Fleet());
  }
  game::Layout layout = game::deal(plan.rules, std::move(fleets), random);
  if (plan.rules.pace == game::Rules::Pace::turns)
    layout.first = static_cast<game::Seat>(std::ranges::find(players, opener) - players.begin());
  return std::make_shared<Table>(plan.rules, match, std::move(layout), std::move(chairs));
}

}  // namespace

std::vector<TablePtr> draw_round(const Plan& plan, std::int64_t round) {
  SeededRandom random(
      SeededRandom(std::rotl(static_cast<std::uint64_t>(plan.series.seed), 32) + round).next());
  if (!plan.versus) return draw_targets(plan, round, random);
  std::vector<int> all(plan.players.size());
  std::iota(all.begin(), all.end(), 0);
  const int count = static_cast<int>(all.size());
  if (count <= plan.rules.most_seats) return {draw_match(plan, all, round, MatchId{round + 1}, random)};
  std::vector<TablePtr> tables;
  std::int64_t match = round * count * (count - 1) / 2;
  for (const int first : all) {
    for (int second = first + 1; second < count; ++second)
      tables.push_back(draw_match(plan, {first, second}, round, MatchId{++match}, random));
  }
  return tables;
}

}  // namespace naval::arena
