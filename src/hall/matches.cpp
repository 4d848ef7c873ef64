#include "naval/hall/matches.hpp"

#include <deque>

#include "naval/base/log.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "naval/hall/refusal.hpp"
#include "naval/hall/results.hpp"
#include "naval/store/programs.hpp"
#include "naval/store/tournament_games.hpp"

namespace naval::hall {
namespace {

store::MatchRecord deal_match(Party& party, bool rated, Random& random) {
  constexpr int salt_bytes = 32;
  store::MatchRecord record{.id = party.id, .terms = party.terms, .rated = rated};
  std::vector<game::Fleet> fleets;
  for (Sitter& sitter : party.sitters) {
    record.seats.push_back(record_of(sitter));
    fleets.push_back(std::move(sitter.fleet));
  }
  record.layout = game::deal(party.rules(), std::move(fleets), random);
  record.counted = !party.rules().is_custom;
  if (party.paired()) record.layout.first = 0;  // the seats take turns from game to game
  record.salt = random.hex(salt_bytes);
  return record;
}

// After a restart: those who cannot return resign together, unless there is nobody else to play on, or it is
// a tournament's game, which can be played again.
std::optional<game::Action> desertion_from(const Party& party) {
  std::vector<Seat> deserters;
  bool others_in_play = false;
  for (const Sitter& sitter : party.sitters) {
    if (sitter.bot || !sitter.who.player->is_playing(party.id)) continue;
    sitter.can_return ? void(others_in_play = true) : deserters.push_back(sitter.seat);
  }
  if (deserters.empty()) return std::nullopt;
  return others_in_play && !party.paired() ? game::Action::resign(deserters) : game::Action::abort();
}

}  // namespace

MatchPtr Matches::start(Spec spec, const store::Store::Work& also) {
  store::MatchRecord record = deal_match(spec.party, spec.rated, services_.random);
  MatchPtr match = table_.obtain(record.id, [&] {
    services_.store.write([&](store::Database& database) {
      const Timestamp now = services_.clock.timestamp();
      if (const int most = services_.settings.most_rated_repeats;
          record.rated && most > 0 && !record.terms.ladder)
        record.rated = store::count_rated_among(database, record.seats, now - std::chrono::days(1)) < most;
      store::add_match(database, record, now);
      if (record.terms.ladder)
        store::add_ladder_match(database, record.id, services_.settings.ladder_matches_kept);
      if (spec.party.slow()) {
        const auto opening = game::replay(record.terms.rules, record.layout, {}).state;
        store::set_slow_standing(database, record.id, slow_standing(spec.party, *opening, now));
      }
      if (also) also(database);
    });
    if (spec.on_stored) log::attempt("a start could not be told", spec.on_stored);
    auto made = std::make_shared<Match>(services_, *this, std::move(record), spec.party,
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
  Party party{id, record.terms, static_cast<int>(record.seats.size())};
  for (Seat seat = 0; seat < party.seats; ++seat)
    party.sitters.push_back(sitter_from(record.seats[seat], seat, party, services_.roster));
  TurnClock clock(record.terms.clock);
  if (const Lock lock(mutex_); alarms_.contains(id)) clock = alarms_.at(id).clock;
  try {
    return std::make_shared<Match>(services_, *this, std::move(record), std::move(party), clock);
  } catch (const game::Refusal&) {
    throw std::runtime_error("match " + std::to_string(number(id)) +
                             " is stored with an action against the rules");
  }
}

void Matches::recover() {
  if (services_.settings.offline) services_.store.write(store::unclock_games_against_computer);
  const auto under_way = services_.store.read([&](store::Database& database) {
    std::vector<MatchPtr> loaded;
    for (const MatchId id : store::live_matches(database)) {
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
  for (const MatchPtr& match : under_way) match->go_on();
  for (const MatchPtr& match : under_way) {
    const Party party = match->copy_of_party();
    // Whoever is in play somewhere has moved on from the matches that they are out of.
    for (const Sitter& sitter : party.sitters) {
      if (!sitter.bot && !sitter.who.player->bound_to().empty()) sitter.who.player->give_up_idle_seats();
    }
    const auto desertion = desertion_from(party);
    if (!desertion) continue;
    if (party.paired())
      services_.store.post({[id = party.id](store::Database& database) { store::void_game(database, id); }});
    match->submit({*desertion, [done = desertions.emplace_back().callback()](auto&&...) { done(nullptr); }});
  }
  for (Completion& desertion : desertions) desertion.wait();
  for (const MatchId id : services_.store.read(store::slow_matches_awaiting_bots))
    rouse_at(services_.clock.now(), id);
  if (!under_way.empty()) log::info("matches under way go on", {{"matches", under_way.size()}});
}

void Matches::keep_awake(MatchId id, MatchPtr match) {
  table_.keep(id, std::move(match));
  const Lock lock(mutex_);
  cancel_alarm(id);
}

void Matches::let_sleep(MatchId id, const std::optional<TurnClock>& clock) {
  {
    const Lock lock(mutex_);
    cancel_alarm(id);
    if (clock && clock->deadline())
      alarms_.emplace(id, Alarm{*clock, rouse_at(*clock->deadline() - TurnClock::near, id)});
  }
  table_.keep(id, nullptr);
}

Scheduler::Timer Matches::rouse_at(Instant when, MatchId id) {
  return services_.run_errand_at(when, [this, id] {
    if (!log::attempt("a match could not be woken", [&] { wake(id)->rouse(); }))
      rouse_at(services_.clock.now() + Seconds(10), id);
  });
}

void Matches::cancel_alarm(MatchId id) {
  if (const auto alarm = alarms_.extract(id)) services_.scheduler.cancel(alarm.mapped().timer);
}

}  // namespace naval::hall
