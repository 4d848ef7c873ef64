#include "naval/push/services.hpp"

#include "support/catch.hpp"

namespace naval::push {
namespace {

std::string origin_of(const std::string& endpoint) {
  const auto destination =
      destination_of(endpoint, {"push.invalid", "*.many.invalid", "http://plain.invalid:81"});
  return destination ? destination->origin : "refused";
}

TEST_CASE("an endpoint of a listed service is taken") {
  CHECK(origin_of("https://push.invalid/a:b?token=c%2F") == "https://push.invalid");
  CHECK(origin_of("HTTPS://Push.Invalid/a") == "https://push.invalid");
  CHECK(origin_of("https://a-1.b.many.invalid/a") == "https://a-1.b.many.invalid");
  CHECK(origin_of("http://plain.invalid:81/a") == "http://plain.invalid:81");
}

TEST_CASE("an endpoint that only looks like a listed service's is refused") {
  const std::string endpoint =
      GENERATE("push.invalid/a", "//push.invalid/a", "http://push.invalid/a", "ftp://push.invalid/a",
               "https:///push.invalid/a", "https://push.invalid:8443/a", "https://push.invalid./a",
               "https://xpush.invalid/a", "https://a.push.invalid/a", "https://push.invalid.other.invalid/a",
               "https://push.invalid@other.invalid/a", "https://a@push.invalid/a",
               "https://other.invalid/push.invalid", "https://other.invalid/.many.invalid",
               "https://other.invalid?.many.invalid/", "https://other.invalid#.many.invalid/",
               "https://other.invalid\\.many.invalid/", "https://other.invalid%2f.many.invalid/",
               "https://other.invalid:1.many.invalid/", "https://a@b.many.invalid/", "https://many.invalid/a",
               "https://.many.invalid/a", "https://xmany.invalid/a", "https://*.many.invalid/a",
               "https://a..many.invalid/a", "https://a.many.invalid:1/a", "https://ç.many.invalid/a",
               "https://push.invalid/a\r\nb", "https://plain.invalid:81/a", "http://plain.invalid/a");
  CAPTURE(endpoint);
  CHECK(origin_of(endpoint) == "refused");
}

TEST_CASE("a service is a host or a domain, and nothing more") {
  for (const std::string& service : browsers_services()) CHECK(is_service(service));
  CHECK(is_service("http://127.0.0.1:8000"));
  for (const char* text :
       {"*", "*.", "a*.invalid", "a.invalid/", "a@b.invalid", "ftp://a.invalid", "a.invalid:x"})
    CHECK_FALSE(is_service(text));
}

}  // namespace
}  // namespace naval::push
