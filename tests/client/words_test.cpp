#include "naval/client/words.hpp"

#include "naval/client/typed_words.hpp"
#include "support/catch.hpp"

namespace naval::client {
namespace {

const Language portuguese = language_with_code("pt").value();

TEST_CASE("A count takes its own plural") {
  CHECK(describe_total(Language::en, {1, 1}) == "Total: 1 shot, 1 hit (100%)");
  CHECK(describe_total(portuguese, {1, 1}) == "Total: 1 tiro, 1 certo (100%)");
  CHECK(describe_total(portuguese, {4, 2}) == "Total: 4 tiros, 2 certos (50%)");
}

TEST_CASE("A time is told in its two largest units") {
  const auto [seconds, text] = GENERATE(table<int, const char*>({{0, "0 s"},
                                                                 {60, "1 min"},
                                                                 {90, "90 s"},
                                                                 {3599, "1 h"},
                                                                 {19'000, "5 h 17 min"},
                                                                 {86'399, "1 day"},
                                                                 {190'800, "2 days 5 h"},
                                                                 {14 * 86'400 - 1, "14 days"}}));
  CHECK(describe_time(Language::en, Message(fmt::format("* due ms={}000", seconds)).time_left()) == text);
}

TEST_CASE("A command is understood in any language, case and accent, and no two are spelt alike") {
  CHECK(english_word(Language::en, "HISTÓRICO") == "history");
  CHECK(english_word(portuguese, "history") == "history");
  for (const Language language : languages()) {
    for (const Msgid word : typed_words()) {
      CHECK(english_word(language, spelling_of(language, word.english)) == word.english);
      CHECK(english_word(language, word.english) == word.english);
    }
  }
}

TEST_CASE("A refusal is shown without commands, where the server words it so") {
  const Reply twice{Message(R"(err bad-request text="Type unblock Caio." plain="Unblock Caio.")")};
  CHECK(why_refused({}, twice) == "Unblock Caio.");
  CHECK(why_refused({}, twice, "text") == "Type unblock Caio.");
  CHECK(why_refused({}, {Message("err busy text=Busy.")}) == "Busy.");
}

}  // namespace
}  // namespace naval::client
