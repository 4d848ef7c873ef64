// A real hall on a real store, with a clock that the test moves and links that only remember.
#pragma once

#include <deque>
#include <thread>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/hall/hall.hpp"
#include "naval/hall/refusal.hpp"
#include "support/catch.hpp"
#include "support/faulty_disk.hpp"
#include "support/temporary_folder.hpp"

namespace naval::hall {

// For what other threads bring about.
template <typename Holds>
bool eventually(const Holds& holds) {
  const Instant give_up = system_clock().now() + Seconds(20);
  while (!holds()) {
    if (system_clock().now() > give_up) return false;
    std::this_thread::sleep_for(std::chrono::microseconds(200));
  }
  return true;
}

class MovedClock final : public Clock {
 public:
  Instant now() const override { return start_ + Seconds(moved_); }
  Timestamp timestamp() const override { return start_stamp_ + Seconds(moved_); }
  Instant::duration sleep_for(Instant::duration /*wanted*/) const override { return Millis(1); }
  void advance(Seconds time) { moved_ += time.count(); }

 private:
  const Instant start_ = system_clock().now();
  const Timestamp start_stamp_ = system_clock().timestamp();
  std::atomic<std::int64_t> moved_ = 0;
};

class ListeningLink final : public Link {
 public:
  bool wants_scene() const override { return true; }
  void dismiss(Dismissal why) override { dismissed = why; }
  void deliver(Deliveries deliveries) override {
    if (failing) throw std::runtime_error("this link is broken");
    for (; stalling; std::this_thread::sleep_for(Millis(1))) stalled = true;
    const Lock lock(mutex_);
    for (const Delivery* delivery : deliveries) {
      renderings += delivery->renderings.try_emplace(0).second ? 1 : 0;
      for (const Event* event : delivery->events) heard_.emplace_back(delivery->match, *event);
    }
  }

  template <typename Kind>
  std::vector<Kind> heard(MatchId match) const {
    const Lock lock(mutex_);
    std::vector<Kind> found;
    for (const auto& [about, event] : heard_) {
      if (about == match && holds_alternative<Kind>(event)) found.push_back(get<Kind>(event));
    }
    return found;
  }

  std::atomic<bool> failing = false;
  std::atomic<bool> stalling = false;
  std::atomic<bool> stalled = false;
  std::atomic<int> renderings = 0;
  std::atomic<std::optional<Dismissal>> dismissed;

 private:
  mutable Mutex mutex_;
  std::vector<std::pair<MatchId, Event>> heard_ GUARDED_BY(mutex_);
};

struct Person {
  Asker asks() const { return Asker(*session); }
  bool connected() const { return session->player != nullptr; }

  PlayerId id{};
  std::string token;
  std::shared_ptr<ListeningLink> link;
  SessionPtr session;
};

struct OpenHall {
  struct Duel {
    MatchId id;
    Person* first;  // to fire
    Person* second;
  };

  OpenHall() {
    log::set_level(log::Level::off);
    test::install_faulty_disk();
    open();
  }
  ~OpenHall() { close(); }
  OpenHall(const OpenHall&) = delete;

  void open() {
    store.emplace(DataFolder{folder.path});
    hall.emplace(Settings{.sign_ups_a_minute = 0, .limit_messages = false}, *store, clock, system_random());
  }
  void close() {
    for (Person& person : people) person.link->stalling = false;
    hall->wind_down();
    for (Person& person : people) disconnect(person);
    hall.reset();
    store.reset();
  }

  static void dial(Person& person, bool can_return = true) {
    person.link = std::make_shared<ListeningLink>();
    person.session = std::make_shared<Session>(person.link, Origin{"test"}, can_return);
  }
  Person& guest(bool can_return = true) {
    Person& person = people.emplace_back();
    dial(person, can_return);
    person.token = hall->accounts.add_guest(*person.session).token;
    person.id = person.session->player_id();
    return person;
  }
  void disconnect(Person& person) {
    hall->sign_ins.disconnect(*person.session, [] { return true; });
  }
  SignedIn reconnect(Person& person) {
    const Person before = person;
    dial(person);
    SignedIn signed_in = hall->sign_ins.resume(*person.session, person.token);
    hall->sign_ins.disconnect(*before.session, [] { return true; });
    return signed_in;
  }

  Duel duel(Seconds period = Seconds(30)) {
    Person& host = guest();
    Person& other = guest();
    const Whereabouts room = hall->seating.create(host.asks(), {game::duel, 2, period});
    hall->seating.join(other.asks(), room.match, room.code);
    hall->seating.ready(host.asks());
    hall->seating.ready(other.asks());
    code = room.code;
    const bool host_begins = host.link->heard<game::Turn>(room.match).at(0).seat == 0;
    return {room.match, host_begins ? &host : &other, host_begins ? &other : &host};
  }

  void fire(const Person& person, game::Cell cell, Completion& fired) {
    hall->play.fire(*person.session, {&cell, 1}, std::nullopt,
                    [&](std::exception_ptr failure, const auto&) { fired.callback()(std::move(failure)); });
  }
  void fire(const Person& person, game::Cell cell) {
    Completion fired;
    fire(person, cell, fired);
    fired.wait();
  }

  std::int64_t count(const char* query) {
    return store->read([&](store::Database& database) { return *database.integer(query); });
  }

  test::TemporaryFolder folder;
  MovedClock clock;
  std::optional<store::Store> store;
  std::optional<Hall> hall;
  std::deque<Person> people;
  std::string code;  // of the latest duel
};

}  // namespace naval::hall
