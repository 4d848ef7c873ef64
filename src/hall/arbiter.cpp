#include "naval/hall/arbiter.hpp"

#include <algorithm>
#include <array>
#include <thread>

#include "naval/store/tournament_games.hpp"

namespace naval::hall {
namespace {

using TournamentState = store::TournamentRecord::State;

// The time of day can jump, and an operator's order may have changed the store.
constexpr std::chrono::minutes longest_unattended{10};
// Nothing tells when a player's other match ends.
constexpr Millis time_between_looks_at_the_busy{200};

std::vector<int> withdrawn_from(const store::TournamentFile& file, const tournament::Pairing& pairing) {
  std::vector<int> gone;
  for (const tournament::Side& side : pairing.sides) {
    if (!side.forfeited && file.entrants[side.entrant].state != store::EntrantRecord::State::in)
      gone.push_back(side.entrant);
  }
  return gone;
}

std::string_view ending_text(tournament::Ending ending) {
  constexpr std::array names{"all-rounds", "too-few", "no-new-pairings"};
  return names.at(static_cast<std::size_t>(ending));
}

}  // namespace

std::optional<Instant> Arbiter::advance() {
  for (;;) {
    next_look_ = services_.clock.now() + longest_unattended;
    const File file = load(store::Rounds::latest);
    if (tend_open_games(file) || step(file)) continue;
    if (!file.record.finished() || !file.open_games.empty()) return next_look_;
    tell_end();
    return std::nullopt;
  }
}

std::optional<Instant> Arbiter::advance_after(const std::vector<MatchId>& ended) {
  while (services_.clock.now() < next_look_ && services_.store.failures() == failures_seen_) {
    const auto file = services_.store.read(
        [&](store::Database& database) { return store::load_tables_of(database, id_, ended); });
    if (!file || file->record.state != TournamentState::playing || tend_open_games(*file)) break;
    if (!tend_pairings(*file)) return next_look_;
  }
  return advance();
}

void Arbiter::tell_end() {
  const File file = load(store::Rounds::all);
  for (const tournament::Standing& standing : tournament::standings(file.progress)) {
    const TournamentOver over{id_, standing.rank, standing.score,
                              file.record.state == TournamentState::cancelled};
    if (const auto who = services_.competitors.release(id_, file.entrants[standing.entrant].player))
      who.session->deliver({{}, std::nullopt, News{{over}}});
  }
}

Arbiter::File Arbiter::load(store::Rounds rounds) const {
  return services_.store.read(
      [&](store::Database& database) { return store::load_tournament(database, id_, rounds).value(); });
}

// False if the organiser has changed its state since it was loaded.
bool Arbiter::write_if_still(const File& file, const store::Store::Work& work) {
  bool unchanged = false;
  services_.store.write([&](store::Database& database) {
    unchanged = store::find_tournament(database, id_).value().state == file.record.state;
    if (unchanged) work(database);
  });
  return unchanged;
}

bool Arbiter::step(const File& file) {
  const store::TournamentRecord& record = file.record;
  // Nobody can come while the store fails, so all waits begin again.
  const std::uint64_t failures = services_.store.failures();
  if (std::exchange(failures_seen_, failures) != failures || record.state != TournamentState::playing ||
      waits_.round != record.round)
    waits_ = {record.round};
  if (record.state == TournamentState::open)
    return start_if_due(file) || cancel_if_lapsed(file, record.starts_at.value_or(record.created_at));
  if (record.state == TournamentState::paused) return cancel_if_lapsed(file, record.changed_at);
  if (record.finished()) return false;
  const auto decided = [&](const auto& pairing) { return tournament::is_decided(record.terms, pairing); };
  return file.open_games.empty() && std::ranges::all_of(file.progress.pairings, decided)
             ? begin_round()
             : tend_pairings(file);
}

bool Arbiter::tend_open_games(const File& file) {
  std::vector<MatchId> without_room;
  for (const tournament::Pairing& pairing : file.progress.pairings) {
    const auto found = file.open_games.find(pairing.table);
    if (found == file.open_games.end()) continue;
    const store::OpenGame& game = found->second;
    const std::vector<int> gone = withdrawn_from(file, pairing);
    const bool called_off = game.is_void || !gone.empty();
    if (!game.started) {
      bool waiting = false;
      rooms_.if_open(game.match, [&](Room& room) { called_off ? room.call_off() : void(waiting = true); });
      if (!waiting) without_room.push_back(game.match);
    } else if (called_off) {
      // The match tells when it has ended, but not that the move failed.
      look_again_by(services_.clock.now() + Seconds(5));
      game.is_void ? rooms_.matches.wake(game.match)->submit({game::Action::abort()})
                   : resign_for_the_withdrawn(file, game, gone);
    }
  }
  if (without_room.empty()) return false;
  services_.store.write([&](store::Database& database) {
    for (const MatchId match : without_room) store::drop_unstarted_game(database, match);
  });
  return true;
}

void Arbiter::resign_for_the_withdrawn(const File& file, const store::OpenGame& game,
                                       const std::vector<int>& gone) {
  const MatchPtr match = rooms_.matches.wake(game.match);
  for (const Sitter& sitter : match->copy_of_party().sitters) {
    const auto sits_here = [&](int number) {
      const store::EntrantRecord& entrant = file.entrants[number];
      return sitter.bot ? sitter.who.bot_name == entrant.name : sitter.who.player->id == entrant.player;
    };
    // If they are out already, it is refused.
    if (std::ranges::any_of(gone, sits_here)) match->submit({game::Action::resign(sitter.seat)});
  }
}

// With too few entrants at its time, it starts as soon as it has enough.
bool Arbiter::start_if_due(const File& file) {
  if (!file.record.starts_at) return false;
  if (services_.clock.timestamp() < *file.record.starts_at) {
    look_again_by(services_.instant_of(*file.record.starts_at));
    return false;
  }
  if (file.record.entrants < tournament::fewest_entrants) return false;
  write_if_still(file, [&](store::Database& database) {
    const auto record = store::find_tournament(database, id_).value();
    if (record.entrants >= tournament::fewest_entrants)
      store::start_tournament(database, record, services_.clock.timestamp());
  });
  return true;
}

bool Arbiter::cancel_if_lapsed(const File& file, Timestamp since) {
  const Timestamp now = services_.clock.timestamp();
  if (now < since + longest_standstill) {
    look_again_by(services_.instant_of(since + longest_standstill));
    return false;
  }
  write_if_still(file, [&](store::Database& database) {
    store::set_tournament_state(database, id_, TournamentState::cancelled, now, "lapsed");
  });
  return true;
}

std::optional<std::vector<int>> Arbiter::defaulters(const File& file, const tournament::Pairing& pairing) {
  const Instant now = services_.clock.now();
  std::vector<int> excused;  // nobody waits for them
  std::vector<int> missing;
  for (const int number : tournament::next_seating(pairing)) {
    const store::EntrantRecord& entrant = file.entrants[number];
    if (entrant.state != store::EntrantRecord::State::in || !entrant.awaited) {
      excused.push_back(number);
    } else if (entrant.bot_level.empty() && !store::is_slow(file.record.clock)) {
      const auto who = services_.competitors.find(id_, entrant.player);
      if (who && who.is_free()) continue;
      missing.push_back(number);
      if (who) look_again_by(now + time_between_looks_at_the_busy);
    }
  }
  const Instant until =
      waits_.until.try_emplace(pairing.table, std::max(now + file.record.wait, earliest_forfeit_))
          .first->second;
  if (missing.empty() || !withdrawn_from(file, pairing).empty()) return excused;
  if (now < until) {
    look_again_by(until);
    return std::nullopt;
  }
  excused.insert(excused.end(), missing.begin(), missing.end());
  return excused;
}

bool Arbiter::tend_pairings(const File& file) {
  std::vector<const tournament::Pairing*> ready;
  std::vector<tournament::Pairing> forfeited;
  std::vector<const store::EntrantRecord*> given_up_on;
  for (const tournament::Pairing& pairing : file.progress.pairings) {
    if (file.open_games.contains(pairing.table) || tournament::is_decided(file.record.terms, pairing)) {
      waits_.until.erase(pairing.table);
      continue;
    }
    const auto absent = defaulters(file, pairing);
    if (!absent) continue;
    if (absent->empty()) {
      ready.push_back(&pairing);
      continue;
    }
    tournament::record_forfeit(file.record.terms, forfeited.emplace_back(pairing), *absent);
    for (const int number : *absent) {
      const store::EntrantRecord& entrant = file.entrants[number];
      // Out of a heat by the clock, a classic client is back before its end, when the waiting for it stops.
      const auto who = services_.competitors.find(id_, entrant.player);
      if (who && !who.session->can_return && !entrant.awaited)
        who.session->deliver({{}, std::nullopt, News{{Forfeited{id_}}}});
      if (entrant.awaited) given_up_on.push_back(&entrant);
    }
  }

  open_games(file, ready);
  if (forfeited.empty()) return false;
  const bool stored = write_if_still(file, [&](store::Database& database) {
    for (const tournament::Pairing& pairing : forfeited) store::save_pairing(database, id_, pairing);
    for (const store::EntrantRecord* entrant : given_up_on) store::set_awaited(database, entrant->id, false);
  });
  for (const store::EntrantRecord* entrant : given_up_on) {
    if (stored && entrant->state == store::EntrantRecord::State::in)
      services_.competitors.tell(id_, entrant->player, Forfeited{id_});
  }
  return true;
}

// A few at a time: hundreds at once would hold up the shots of every other match.
void Arbiter::open_games(const File& file, std::span<const tournament::Pairing* const> pairings) {
  constexpr std::size_t at_once = 16;
  constexpr Millis pause{25};
  while (!pairings.empty()) {
    const auto some = pairings.first(std::min(pairings.size(), at_once));
    // The next game has a wait of its own, even if this one is over before the next look.
    for (const int table : usher_.open_games(file, some)) waits_.until.erase(table);
    // Somebody may have gone at the last moment.
    look_again_by(services_.clock.now() + Seconds(1));
    pairings = pairings.subspan(some.size());
    if (!pairings.empty()) std::this_thread::sleep_for(pause);
  }
}

bool Arbiter::begin_round() {
  const File file = load(store::Rounds::all);
  if (file.record.state != TournamentState::playing) return true;
  const auto next = tournament::next_round(file.progress, services_.random);
  const auto* pairings = std::get_if<std::vector<tournament::Pairing>>(&next);
  const bool stored = write_if_still(file, [&](store::Database& database) {
    if (pairings != nullptr) return store::add_round(database, id_, *pairings);
    store::set_tournament_state(database, id_, TournamentState::over, services_.clock.timestamp(),
                                ending_text(std::get<tournament::Ending>(next)));
  });
  if (!stored || pairings == nullptr) return true;

  std::vector<RoundBegun> news(file.entrants.size(),
                               {id_, pairings->front().round, file.record.terms.rounds});
  for (const tournament::Pairing& pairing : *pairings) {
    for (const tournament::Side& side : pairing.sides) {
      news[side.entrant].table = pairing.table;
      for (const tournament::Side& one : pairing.sides)
        news[side.entrant].players.push_back(file.entrants[one.entrant].name);
    }
  }
  for (std::size_t entrant = 0; entrant < news.size(); ++entrant)
    services_.competitors.tell(id_, file.entrants[entrant].player, std::move(news[entrant]));
  return true;
}

}  // namespace naval::hall
