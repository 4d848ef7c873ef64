#include <fmt/core.h>

#include "open_hall.hpp"

namespace naval::hall {
namespace {

const Settings usual_limits{.max_connections = 10'000, .max_per_address = usual_per_address};

Origin in_site(int number) {
  return {fmt::format("2001:db8:1:{}::", number), "2001:db8:1::/48"};
}

// How often it can be done before it is refused.
int times_granted(const std::function<void(int)>& take) {
  int times = 0;
  try {
    for (; times < 100'000; ++times) take(times);
  } catch (const Refusal&) {
  }
  return times;
}

TEST_CASE("an allowance is whole at first, comes back by the second, and is shared within a site") {
  log::set_level(log::Level::off);
  MovedClock clock;
  Allowance allowance(usual_limits, clock, {.at_once = 20, .per_second = 5});
  CHECK(times_granted([&](int) { allowance.take({"a"}); }) == 20);
  clock.advance(Seconds(2));
  CHECK(times_granted([&](int) { allowance.take({"a"}); }) == 10);
  allowance.give_back({"a"});
  CHECK(times_granted([&](int) { allowance.take({"a"}); }) == 1);
  CHECK(allowance.book({"a"}) == Millis(200));
  CHECK(allowance.book({"a"}) == Millis(400));
  clock.advance(Seconds(3600));
  CHECK(times_granted([&](int) { allowance.take({"a"}); }) == 20);
  CHECK(times_granted([&](int number) { allowance.take(in_site(number)); }) == 160);
}

TEST_CASE("an allowance grows with the connections that an address may have, and never shrinks") {
  const auto [connections, expected] =
      GENERATE(table<int, int>({{1, 20}, {256, 20}, {1024, 80}, {0, 100'000}}));
  const Settings settings{.max_per_address = connections};
  const MovedClock clock;
  Allowance allowance(settings, clock, {.at_once = 20, .per_second = 5});
  CHECK(times_granted([&](int) { allowance.take({"a"}); }) == expected);
}

TEST_CASE("live and slow matches are counted apart, for an address, a site and the server") {
  MatchQuota quota(usual_limits);
  std::int64_t last = 0;
  const auto claim = [&](const Origin& origin, bool slow) { quota.claim(MatchId{++last}, origin, slow); };
  CHECK(times_granted([&](int) { claim({"a"}, false); }) == 500);
  CHECK(times_granted([&](int) { claim({"a"}, true); }) == 5000);
  CHECK(times_granted([&](int number) { claim(in_site(number), false); }) == 4000);
  CHECK(times_granted([&](int number) { claim({std::to_string(number)}, false); }) == 20'000 - 4500);
  quota.release(MatchId{1});
  quota.release(MatchId{1});
  CHECK(times_granted([&](int) { claim({"b"}, false); }) == 1);
}

TEST_CASE("a room has a hundred open invitations") {
  Lineup lineup({MatchId{1}, {game::duel}, 2}, "");
  const Player host(PlayerId{1000}, "ana");
  CHECK(times_granted([&](int guest) { lineup.invite(PlayerId{guest}, host, {}); }) == 100);
  CHECK_NOTHROW(lineup.invite(PlayerId{7}, host, {}));
}

TEST_CASE("an asker's backlog holds up no other, and is turned down at the end") {
  FairPool pool({"test", 1, 1});
  Completion go;
  std::string order;
  pool.post(
      "a", [&] { go.wait(); }, [](const auto&) {});
  for (const char* asker : {"a", "a", "a", "b", "b", "c"})
    pool.post(
        asker, [&order, asker] { order += asker; }, [](const auto&) {});
  CHECK(pool.load("a").own == 4);
  CHECK(pool.load("d").all == 7);
  go.callback()(nullptr);
  pool.run("a", [] {});
  CHECK(order == "bcabaa");
  CHECK(pool.load("a").all == 0);
  pool.stop();
  CHECK_THROWS_AS(pool.run("a", [] {}), Stopped);
}

TEST_CASE("matches left to computer players wait their turn, while one with a person in it goes on") {
  OpenHall open;
  Hall& hall = *open.hall;
  Completion go;
  hall.services.playing_out.post(
      "", [&] { go.wait(); }, [](const auto&) {});
  const auto start_melee = [&](const Person& person) {
    const MatchId match = hall.seating.create(person.asks(), {game::melee, 3, Seconds(10), Millis(0)}).match;
    for (int bot = 0; bot < 2; ++bot) hall.seating.add_bot(person.asks(), bot::Level::hard);
    hall.seating.start(person.asks());
    return match;
  };
  const Person& deserter = open.guest();
  const MatchId left = start_melee(deserter);
  hall.play.resign(deserter.asks());
  open.clock.advance(Seconds(3600));

  const Person& player = open.guest();
  const MatchId played = start_melee(player);
  open.fire(player, {0, 0});
  CHECK(eventually([&] { return player.link->heard<game::Round>(played).size() == 2; }));
  CHECK(deserter.link->heard<game::Round>(left).size() <= 2);

  go.callback()(nullptr);
  CHECK(eventually([&] { return hall.matches.wake(left)->over(); }));
  CHECK(open.count("SELECT count(*) FROM actions WHERE kind = 'timeout'") == 0);
}

}  // namespace
}  // namespace naval::hall
