#include "naval/hall/matches.hpp"

#include <deque>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "naval/hall/refusal.hpp"

namespace naval::hall {
namespace {

store::MatchRecord deal_match(Party& party, bool rated, Random& random) {
  constexpr int salt_bytes = 32;
  store::MatchRecord record{.id = party.id, .terms = party.terms, .rated = rated};
  std::vector<game::Fleet> fleets;
  for (Sitter& sitter : party.sitters) {
    record.seats.push_back({sitter.bot ? PlayerId{} : sitter.who.player->id, sitter.who.name(),
                            std::string(sitter.bot ? bot::to_text(*sitter.bot) : ""), !sitter.can_return});
    fleets.push_back(std::move(sitter.fleet));
  }
  record.layout = game::deal(party.rules(), std::move(fleets), random);
  record.salt = random.hex(salt_bytes);
  return record;
}

// One with no clock can wait for its players.
std::vector<MatchId> timed_matches_under_way(store::Database& database) {
  std::vector<MatchId> ids;
  for (const game::Rules& mode : game::modes()) {
    if (mode.public_clock != Seconds(0))
      std::ranges::copy(store::matches_under_way(database, mode), std::back_inserter(ids));
  }
  return ids;
}

// After a restart: those who cannot return resign together, unless there is nobody else to play on.
std::optional<game::Action> desertion_from(const Party& party) {
  std::vector<Seat> deserters;
  bool others_in_play = false;
  for (const Sitter& sitter : party.sitters) {
    if (sitter.bot || !sitter.who.player->is_playing(party.id)) continue;
    sitter.can_return ? void(others_in_play = true) : deserters.push_back(sitter.seat);
  }
  if (deserters.empty()) return std::nullopt;
  return others_in_play ? game::Action::resign(deserters) : game::Action::abort();
}

}  // namespace

MatchPtr Matches::start(Spec spec, const store::Store::Work& also) {
  store::MatchRecord record = deal_match(spec.party, spec.rated, services_.random);
  MatchPtr match = table_.obtain(record.id, [&] {
    services_.store.write([&](store::Database& database) {
      store::add_match(database, record, services_.clock.timestamp());
      if (also) also(database);
    });
    if (spec.on_stored) log::attempt("a start could not be told", spec.on_stored);
    auto made = std::make_shared<Match>(services_, *this, std::move(record), spec.party.sitters,
                                        TurnClock(spec.party.terms.clock), std::move(spec.watchers));
    log::attempt("a start could not be told", [&] { made->begin(); });
    return made;
  });
  for (const Sitter& sitter : spec.party.sitters) {
    if (!sitter.bot) services_.roster.announce_presence(*sitter.who.player);
  }
  return match;
}

MatchPtr Matches::wake(MatchId id) {
  return table_.obtain(id, [&] {
    auto record =
        services_.store.read([&](store::Database& database) { return store::load_match(database, id); });
    if (!record) throw Refusal(AboutMatch::no_such_match, id);
    return match_from(std::move(*record));
  });
}

MatchPtr Matches::match_from(store::MatchRecord record) {
  const MatchId id = record.id;
  std::vector<Sitter> sitters;
  for (const store::SeatRecord& seat : record.seats) {
    Sitter sitter{
        .seat = static_cast<Seat>(sitters.size()), .can_return = !seat.classic, .rating = seat.rating};
    if (seat.bot_level.empty()) {
      sitter.who.player = services_.roster.obtain(seat.player, seat.name);
      sitter.away = true;
    } else {
      sitter.who.bot_name = seat.name;
      sitter.bot = bot::parse_level(seat.bot_level).value_or(bot::Level::normal);
    }
    sitters.push_back(std::move(sitter));
  }
  TurnClock clock(record.terms.clock);
  if (const Lock lock(mutex_); alarms_.contains(id)) clock = alarms_.at(id).clock;
  try {
    return std::make_shared<Match>(services_, *this, std::move(record), std::move(sitters), clock);
  } catch (const game::Refusal&) {
    throw std::runtime_error("match " + std::to_string(number(id)) +
                             " is stored with an action against the rules");
  }
}

void Matches::recover() {
  const auto under_way = services_.store.read([&](store::Database& database) {
    std::vector<MatchPtr> loaded;
    for (const MatchId id : timed_matches_under_way(database)) {
      try {
        loaded.push_back(table_.obtain(id, [&] { return match_from(*store::load_match(database, id)); }));
      } catch (const store::Error&) {
        throw;
      } catch (const std::exception& failure) {
        log::error("a damaged match is left as it is", {{"match", id}, {"cause", failure.what()}});
      }
    }
    return loaded;
  });

  std::deque<Completion> desertions;
  for (const MatchPtr& match : under_way) {
    match->go_on();
    if (const auto desertion = desertion_from(match->copy_of_party()))
      match->submit(
          {*desertion, [done = desertions.emplace_back().callback()](auto&&...) { done(nullptr); }});
  }
  for (Completion& desertion : desertions) desertion.wait();
  if (!under_way.empty()) log::info("matches under way go on", {{"matches", under_way.size()}});
}

void Matches::keep_awake(MatchId id, MatchPtr match) {
  table_.keep(id, std::move(match));
  const Lock lock(mutex_);
  cancel_alarm(id);
}

void Matches::let_sleep(MatchId id, const TurnClock& clock) {
  {
    const Lock lock(mutex_);
    cancel_alarm(id);
    if (clock.deadline())
      alarms_.emplace(id, Alarm{clock, rouse_at(*clock.deadline() - TurnClock::near, id)});
  }
  table_.keep(id, nullptr);
}

Scheduler::Timer Matches::rouse_at(Instant when, MatchId id) {
  return services_.run_errand_at(when, [this, id] {
    try {
      wake(id)->rouse();
    } catch (const store::Unavailable&) {
      rouse_at(services_.clock.now() + Seconds(1), id);
    }
  });
}

void Matches::cancel_alarm(MatchId id) {
  if (const auto alarm = alarms_.extract(id)) services_.scheduler.cancel(alarm.mapped().timer);
}

}  // namespace naval::hall
