#include "naval/hall/usher.hpp"

#include <algorithm>
#include <deque>

#include "naval/store/tournament_games.hpp"

namespace naval::hall {

std::vector<int> Usher::open_games(const store::TournamentFile& file,
                                   std::span<const tournament::Pairing* const> pairings) {
  const store::TournamentRecord& tournament = file.record;
  std::vector<Game> games;
  bool playing = false;
  try {
    for (const tournament::Pairing* pairing : pairings) {
      Game& game = games.emplace_back(
          Game{{services_.numbers.next(), pairing->round, pairing->table, pairing->games + 1}});
      for (const int entrant : tournament::next_seating(*pairing))
        game.entrants.push_back(&file.entrants[entrant]);
      if (reserve_seats(tournament, game)) continue;
      free_seats(game);
      games.pop_back();
    }
    services_.store.write([&](store::Database& database) {
      playing = store::find_tournament(database, tournament.id).value().state == tournament.state;
      if (!playing) return;
      for (const Game& game : games) store::add_game(database, tournament.id, game.record);
    });
  } catch (...) {
    std::ranges::for_each(games, free_seats);
    throw;
  }
  if (!playing) {
    std::ranges::for_each(games, free_seats);
    return {};
  }

  // Side by side, so that those that start at once share commits.
  std::deque<Completion> openings;
  for (const Game& game : games)
    services_.errands.post([&] { open(tournament, game); }, openings.emplace_back().callback());
  std::exception_ptr failure;
  for (std::size_t each = 0; each < games.size(); ++each) {
    try {
      openings[each].wait();
    } catch (...) {
      failure = std::current_exception();
      free_seats(games[each]);
    }
  }
  if (failure) std::rethrow_exception(failure);
  std::vector<int> tables(games.size());
  std::ranges::transform(games, tables.begin(), [](const Game& game) { return game.record.table; });
  return tables;
}

bool Usher::open_on_ladder(const store::Terms& terms, std::vector<Side> sides) {
  if (services_.random.below(2) == 0) std::ranges::reverse(sides);
  Game game{{services_.numbers.next()}};
  Lineup lineup({game.record.match, terms, static_cast<int>(sides.size())}, "");
  lineup.longest_countdown = terms.clock;
  for (Seat seat = 0; seat < std::ssize(sides); ++seat) {
    const Side& side = sides[seat];
    if (!side.who) continue;
    if (!reserve_seat(side.who, lineup.id)) {
      free_seats(game);
      return false;
    }
    game.present.emplace(side.who.player->id, side.who);
    side.who.player->ladder_match = lineup.id;
    lineup.news.push_back({Paired{{}, side.round, 1, 1, 1}, seat});
  }
  for (const Side& side : sides) {
    lineup.sit({.who = {side.who.player, side.name}, .bot = bot::parse_level(side.bot_level)},
               services_.random);
  }
  try {
    for (const auto& [id, who] : game.present) bring(who, lineup.id, false);
    rooms_.open_paired(std::move(lineup));
  } catch (...) {
    free_seats(game);
    throw;
  }
  return true;
}

// A live seat binds its player from here on, so that they cannot take another meanwhile.
bool Usher::reserve_seat(const Competitors::Competitor& who, MatchId match) {
  const std::lock_guard alone(who.player->requests);
  if (!who.player->has(*who.session) || !who.is_free()) return false;
  who.player->hold({match});
  return true;
}

bool Usher::reserve_seats(const store::TournamentRecord& tournament, Game& game) {
  const bool slow = store::is_slow(tournament.clock);
  for (const store::EntrantRecord* entrant : game.entrants) {
    const auto who = services_.competitors.find(tournament.id, entrant->player);
    if (entrant->player == PlayerId{} || (slow && !who)) continue;
    if (!who || (!slow && !reserve_seat(who, game.record.match))) return false;
    game.present.emplace(entrant->player, who);
  }
  return true;
}

void Usher::free_seats(const Game& game) {
  for (const auto& [id, who] : game.present) {
    who.session->unsubscribe(game.record.match);
    who.player->give_up(game.record.match);
  }
}

void Usher::open(const store::TournamentRecord& tournament, const Game& game) {
  Lineup lineup = lineup_of(tournament, game);
  if (lineup.people() == 0) {
    rooms_.matches.start({.party = lineup.players()});
    return;
  }
  for (const auto& [id, who] : game.present) {
    who.session->in_tournament = true;
    bring(who, lineup.id, lineup.slow());
  }
  rooms_.open_paired(std::move(lineup));
}

Lineup Usher::lineup_of(const store::TournamentRecord& tournament, const Game& game) {
  const store::Terms terms{tournament.custom ? *tournament.custom : *game::find_mode(tournament.mode),
                           tournament.clock,
                           services_.settings.bot_pause,
                           tournament.code,
                           tournament.id,
                           tournament.organiser};
  Lineup lineup({game.record.match, terms, static_cast<int>(game.entrants.size())}, "");
  lineup.longest_countdown = tournament.wait;
  lineup.news.push_back({Paired{tournament.id, game.record.round, game.record.table, game.record.game,
                                tournament.terms.games}});
  for (const store::EntrantRecord* entrant : game.entrants) {
    const auto who = game.present.find(entrant->player);
    const bool without_return =
        who != game.present.end() && !who->second.session->can_return && lineup.live();
    Sitter sitter = sitter_from({entrant->player, entrant->name, entrant->bot_level, without_return}, 0,
                                lineup, services_.roster);
    sitter.away = false;  // which the room finds out as it opens
    lineup.sit(std::move(sitter), services_.random);
  }
  const auto needs_time = [](const Sitter& one) { return !one.bot && !one.who.player->is_program; };
  if (lineup.people() > 0 && std::ranges::none_of(lineup.sitters, needs_time)) lineup.terms.bot_pause = {};
  return lineup;
}

void Usher::bring(const Competitors::Competitor& who, MatchId match, bool slow) {
  const Asker asker(*who.session, who.player);
  if (!asker->has(asker.session) || (slow && asker.live_match())) return;
  // Asking a match waits for an end that it is just telling of.
  if (const MatchPtr last = rooms_.matches.find(asker.session.current())) last->over();
  asker.session.subscribe(match);
  asker.session.make_current(match);
  attendance_.move_on(asker);
  // Such a connection ends with its match.
  if (!asker.session.can_return) services_.competitors.remove(asker.session, asker->id);
}

}  // namespace naval::hall
