// Many players make random requests. After each, what they were answered, the directory, the store and the
// players' own seats must all tell the same story.
#include <fmt/core.h>

#include "hall/open_hall.hpp"

namespace naval::hall {
namespace {

struct Crowd : OpenHall {
  // Where somebody was last given a seat that binds, as far as they know.
  struct Promise {
    MatchId match{};
    bool may_lapse = false;  // a room frees the seats of those who are away or not ready
  };

  template <typename Items>
  auto& any_of(Items& items) {
    return items[random.below(static_cast<int>(std::size(items)))];
  }

  void seated(const Person& person, const Whereabouts& where) {
    REQUIRE(where.seat);
    if (!store::is_slow(where.clock)) promises[person.id] = {where.match};
    known.push_back(where);
  }

  void request(Person& person) {
    const game::Rules& rules = *any_of(shared_modes);
    const int seats =
        rules.fewest_seats + random.below(std::min(2, rules.most_seats - rules.fewest_seats + 1));
    const Whereabouts* recent =
        known.empty() ? nullptr : &known[known.size() - 1 - random.below(std::min<int>(6, known.size()))];
    switch (random.below(23)) {
      case 0:
      case 1:
        return seated(person, hall->matchmaker.find(person.asks(), rules, seats));
      case 2:
        return seated(person, hall->seating.create(person.asks(), {rules, seats, any_of(clocks)}));
      case 3:
      case 4:
        if (recent != nullptr) seated(person, hall->seating.join(person.asks(), recent->match, recent->code));
        return;
      case 5:
        return seated(person, hall->matchmaker.rematch(person.asks()));
      case 6:
        return void(hall->seating.play_alone(person.asks(), game::solo));
      case 7:
        if (recent != nullptr) hall->attendance.watch(person.asks(), recent->match, recent->code);
        return;
      case 8:
        hall->attendance.leave(person.asks());
        promises[person.id].may_lapse = true;
        return;
      case 9:
        return hall->play.resign(person.asks());
      case 10:
        return void(hall->seating.add_bot(person.asks(), bot::Level::easy));
      case 11:
        return hall->seating.start(person.asks());
      case 12:
      case 13:
      case 14:
        return hall->seating.ready(person.asks());
      case 15:
        promises[person.id].may_lapse = true;
        return disconnect(person);
      case 16:
        return come_back(person);
      case 17:
        return seated(person, hall->matchmaker.find_slow(person.asks(), rules, seats));
      case 18:
        if (const auto held = hall->games.of(*person.session->player); !held.empty())
          hall->attendance.open(person.asks(), any_of(held).match);
        return;
      case 19:
        return visit_device(person);
      default:
        return fire(person, {random.below(5), random.below(5)});
    }
  }

  // A second connection comes, looks at the player's live match, and goes.
  void visit_device(const Person& person) {
    Person device;
    dial(device);
    device.session->shared = true;
    const SignedIn signed_in = hall->sign_ins.resume(*device.session, person.token);
    const std::shared_ptr<void> leaves(nullptr, [&](void*) { disconnect(device); });
    if (signed_in.seat) hall->attendance.open(device.asks(), signed_in.seat->match);
  }

  // What is stored to spare a replay must say what the replay does.
  void check_slow_matches() {
    store->read([&](store::Database& database) {
      std::set<std::tuple<PlayerId, MatchId, bool>> replayed;
      std::set<std::tuple<PlayerId, MatchId, bool>> listed;
      for (const MatchId id :
           database.ids<MatchId>("SELECT id FROM matches WHERE state = 'playing' AND clock_seconds > 3600")) {
        const auto record = *store::load_match(database, id);
        const auto state = game::replay(record.terms.rules, record.layout, record.actions).state;
        for (Seat seat = 0; seat < state->seats(); ++seat) {
          if (record.seats[seat].bot_level.empty() && state->is_in(seat))
            replayed.emplace(record.seats[seat].player, id, state->awaits(seat));
        }
      }
      for (const Person& person : people) {
        for (const auto& seat : store::slow_seats_of(database, person.id))
          listed.emplace(person.id, seat.match, seat.due);
      }
      slow_seats_agree = slow_seats_agree && replayed == listed;
    });
    REQUIRE(slow_seats_agree);
  }

  void come_back(Person& person) {
    const auto before = binding_seats();
    const SignedIn signed_in = reconnect(person);
    if (!signed_in.seat || signed_in.seat->match != promises[person.id].match)
      promises[person.id].may_lapse = true;  // it was the old connection that was told
    const auto after = binding_seats();
    if (before.contains(person.id) && after.contains(person.id)) {
      REQUIRE(signed_in.seat);
      REQUIRE(signed_in.seat->match == after.find(person.id)->second);
    }
  }

