#include "push/encryption.hpp"

#include "push/bytes.hpp"
#include "push/openssl.hpp"
#include "support/catch.hpp"

namespace naval::push {
namespace {

// From section 5 of RFC 8291.
constexpr auto browser_key =
    "BCVxsr7N_eNgVRqvHtD0zTZsEc6-VV-JvLexhqUzORcxaOzi6-AYWXvTBHm4bjyPjs7Vd8pZGH6SRpkNtoIAiw4";
constexpr auto browser_secret = "BTBZMqHH6r4Tts7J_aSIgg";

TEST_CASE("RFC 8291's example comes out byte for byte") {
  const Key sender =
      Key::of(from_base64url(
                  "BP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6TlzAC8wEqKK6PBru3jl7A8"),
              from_base64url("yfWPiYE-n46HLnH0KqZOF1fJJU3MYrct3AELtAQ-oRw"));
  const std::string body = encrypt("When I grow up, I want to be a watermelon", {browser_key, browser_secret},
                                   sender, from_base64url("DGv6ra1nlYgDCS1FRnbzlw"));
  CHECK(to_base64url(body) ==
        "DGv6ra1nlYgDCS1FRnbzlwAAEABBBP4z9KsN6nGRTbVYI_c7VJSPQTBtkgcy27mlmlMoZIIgDll6e3vCYLocInmYWAmS6Tlz"
        "AC8wEqKK6PBru3jl7A_yl95bQpu6cVPTpK4Mqgkf1CXztLVBSt2Ks3oZwbuwXPXLWyouBWLVWGNWQexSgSxsj_Qulcy4a-fN");
}

TEST_CASE("each message has a salt and a key of its own") {
  const std::string first = encrypt("", {browser_key, browser_secret});
  const std::string second = encrypt("", {browser_key, browser_secret});
  CHECK(first.substr(0, 16) != second.substr(0, 16));
  CHECK(first.substr(21, 65) != second.substr(21, 65));
}

TEST_CASE("a browser's keys must be a point on the curve, and 16 bytes") {
  std::string off_the_curve = browser_key;
  off_the_curve[10] = 'A';
  CHECK_THROWS_AS(Recipient(off_the_curve, browser_secret), CryptoError);
  CHECK_THROWS_AS(Recipient("AA", browser_secret), CryptoError);
  CHECK_THROWS_AS(Recipient("!", browser_secret), CryptoError);
  CHECK_THROWS_AS(Recipient(browser_key, "AAAA"), CryptoError);
}

}  // namespace
}  // namespace naval::push
