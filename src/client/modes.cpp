#include "naval/client/modes.hpp"

#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {

Mode::Mode(std::string called, const game::Rules& values, ModeWords wording)
    : name(std::move(called)), rules(values), words(std::move(wording)) {
  rules.name = name;
}

Modes::Modes(Language language) {
  for (const game::Rules& mode : game::modes())
    add(std::string(mode.name), mode, describe_mode(mode, language));
}

Modes::Modes(std::span<const Message> rows) {
  constexpr std::size_t most = 50;
  for (const Message& row : rows.first(std::min(rows.size(), most))) {
    const auto rules = game::read_rules(row.fields, {});
    if (!rules) continue;
    ModeWords words{excerpt(row.text("title")), row.text("brief")};
    for (const auto paragraph : split(row.fields.text("rules"), "|"))
      words.rules.emplace_back(trim(paragraph));
    words.ranking = row.text("ranking");
    add(row.text("mode"), *rules, std::move(words));
  }
}

void Modes::add(std::string name, const game::Rules& rules, ModeWords words) {
  const auto place = std::ranges::upper_bound(all_, rules.most_seats, {},
                                              [](const auto& mode) { return mode->rules.most_seats; });
  all_.insert(place, std::make_shared<const Mode>(std::move(name), rules, std::move(words)));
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