  // By the store and the directory, and not by what the players' objects say.
  std::multimap<PlayerId, MatchId> binding_seats() {
    std::multimap<PlayerId, MatchId> seats;
    started.clear();
    store->read([&](store::Database& database) {
      for (store::Rows rows = database.query("SELECT id FROM matches"); rows.next();)
        started.insert(rows.id<MatchId>(0));
      for (const MatchId id : store::live_matches(database)) {
        const auto record = *store::load_match(database, id);
        const auto state = game::replay(record.terms.rules, record.layout, record.actions).state;
        for (Seat seat = 0; seat < state->seats(); ++seat) {
          if (record.seats[seat].bot_level.empty() && state->is_in(seat))
            seats.emplace(record.seats[seat].player, id);
        }
      }
    });
    for (const Listing& listing : hall->services.directory.list(everyones_friend, "", {1000})) {
      for (const Occupant& occupant : listing.occupants) {
        if (occupant.player && !started.contains(listing.match))
          seats.emplace(occupant.player->id, listing.match);
      }
    }
    return seats;
  }

  std::string fault_of(const Person& person, const std::multimap<PlayerId, MatchId>& seats) {
    if (seats.count(person.id) > 1) return "has two seats";
    const auto seat = seats.find(person.id);
    const auto real = seat == seats.end() ? std::nullopt : std::optional(seat->second);
    const PlayerPtr player = hall->services.roster.find(person.id);
    const auto bound = player ? player->bound_to() : std::vector<MatchId>();
    if (bound != (real ? std::vector{*real} : std::vector<MatchId>()))
      return real ? "has lost a seat" : "is stuck";

    const Promise& promise = promises[person.id];
    if (real && real != promise.match) return "sits where they never asked to";
    const bool told = promise.may_lapse || !person.link->heard<Left>(promise.match).empty() ||
                      started.contains(promise.match);
    if (!real && promise.match != MatchId{} && !told) return "lost a seat in a room without a word";
    if (!person.connected()) return person.session->subscriptions().empty() ? "" : "is gone but subscribed";
    if (real && person.session->subscriptions() != std::vector{*real}) return "does not hear their match";
    return person.session->subscriptions().size() > 1 ? "hears two matches" : "";
  }

  // Clocks and computer players act on other threads, so a fault is one that lasts.
  void check() {
    std::string faults;
    eventually([&] {
      faults.clear();
      const auto seats = binding_seats();
      for (const Person& person : people) {
        if (const auto fault = fault_of(person, seats); !fault.empty())
          faults += fmt::format("player {} {}\n", number(person.id), fault);
      }
      return faults.empty();
    });
    INFO(faults);
    REQUIRE(faults.empty());
  }

  SeededRandom random{0};
  const std::array<const game::Rules*, 3> shared_modes{&game::duel, &game::minefield, &game::melee};
  const std::array<Seconds, 4> clocks{Seconds(5), Seconds(60), Seconds(3600), Seconds(7200)};
  Player everyones_friend{PlayerId{}, ""};
  std::map<PlayerId, Promise> promises;
  std::vector<Whereabouts> known;
  std::set<MatchId> started;
  bool slow_seats_agree = true;
};

TEST_CASE_METHOD(Crowd, "whatever players ask, no seat is lost, doubled or stuck") {
  const int seed = GENERATE(1, 2, 3, 4);
  random = SeededRandom(seed);
  while (people.size() < 12) everyones_friend.set_friend(guest().id, true);

  for (int step = 1; step <= 1500; ++step) {
    CAPTURE(seed, step);
    Person& person = any_of(people);
    try {
      if (step % 500 == 250) {
        close();
        open();
        for (auto& entry : promises) entry.second.may_lapse = true;
      } else if (step % 40 == 0) {
        clock.advance(any_of(clocks));
      } else {
        person.connected() ? request(person) : come_back(person);
      }
    } catch (const Refusal&) {
      // Most random requests are refused, which must change nothing either.
    } catch (const game::Refusal&) {
    }
    check();
    if (step % 10 == 0) check_slow_matches();
  }
  CHECK(count("SELECT count(*) FROM matches WHERE clock_seconds > 3600") > 5);
  CHECK(count("SELECT count(DISTINCT mode) FROM matches") == 4);
  CHECK(count("SELECT count(*) FROM matches WHERE state = 'finished'") > 10);

  // Left alone, every room closes, every clock ends its match, and nothing stays in memory.
  for (Person& person : people) disconnect(person);
  CHECK(eventually([&] {
    clock.advance(std::chrono::days(1));
    return count("SELECT count(*) FROM slow_seats") == 0 &&
           std::ranges::none_of(people,
                                [&](const Person& one) { return !!hall->services.roster.find(one.id); });
  }));
  CHECK(eventually([&] { return hall->services.directory.list(everyones_friend, "", {}).empty(); }));
  CHECK(binding_seats().empty());
  CHECK(hall->services.roster.online() == 0);
}

}  // namespace
}  // namespace naval::hall
