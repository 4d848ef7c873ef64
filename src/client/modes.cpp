#include "naval/client/modes.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <utility>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/custom.hpp"

namespace naval::client {

Mode::Mode(std::string called, const game::Rules& values, ModeWords wording)
    : name(std::move(called)), rules(values), words(std::move(wording)) {
  rules.name = name;
}

std::string Mode::arguments() const {
  return rules.is_custom ? name + ' ' + options_of(rules) : name;
}

std::string options_of(const game::Rules& rules) {
  return fmt::format("size={} fleet={} touch={} shots={} again={}", game::size_text(rules.grid),
                     game::to_text(rules.fleet), rules.touch ? "yes" : "no", game::shots_text(rules),
                     rules.again ? "yes" : "no");
}

Modes::Modes(Language language) {
  for (const game::Rules& mode : game::modes())
    add(std::string(mode.name), mode, describe_mode(mode, language));
}

Modes::Modes(std::span<const Message> rows) {
  constexpr std::size_t most = 50;
  for (const Message& row : rows.first(std::min(rows.size(), most))) {
    const auto rules = game::read_rules(row.fields, {.is_custom = row.fields.flag("custom")});
    if (!rules) continue;
    ModeWords words{excerpt(row.text("title")), row.text("brief")};
    for (const auto paragraph : split(row.fields.text("rules"), "|"))
      words.rules.emplace_back(trim(paragraph));
    words.ranking = row.text("ranking");
    add(row.text("mode"), *rules, std::move(words)).sample =
        game::parse_fleet(row.fields.text("sample")).value_or(game::Fleet{});
  }
}

Mode& Modes::add(std::string name, const game::Rules& rules, ModeWords words) {
  const auto place = std::ranges::upper_bound(all_, rules.most_seats, {},
                                              [](const auto& mode) { return mode->rules.most_seats; });
  const auto mode = std::make_shared<Mode>(std::move(name), rules, std::move(words));
  all_.insert(place, mode);
  return *mode;
}

std::vector<std::shared_ptr<const Mode>> Modes::games() const {
  auto games = all_;
  bool has_duel = false;
  std::erase_if(games,
                [&](const auto& mode) { return mode->rules.board_each && std::exchange(has_duel, true); });
  return games;
}

std::vector<std::shared_ptr<const Mode>> Modes::duels() const {
  auto duels = all_;
  std::erase_if(duels, [](const auto& mode) { return !mode->rules.board_each; });
  return duels;
}

std::shared_ptr<const Mode> Modes::told_in(const Fields& fields, Language language) const {
  auto mode = find(fields.text("mode"));
  if (!mode || !mode->rules.is_custom) return mode;
  auto rules = game::read_rules(fields, mode->rules);
  if (const auto sides = split(fields.text("size"), "x"); rules && sides.size() == 2)
    rules = game::read_rules(Fields(fmt::format("rows={} cols={}", sides[0], sides[1])), *rules);
  if (!rules) return mode;
  ModeWords words = mode->words;
  words.rules = describe_mode(*rules, language).rules;
  return std::make_shared<const Mode>(mode->name, *rules, std::move(words));
}

std::shared_ptr<const Mode> Modes::find(std::string_view name) const {
  const auto found = std::ranges::find(all_, name, &Mode::name);
  return found == all_.end() ? nullptr : *found;
}

std::string Modes::title_of(std::string_view name) const {
  const auto mode = find(name);
  return mode ? mode->words.title : excerpt(name);
}

}  // namespace naval::client
