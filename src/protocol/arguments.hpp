#pragma once

#include <exception>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

#include "naval/base/language.hpp"
#include "naval/game/rules.hpp"
#include "naval/store/standings.hpp"

namespace naval::protocol {

// A request that cannot be understood. The command's usage is added to it.
struct BadRequest : std::exception {
  explicit BadRequest(std::string text, std::string plain = {}, std::string_view code = "bad-request")
      : text(std::move(text)), plain(std::move(plain)), code(code) {}
  const char* what() const noexcept override { return text.c_str(); }

  std::string text;
  std::string plain;  // where the text is not fit for somebody who never typed a command
  std::string_view code;
  std::string usage;  // where it is narrower than the command's
};

inline constexpr Msgid not_understood = msgid("The server did not understand that.");

// What follows a command. Each of these takes its argument away, or throws BadRequest.
class Arguments {
 public:
  Arguments(std::string_view text, Language language) : text_(text), language_(language) {}

  Language language() const { return language_; }
  bool begins_with_number() const;
  bool empty() const { return text_.empty(); }
  // `what` is its name in the usage.
  std::string_view word(std::string_view what);
  // One that may hold a `=`.
  std::string_view any_word(std::string_view what);
  std::string_view optional_word();
  std::string_view rest(std::string_view what);
  // Takes what follows a `--`, where nothing is an option. It comes before any option is taken.
  std::string literal_end();
  std::int64_t integer(std::string_view what, std::int64_t least, std::int64_t most);
  MatchId match();
  const game::Rules& mode();
  // Refuses whatever is left.
  void finish() const;

  // `key=value` words may stand anywhere, so take them before the others. Any that are left are then unknown.
  void refuse_options() const;
  std::optional<std::string> option(std::string_view key);
  // Its items are parted by commas, and there may be spaces around those.
  std::optional<std::string> list_option(std::string_view key);
  std::optional<std::int64_t> integer_option(std::string_view key, std::int64_t least, std::int64_t most);
  // In seconds, or as in 90s, 10m, 12h and 3d.
  std::optional<Seconds> duration_option(std::string_view key, Seconds least, Seconds most);
  // The position of the option's value among the choices.
  std::optional<int> choice_option(std::string_view key, const std::vector<std::string>& choices);
  store::Page page();

  BadRequest not_among(std::string_view what, const std::vector<std::string>& choices,
                       std::string_view text) const;

 private:
  std::optional<std::string> take_option(std::string_view key, bool is_list);
  std::int64_t in_range(std::string_view what, std::string_view text, std::int64_t least,
                        std::int64_t most) const;

  std::string_view text_;
  std::string without_options_;
  Language language_;
};

std::vector<std::string> language_codes();

// A letter and digits, whether or not any board has such a cell.
bool looks_like_cell(std::string_view word);

}  // namespace naval::protocol
