#include "naval/catalogue/modes.hpp"

#include <array>

#include "naval/base/text.hpp"

namespace naval {
namespace {

struct Billing {
  std::string_view mode;
  Msgid title;
  Msgid brief;
};

// A new mode needs a row here. Its rules are worded from their values.
constexpr auto billings = std::to_array<Billing>({
    {"solo", msgid("game", "Solo"), msgid("Eleven hidden ships. How few shots do you need?")},
    {"minefield", msgid("game", "Minefield"), msgid("One crowded sea for all, with seven bombs in it.")},
    {"melee", msgid("game", "Melee"), msgid("Everyone fires at once, at everyone else.")},
    {"duel", msgid("game", "Duel"), msgid("The classic. Hide five ships, and find theirs first.")},
    {"salvo", msgid("game", "Salvo"), msgid("Each turn, one shot for every ship that you have afloat.")},
    {"russian", msgid("game", "Russian"), msgid("Ten ships that never touch, and a hit shoots again.")},
    {"portuguese", msgid("game", "Portuguese"),
     msgid("Three shots a turn at eleven ships, one of them a T.")},
    {"brazilian", msgid("game", "Brazilian"), msgid("A wide sea with seaplanes, and three shots a turn.")},
    {"custom", msgid("game", "Custom"), msgid("Your own sea, fleet and shots, as you play at home.")},
});

std::string ships_paragraph(const game::Rules& rules, Language language) {
  std::vector<int> sizes = rules.ship_sizes(rules.fewest_seats);
  std::string lengths = std::to_string(sizes.back());
  sizes.pop_back();
  if (!sizes.empty()) lengths = tr(language, "{numbers} and {last}", join(sizes, ", "), lengths);
  const Msgid ships =
      sizes.empty() ? msgid("Each player hides one ship, of size {length}, on a {size} map of their own.")
      : rules.solitary() ? msgid("Ships of {lengths} cells hide on a {size} sea.")
      : rules.fleets_share_cells()
          ? msgid("Each player has ships of {lengths} cells.")
          : msgid("Each player hides ships of {lengths} cells on a {size} map of their own.");
  std::string text = tr(language, ships, lengths, fmt::format("{}×{}", rules.grid.rows, rules.grid.cols));
  if (rules.fleet_for(rules.most_seats) != rules.fleet)
    text += ' ' + tr(language, "With more than two players, all ships are of one cell.");
  if (!sizes.empty()) {
    text += ' ' + tr(language, rules.touch ? msgid("They may touch.")
                                           : msgid("None touches another, not even at a corner."));
  }
  if (const auto tees = std::ranges::count(rules.fleet, game::tee); tees > 0) {
    text += ' ' + tr_plural(language, "One ship of five is shaped like a T.",
                            "{count} ships of five are shaped like a T.", tees);
  }
  if (const auto vees = std::ranges::count(rules.fleet, game::vee); vees > 0) {
    text +=
        ' ' + tr_plural(language, "One ship of three is a seaplane: a V whose cells meet at their corners.",
                        "{count} ships of three are seaplanes: a V whose cells meet at their corners.", vees);
  }
  return text;
}

std::string ranking_paragraph(const game::Rules& rules, Language language) {
  if (rules.solitary() || rules.board_each) return "";
  return tr(language, rules.pace == game::Rules::Pace::rounds
                          ? msgid("Whoever stays afloat longest wins, and the others are placed likewise. "
                                  "Points only decide between those who last equally long.")
                          : msgid("The last player afloat wins, even with fewer points, and the others are "
                                  "placed by points.")) +
         ' ' + tr(language, "Those who resign or time out come last.");
}

std::vector<std::string> rule_paragraphs(const game::Rules& rules, Language language) {
  const std::string ships = ships_paragraph(rules, language);
  const std::string clock = tr(language, "Let the clock run out three times in a row, and you are out.");
  if (rules.solitary()) {
    return {ships,
            tr_plural(language, "Fire at one cell at a time.", "Fire at up to {count} cells at a time.",
                      rules.shots) +
                ' ' + tr(language, "Each shot is a hit or water; sinkings are not announced."),
            tr(language, "Hit all {cells} cells in as few shots as you can. There is no clock.",
               rules.fleet.cells()),
            tr(language, "The best five games make the high-score table.")};
  }
  if (rules.pace == game::Rules::Pace::rounds) {
    return {
        ships,
        tr(language,
           "The maps lie on top of one another. Each round everyone picks a cell, and the bombs fall "
           "together."),
        tr(language,
           "Your bomb destroys everyone else's piece on that cell, for a point each. It never harms you."),
        ranking_paragraph(rules, language), clock};
  }
  std::string turns =
      rules.shot_per_ship
          ? tr(language, "Take turns, with one shot for each of your ships afloat, and five at most.")
          : tr_plural(language, "Take turns, one shot each.", "Take turns, {count} shots each.", rules.shots);
  turns += ' ';
  if (rules.shots > 1) turns += tr(language, "All are named before any is answered.") + ' ';
  if (rules.again) turns += tr(language, "A hit keeps the turn.") + ' ';
  if (rules.board_each) {
    return {ships, turns + tr(language, "A ship is shown when it sinks."),
            tr(language, "Sink the other fleet first to win."), clock};
  }
  return {tr_plural(language, "All fleets share one {size} sea with a bomb. You see only your own ships.",
                    "All fleets share one {size} sea with {count} bombs. You see only your own ships.",
                    rules.bombs, fmt::format("{}×{}", rules.grid.rows, rules.grid.cols)),
          ships,
          turns + tr(language, "Everyone sees every shot."),
          tr(language, "Sinking a ship gives 20 points. A bomb costs 5."),
          ranking_paragraph(rules, language),
          clock};
}

}  // namespace

ModeWords describe_mode(const game::Rules& rules, Language language) {
  const auto* billing = std::ranges::find(billings, rules.name, &Billing::mode);
  const bool billed = billing != billings.end();
  return {billed ? tr(language, billing->title) : std::string(rules.name),
          billed ? tr(language, billing->brief) : "", rule_paragraphs(rules, language),
          ranking_paragraph(rules, language)};
}

}  // namespace naval
