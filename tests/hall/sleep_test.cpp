#include <future>

#include "hall/open_hall.hpp"

namespace naval::hall {
namespace {

struct SleepingDuel : OpenHall {
  SleepingDuel() {
    fire(*match.first, {0, 0});
    disconnect(*match.first);
    disconnect(*match.second);
    REQUIRE(eventually([&] { return !hall->matches.find(match.id); }));
  }

  const Duel match = duel(Seconds(3600));
};

TEST_CASE_METHOD(SleepingDuel, "a match that sleeps is still listed, and wakes with the time that was left") {
  CHECK(hall->services.directory.census("duel").playing == 1);
  clock.advance(Seconds(1000));
  CHECK(reconnect(*match.second).seat->match == match.id);
  CHECK(hall->play.look(match.second->asks()).time_left == Seconds(2600));
  CHECK(match.second->link->heard<Away>(match.id).size() == 1);
  CHECK_THROWS_AS(hall->matchmaker.find(match.second->asks(), game::duel, 2), Refusal);
  fire(*match.second, {0, 0});
  CHECK(count("SELECT count(*) FROM actions") == 2);
}

TEST_CASE_METHOD(SleepingDuel, "the clock of a match that sleeps runs out on time, until the match ends") {
  for (int timeouts = 1; timeouts <= 5; ++timeouts) {
    clock.advance(Seconds(3599));
    REQUIRE(eventually([&] { return hall->matches.find(match.id); }));
    CHECK(count("SELECT count(*) FROM actions") == timeouts);
    clock.advance(Seconds(1));
    REQUIRE(eventually([&] { return !hall->matches.find(match.id); }));
    CHECK(count("SELECT count(*) FROM actions") == timeouts + 1);
  }
  CHECK(hall->services.directory.census("duel").playing == 0);
  CHECK(eventually([&] { return !hall->services.roster.find(match.first->id); }));
  CHECK(reconnect(*match.first).last->match == match.id);
}

TEST_CASE_METHOD(SleepingDuel, "all who wake a match at once get the same one") {
  std::vector<std::future<MatchPtr>> waking(8);
  for (auto& one : waking) one = std::async(std::launch::async, [&] { return hall->matches.wake(match.id); });
  std::set<MatchPtr> woken;
  for (auto& one : waking) woken.insert(one.get());
  CHECK(woken.size() == 1);
  woken.clear();
  CHECK_FALSE(hall->matches.find(match.id));
}

TEST_CASE_METHOD(SleepingDuel, "a watcher keeps a match awake") {
  Person& watcher = guest();
  hall->attendance.watch(watcher.asks(), match.id, code);
  clock.advance(Seconds(3600));
  CHECK(eventually([&] { return watcher.link->heard<game::Passed>(match.id).size() == 1; }));
  hall->attendance.leave(watcher.asks());
  CHECK(eventually([&] { return !hall->matches.find(match.id); }));
}

TEST_CASE_METHOD(OpenHall, "a match whose deadline is near stays awake") {
  const Duel match = duel(Seconds(30));
  disconnect(*match.first);
  disconnect(*match.second);
  CHECK(hall->matches.find(match.id));
}

}  // namespace
}  // namespace naval::hall
