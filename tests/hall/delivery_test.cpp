#include "hall/open_hall.hpp"

namespace naval::hall {
namespace {

TEST_CASE_METHOD(OpenHall, "a delivery that throws dismisses that connection, and the match goes on") {
  const Duel match = duel();
  Person& broken = guest();
  Person& sound = guest();
  for (Person* watcher : {&broken, &sound}) hall->attendance.watch(watcher->asks(), match.id, code);
  broken.link->failing = match.second->link->failing = true;

  fire(*match.first, {0, 0});
  fire(*match.second, {0, 0});
  sound.session->catch_up();
  CHECK(match.first->link->heard<game::Shot>(match.id).size() == 2);
  CHECK(sound.link->heard<game::Shot>(match.id).size() == 2);
  CHECK(broken.link->dismissed.load() == Dismissal::failed);
  CHECK(match.second->link->dismissed.load() == Dismissal::failed);
}

TEST_CASE_METHOD(OpenHall, "a delivery that hangs holds up no other match") {
  const Duel slow = duel();
  slow.second->link->stalling = true;
  Completion held_up;
  fire(*slow.first, {0, 0}, held_up);
  REQUIRE(eventually([&] { return slow.second->link->stalled.load(); }));

  for (int others = 0; others < 8; ++others) {
    const Duel other = duel();
    fire(*other.first, {0, 0});
    CHECK(other.second->link->heard<game::Shot>(other.id).size() == 1);
    CHECK(hall->services.directory.list(*other.first->session->player, "", {}).size() == 1);
  }
  slow.second->link->stalling = false;
  held_up.wait();
}

TEST_CASE_METHOD(OpenHall, "players do not wait for watchers, who are told all in order, rendered once") {
  const Duel match = duel();
  std::vector<Person*> watchers(20);
  for (Person*& watcher : watchers) {
    watcher = &guest();
    hall->attendance.watch(watcher->asks(), match.id, code);
    watcher->session->catch_up();
    watcher->link->renderings = 0;
  }
  watchers.front()->link->stalling = true;
  for (int col = 0; col < 5; ++col) {
    fire(*match.first, {0, col});
    fire(*match.second, {0, col});
  }
  CHECK(watchers.front()->link->heard<game::Shot>(match.id).empty());

  watchers.front()->link->stalling = false;
  int renderings = 0;
  for (const Person* watcher : watchers) {
    watcher->session->catch_up();
    CHECK(watcher->link->heard<game::Shot>(match.id) == match.first->link->heard<game::Shot>(match.id));
    CHECK(watcher->link->heard<game::Dealt>(match.id).empty());
    renderings += watcher->link->renderings;
  }
  CHECK(renderings == 10);
}

TEST_CASE_METHOD(OpenHall, "a watcher who has left hears nothing more") {
  const Duel match = duel();
  Person& watcher = guest();
  hall->attendance.watch(watcher.asks(), match.id, code);
  hall->attendance.leave(watcher.asks());
  Person& other = guest();
  hall->attendance.watch(other.asks(), match.id, code);
  fire(*match.first, {0, 0});
  other.session->catch_up();
  CHECK(other.link->heard<game::Shot>(match.id).size() == 1);
  CHECK(watcher.link->heard<game::Shot>(match.id).empty());
}

}  // namespace
}  // namespace naval::hall
