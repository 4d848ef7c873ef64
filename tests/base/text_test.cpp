#include "naval/base/logfmt.hpp"
#include "naval/base/names.hpp"
#include "naval/base/unicode.hpp"
#include "support/catch.hpp"

namespace naval {
namespace {

std::string field(std::string_view value) {
  std::string line;
  FieldWriter(line).add("k", value);
  return line;
}

TEST_CASE("a value is quoted only if it is empty or holds a space, a quote, = or a backslash") {
  CHECK(field("João,A1+A2/B1") == "k=João,A1+A2/B1");
  CHECK(field("") == R"(k="")");
  CHECK(field("a b") == R"(k="a b")");
  CHECK(field("a=b") == R"(k="a=b")");
  CHECK(field(R"(a"b\)") == R"(k="a\"b\\")");
}

TEST_CASE("no value can break a line or steer a terminal") {
  CHECK(field("a\nb\r\x1b[2J\xff\u0085\u2028") == "k=a\uFFFDb\uFFFD\uFFFD[2J\uFFFD\uFFFD\uFFFD");
}

TEST_CASE("fields are read back as they were written") {
  for (const std::string value : {"", "plain", "a b", R"(\" x=\\")", "ç=\""}) {
    const Fields fields("ok " + field(value) + " n=-5");
    CHECK(fields.text("k") == value);
    CHECK(fields.integer("n") == -5);
    CHECK_FALSE(fields.has("ok"));
  }
}

TEST_CASE("names of one writing system are good") {
  for (const auto* name : {"João", "an", "a_b-9", "Ольга", "Δημήτρης", "山田たろう", "민준", "अर्जुन", "محمد",
                           "guest", "robot-1"}) {
    INFO(name);
    CHECK_FALSE(check_name(name));
  }
}

TEST_CASE("a bad name is refused with its cause") {
  CHECK(check_name("a") == NameFault::length);
  CHECK(check_name(std::string(25, 'a')) == NameFault::length);
  CHECK(check_name("9lives") == NameFault::first_character);
  CHECK(check_name("_ana") == NameFault::first_character);
  for (const auto* name : {"p\u0430ulo", "ana山田", "たろう민준", "ana\u0663"}) {
    INFO(name);
    CHECK(check_name(name) == NameFault::mixed_scripts);
  }
  for (const auto* name : {"a,b", "a b", "an\u200ba", "ana\u00ad", "ana\ufe0f", "\u3164\u3164", "a\xff",
                           "a-\u0301", "a😀", "\u0645\ufdfa"}) {
    INFO(name);
    CHECK(check_name(name) == NameFault::character);
  }
  for (const auto* name : {"guest-1", "Bot-x", "DELETED-", "ｇｕｅｓｔ-1"})
    CHECK(check_name(name) == NameFault::reserved);
}

TEST_CASE("names are one if they differ only in case or in how an accent is encoded") {
  CHECK(fold("JOÃO") == fold("Joa\u0303o"));
  CHECK(fold("Straße") == fold("STRASSE"));
  CHECK(fold("Joao") != fold("João"));
}

TEST_CASE("names look alike by their letters' shapes, in any case, but accents tell them apart") {
  for (const auto* name : {"PauIo", "pauIo", "PAUL0", "Pau1o", "Pau|o", "\u0420\u0430ul\u043e", "Pau\u200alo",
                           "\u2800Paulo \u3164", "𝐏𝐚𝐮𝐥𝐨"}) {
    INFO(name);
    CHECK(look_of(name) == look_of("Paulo"));
  }
  CHECK(look_of("Rornulo") == look_of("ROMULO"));
  CHECK(look_of("Joa\u0303o") == look_of("JOÃO"));
  for (const auto& [one, other] : {std::pair("João", "Joao"),
                                   {"José", "Josè"},
                                   {"Graça", "Graca"},
                                   {"Leila", "Lelia"},
                                   {"Ana Maria", "AnaMaria"},
                                   {"ana1", "ana2"}}) {
    INFO(one);
    CHECK(look_of(one) != look_of(other));
  }
}

TEST_CASE("what looks reserved is reserved") {
  for (const auto* name : {"b0t-hard-1", "deIeted-3", "\u0412\u041e\u0422-1"})
    CHECK(check_name(name) == NameFault::reserved);
  for (const auto* signature : {"gu\u0435st-1", "guest\u20131", "\u2800bot-hard", "\u200b guest-1"}) {
    INFO(signature);
    CHECK(check_signature(signature) == NameFault::reserved);
  }
}

TEST_CASE("a signature must show something") {
  for (const auto* signature : {"\u2800", "\u3164", "\u200b \u2800", "\u0301", "\U0001d159", "\u1680",
                                "\ufffc", "\ufff9", "\ue000", "\U00013441"}) {
    INFO(signature);
    CHECK(check_signature(signature) == NameFault::blank);
  }
  for (const auto* signature : {"Zé Ninguém", ":-)", "7", "😀", "\U0001fae9", "⠁⠝⠁"})
    CHECK_FALSE(check_signature(signature));
  CHECK(check_name("\U00013441\U00013441") == NameFault::character);
}

TEST_CASE("width counts a wide character twice and an accent not at all") {
  CHECK(display_width("Joa\u0303o") == 4);
  CHECK(padded("山田", 5) == "山田 ");
}

}  // namespace
}  // namespace naval
