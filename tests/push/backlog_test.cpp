#include "push/backlog.hpp"

#include "support/catch.hpp"

namespace naval::push {
namespace {

Message message_for(int player, int match, const std::string& service = "a") {
  return {.player = PlayerId{player},
          .match = MatchId{match},
          .endpoint = service + std::to_string(player),
          .destination = {service}};
}

TEST_CASE("a service that never answers fills only its own line") {
  Backlog backlog;
  int taken = 0;
  while (backlog.add(message_for(taken, taken)) && taken < 20'000) ++taken;
  CHECK(taken == 10'000);
  CHECK(backlog.take_due({}).size() == 16);
  CHECK(backlog.add(message_for(1, 1, "b")));
  CHECK(backlog.take_due({}).size() == 1);
}

TEST_CASE("one player cannot fill a line") {
  Backlog backlog;
  for (int match = 1; match <= 200; ++match) backlog.add(message_for(1, match));
  CHECK_FALSE(backlog.add(message_for(1, 201)));
  CHECK(backlog.add(message_for(1, 200)));
  CHECK(backlog.add(message_for(2, 201)));
  CHECK(backlog.take_due({}).size() == 2);
}

TEST_CASE("a message that keeps failing is given up") {
  Backlog backlog;
  backlog.add(message_for(1, 1));
  int tries = 0;
  for (; !backlog.take_due({}).empty() && tries < 100; ++tries) backlog.put_off(backlog.finish("a1"), {});
  CHECK(tries == 8);
  CHECK(backlog.empty());
}

}  // namespace
}  // namespace naval::push
