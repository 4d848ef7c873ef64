#include <future>

#include "hall/open_hall.hpp"

namespace naval::hall {
namespace {

TEST_CASE_METHOD(OpenHall, "those who ask for a duel at the same moment are all paired") {
  constexpr int crowd = 40;
  std::vector<std::future<MatchId>> asking;
  asking.reserve(crowd);
  for (int index = 0; index < crowd; ++index) guest();
  for (Person& person : people) {
    asking.push_back(std::async(std::launch::async,
                                [&] { return hall->matchmaker.find(person.asks(), game::duel, 2).match; }));
  }
  std::map<MatchId, int> seated;
  for (auto& answer : asking) ++seated[answer.get()];
  CHECK(seated.size() == crowd / 2);
}

TEST_CASE_METHOD(OpenHall, "a match can be started for two others, with more in the same transaction") {
  Person& ana = guest();
  Person& bia = guest();
  const auto spec = [&] {
    const MatchId id = hall->services.numbers.next();
    return Matches::Spec{
        .party = {id,
                  {game::minefield, Seconds(30)},
                  2,
                  {{.who = {ana.session->player}, .seat = 0}, {.who = {bia.session->player}, .seat = 1}}},
        .on_stored = [&, id] {
          ana.session->subscribe(id);
          ana.session->make_current(id);
        }};
  };

  CHECK_THROWS_AS(hall->matches.start(spec(), [](store::Database&) { throw std::logic_error("no pairing"); }),
                  std::logic_error);
  CHECK(count("SELECT count(*) FROM matches") == 0);
  CHECK(ana.session->player->seats().empty());

  hall->matches.start(
      spec(), [](store::Database& database) { database.run("INSERT INTO counters VALUES ('pair', 7)"); });
  CHECK(count("SELECT value FROM counters WHERE name = 'pair'") == 7);
  CHECK(ana.link->heard<Started>(ana.session->current()).size() == 1);
  CHECK(bia.session->player->is_bound_to(ana.session->current()));
}

TEST_CASE_METHOD(OpenHall, "a start that waits for the disk holds up no other room, and no list") {
  Person& waiting = guest();
  Person& last = guest();
  Person& other = guest();
  const MatchId starting = hall->matchmaker.find(waiting.asks(), game::minefield, 2).match;
  test::stall_disk(true);
  auto filling =
      std::async(std::launch::async, [&] { return hall->matchmaker.find(last.asks(), game::minefield, 2); });
  test::wait_for_stalled_commit();

  CHECK(hall->matchmaker.find(other.asks(), game::minefield, 2).match != starting);
  CHECK(hall->services.directory.list(*other.session->player, "", {}).size() == 2);
  CHECK(waiting.link->heard<Seated>(starting).size() == 1);
  test::stall_disk(false);
  CHECK(filling.get().match == starting);
  CHECK(waiting.link->heard<Started>(starting).size() == 1);
}

TEST_CASE_METHOD(OpenHall, "a seat that cannot be returned to ends with its connection, in any mode") {
  Person& once = guest(false);
  Person& stayer = guest();
  const MatchId match = hall->matchmaker.find(once.asks(), game::minefield, 2).match;
  hall->matchmaker.find(stayer.asks(), game::minefield, 2);
  disconnect(once);
  CHECK(stayer.link->heard<game::Out>(match).at(0).reason == game::OutReason::resigned);
}

TEST_CASE_METHOD(OpenHall, "a new connection takes over the seat, and nobody misses the player") {
  const Duel match = duel();
  const auto replaced = match.first->link;
  CHECK(reconnect(*match.first).seat->match == match.id);
  CHECK(replaced->dismissed.load() == Dismissal::replaced);
  fire(*match.first, {0, 0});
  CHECK(match.first->link->heard<game::Shot>(match.id).size() == 1);
  CHECK(replaced->heard<game::Shot>(match.id).empty());
  CHECK(match.second->link->heard<Away>(match.id).empty());
}

TEST_CASE_METHOD(OpenHall, "a watcher who sits down hears each event once") {
  Person& host = guest();
  Person& watcher = guest();
  const MatchId room = hall->matchmaker.find(host.asks(), game::duel, 2).match;
  hall->attendance.watch(watcher.asks(), room, "");
  hall->seating.join(watcher.asks(), room, "");
  hall->seating.ready(host.asks());
  hall->seating.ready(watcher.asks());
  close();
  open();
  CHECK(watcher.link->heard<Ready>(room).size() == 2);
  CHECK(watcher.link->heard<Started>(room).size() == 1);
}

}  // namespace
}  // namespace naval::hall
