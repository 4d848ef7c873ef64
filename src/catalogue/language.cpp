#include "naval/base/language.hpp"

#include <span>
#include <tuple>

namespace naval {
namespace {

struct Translation {
  std::string_view english;
  std::string_view context;
  int form;
  std::string_view text;
};

struct Catalogue {
  std::string_view code;
  std::span<const Translation> translations;  // sorted
  int (*plural_form)(std::int64_t n);
};

#include "catalogues.inc"

const Catalogue& catalogue_of(Language language) {
  return catalogues[static_cast<std::size_t>(language)];
}

std::optional<std::string_view> look_up(Language language, Msgid id, int form) {
  const auto key = [](const Translation& each) { return std::tuple(each.english, each.context, each.form); };
  const auto found = std::ranges::equal_range(catalogue_of(language).translations,
                                              std::tuple(id.english, id.context, form), {}, key);
  return found.empty() ? std::nullopt : std::optional(found.front().text);
}

// A value is never read for placeholders itself, as it may be a player's text.
std::string fill(std::string_view pattern, std::string_view english, PhraseValues values,
                 std::optional<std::int64_t> count = std::nullopt) {
  std::string text;
  for (auto open = pattern.find('{'); open != std::string_view::npos; open = pattern.find('{')) {
    const auto placeholder = pattern.substr(open, pattern.substr(open + 1).find('}') + 2);
    const auto before = english.substr(0, english.find(placeholder));
    const bool after_count = count && before.find("{count}") != std::string_view::npos;
    const auto index = static_cast<std::size_t>(std::ranges::count(before, '{') - (after_count ? 1 : 0));
    text += pattern.substr(0, open);
    if (count && placeholder == "{count}") {
      text += std::to_string(*count);
    } else {
      text += index < values.size() ? std::data(values)[index] : placeholder;
    }
    pattern.remove_prefix(open + placeholder.size());
  }
  return text += pattern;
}

}  // namespace

std::vector<Language> languages() {
  std::vector<Language> all;
  while (all.size() < std::size(catalogues)) all.push_back(static_cast<Language>(all.size()));
  return all;
}

std::optional<Language> language_with_code(std::string_view code) {
  const auto* found = std::ranges::find(catalogues, code, &Catalogue::code);
  if (found == std::end(catalogues)) return std::nullopt;
  return static_cast<Language>(found - std::begin(catalogues));
}

std::string_view code_of(Language language) {
  return catalogue_of(language).code;
}

std::string own_name(Language language) {
  return tr(language, msgid("the name of this language, in itself", "English"));
}

std::string translate(Language language, Msgid id, PhraseValues values) {
  return fill(look_up(language, id, 0).value_or(id.english), id.english, values);
}

std::string translate(Language language, Msgid one, Msgid many, std::int64_t count, PhraseValues values) {
  const int form = language == Language::en ? 0 : catalogue_of(language).plural_form(count);
  return fill(look_up(language, one, form).value_or(count == 1 ? one.english : many.english), many.english,
              values, count);
}

}  // namespace naval
