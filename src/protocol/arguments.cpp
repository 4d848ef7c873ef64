#include "arguments.hpp"

#include <algorithm>
#include <limits>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"

namespace naval::protocol {
namespace {

bool is_option(std::string_view word) {
  return word.find('=') != std::string_view::npos;
}

}  // namespace

void Arguments::refuse_options() const {
  if (text_.find('=') == std::string_view::npos) return;
  const auto words = split(text_);
  const std::string typed = excerpt(*std::ranges::find_if(words, is_option));
  throw BadRequest(tr(language_, "'{word}' is not an option of this command.", typed),
                   tr(language_, "'{word}' does not belong here.", typed));
}

std::string_view Arguments::optional_word() {
  if (std::string_view ahead = text_; is_option(take_word(ahead))) refuse_options();
  return take_word(text_);
}

std::string_view Arguments::word(std::string_view what) {
  return empty() ? any_word(what) : optional_word();
}

std::string_view Arguments::any_word(std::string_view what) {
  if (!empty()) return take_word(text_);
  Msgid plain = msgid("Something was left blank.");
  if (what == "NAME") plain = msgid("A name is missing.");
  if (what == "PASSWORD") plain = msgid("A password is missing.");
  throw BadRequest(tr(language_, "{argument} is missing.", what), tr(language_, plain));
}

std::string_view Arguments::rest(std::string_view what) {
  return empty() ? word(what) : std::exchange(text_, {});
}

std::string Arguments::literal_end() {
  constexpr std::string_view mark = " -- ";
  const auto at = text_.find(mark);
  if (at == std::string_view::npos) return {};
  return std::string(std::exchange(text_, text_.substr(0, at)).substr(at + mark.size()));
}

std::int64_t Arguments::in_range(std::string_view what, std::string_view text, std::int64_t least,
                                 std::int64_t most) const {
  const auto value = parse_integer(text);
  if (value && *value >= least && *value <= most) return *value;
  if (least == most) throw not_among(what, {std::to_string(least)}, text);
  const std::string typed = excerpt(text);
  if (most == std::numeric_limits<std::int64_t>::max()) {
    throw BadRequest(tr(language_, "{argument} must be a whole number, not '{word}'.", what, typed),
                     tr(language_, "'{word}' is not a whole number.", typed));
  }
  throw BadRequest(tr(language_, "{argument} must be a number from {least} to {most}, not '{word}'.", what,
                      least, most, typed),
                   tr(language_, "'{word}' is not a number from {least} to {most}.", typed, least, most));
}

BadRequest Arguments::not_among(std::string_view what, const std::vector<std::string>& choices,
                                std::string_view text) const {
  std::string allowed;
  for (const std::string& choice : choices)
    allowed = allowed.empty() ? choice : tr(language_, "{one} or {other}", allowed, choice);
  return BadRequest(
      tr(language_, "{argument} must be {choices}, not '{word}'.", what, allowed, excerpt(text)),
      tr(language_, "'{word}' is not one of the choices.", excerpt(text)));
}

std::int64_t Arguments::integer(std::string_view what, std::int64_t least, std::int64_t most) {
  return in_range(what, word(what), least, most);
}

MatchId Arguments::match() {
  return MatchId{integer("MATCH", 0, std::numeric_limits<std::int64_t>::max())};
}

const game::Rules& Arguments::mode() {
  const auto name = word("MODE");
  if (const game::Rules* found = game::find_mode(name)) return *found;
  const std::string known = join(game::modes(), ", ", [](const game::Rules& each) { return each.name; });
  throw BadRequest(tr(language_, "There is no mode '{word}'. The modes are {modes}.", excerpt(name), known),
                   tr(language_, "There is no game called '{word}'.", excerpt(name)));
}

void Arguments::finish() const {
  refuse_options();
  if (!empty()) throw BadRequest(tr(language_, "'{word}' does not belong here.", excerpt(text_)));
}

bool Arguments::begins_with_number() const {
  std::string_view text = text_;
  return parse_integer(take_word(text)).has_value();
}

std::optional<std::string> Arguments::option(std::string_view key) {
  return take_option(key, false);
}

std::optional<std::string> Arguments::list_option(std::string_view key) {
  return take_option(key, true);
}

std::optional<std::string> Arguments::take_option(std::string_view key, bool is_list) {
  if (text_.find('=') == std::string_view::npos) return std::nullopt;
  const std::string start = std::string(key) + '=';
  std::optional<std::string> value;
  std::vector<std::string> others;
  bool in_list = false;
  for (const auto word : split(text_)) {
    in_list = in_list && !is_option(word) && (value->ends_with(',') || word.starts_with(','));
    if (in_list) {
      *value += word;
    } else if (lower(word).starts_with(start)) {
      if (value) {
        throw BadRequest(tr(language_, "'{word}' is given twice.", start), tr(language_, not_understood));
      }
      value = word.substr(start.size());
      in_list = is_list;
    } else {
      others.emplace_back(word);
    }
  }
  text_ = without_options_ = join(others, " ");
  return value;
}

std::optional<std::int64_t> Arguments::integer_option(std::string_view key, std::int64_t least,
                                                      std::int64_t most) {
  const auto value = option(key);
  return value ? std::optional(in_range(key, *value, least, most)) : std::nullopt;
}

std::optional<Seconds> Arguments::duration_option(std::string_view key, Seconds least, Seconds most) {
  const auto value = option(key);
  if (!value) return std::nullopt;
  const auto duration = parse_duration(*value);
  if (duration && *duration >= least && *duration <= most) return duration;
  const std::string typed = excerpt(*value);
  const auto days = std::chrono::floor<std::chrono::days>(most).count();
  throw BadRequest(
      tr(language_,
         "{argument} must be a time from 1s to {days}d, such as 90s, 10m, 12h or 3d, not '{word}'.", key,
         days, typed),
      tr(language_, "'{word}' is not a time that can be chosen.", typed));
}

std::optional<int> Arguments::choice_option(std::string_view key, const std::vector<std::string>& choices) {
  const auto value = option(key);
  if (!value) return std::nullopt;
  const auto found = std::ranges::find(choices, lower(*value));
  if (found != choices.end()) return static_cast<int>(found - choices.begin());
  throw not_among(key, choices, *value);
}

store::Page Arguments::page() {
  constexpr int longest_page = 100;
  store::Page page;
  page.limit = static_cast<int>(integer_option("limit", 1, longest_page).value_or(page.limit));
  page.offset = integer_option("offset", 0, std::numeric_limits<std::int32_t>::max()).value_or(0);
  return page;
}

std::vector<std::string> language_codes() {
  std::vector<std::string> codes;
  for (const Language language : languages()) codes.emplace_back(code_of(language));
  return codes;
}

bool looks_like_cell(std::string_view word) {
  const char first = word.empty() ? '\0' : static_cast<char>(word.front() | 0x20);
  return word.size() >= 2 && first >= 'a' && first <= 'z' &&
         word.find_first_not_of("0123456789", 1) == std::string_view::npos;
}

}  // namespace naval::protocol
