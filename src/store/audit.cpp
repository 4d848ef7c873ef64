#include "naval/store/audit.hpp"

#include <fmt/core.h>
#include <sqlite3.h>

#include <algorithm>
#include <limits>

#include "naval/base/text.hpp"
#include "naval/game/rating.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/replay.hpp"
#include "naval/store/rooms.hpp"
#include "naval/store/slow_matches.hpp"
#include "tournament_audit.hpp"

namespace naval::store {
namespace {

// Calls `audit` with each id that `next` gives, a few to a transaction, and `between` after each transaction.
void audit_in_chunks(Database& database, const char* next, const std::function<void(std::int64_t)>& audit,
                     const std::function<void()>& between) {
  constexpr int ids_at_a_time = 100;
  for (std::vector<std::int64_t> ids{std::numeric_limits<std::int64_t>::min()}; !ids.empty(); between()) {
    database.run("BEGIN");
    Rows rows = database.query(next, ids.back(), ids_at_a_time);
    for (ids.clear(); rows.next();) ids.push_back(rows.integer(0));
    std::ranges::for_each(ids, audit);
    database.run("COMMIT");
  }
}

void audit_seats(Database& database, const MatchRecord& match, const game::State& state,
                 const game::Over* over, const FaultFound& found) {
  const bool finished = over != nullptr && !over->aborted();
  const bool can_count = finished && match.counted && !match.terms.rules.solitary() &&
                         (match.terms.ladder || std::ranges::all_of(match.seats, [](const SeatRecord& seat) {
                            return seat.bot_level.empty();
                          }));
  Rows rows = database.query(R"(
      SELECT seat, ended_at IS NOT NULL, place, points, shots, hits, counted OR annulled, kind = 'account', rating_change IS NOT NULL,
             coalesce(rating_change, 0)
      FROM seats LEFT JOIN players ON id = player_id WHERE match_id = ? ORDER BY seat)",
                             match.id);
  for (int seat = 0; rows.next(); ++seat) {
    const auto compare = [&](std::string_view what, int column, std::optional<int> replayed) {
      const auto text = [](std::optional<int> value) { return value ? std::to_string(*value) : "none"; };
      if (rows.small_if_any(column) == replayed) return;
      found(fmt::format("has {} {} stored for seat {}, but its replay gives {}", what,
                        text(rows.small_if_any(column)), seat, text(replayed)));
    };
    const auto at_the_end = [&](int value) { return over != nullptr ? std::optional(value) : std::nullopt; };
    compare("number", 0, seat);
    compare("ended", 1, over != nullptr);
    compare("place", 2, finished ? std::optional(over->places.at(seat)) : std::nullopt);
    compare("points", 3, at_the_end(state.tally(seat).points));
    compare("shots", 4, at_the_end(state.tally(seat).shots));
    compare("hits", 5, at_the_end(state.tally(seat).hits));
    // In an unrated match, today's account may have been a guest.
    if (!can_count || (match.rated && rows.integer(7) != 0)) compare("counted", 6, can_count);
    match.counted ? compare("rated", 8, match.rated && rows.integer(6) != 0) : compare("rating change", 9, 0);
  }
}

void audit_score(Database& database, const MatchRecord& match, const game::State& state, bool finished,
                 const FaultFound& found) {
  const bool due = finished && match.counted && match.terms.rules.solitary() &&
                   !database.integer("SELECT 1 FROM removed_scores WHERE match_id = ?", match.id);
  Rows score = database.query(R"(
      SELECT shots, player_id, program = (SELECT program FROM players WHERE id = player_id)
      FROM scores WHERE match_id = ?)",
                              match.id);
  if (!score.next()) {
    if (due) found("is a finished solo, but has no score");
  } else if (!due) {
    found("has a score, but should have none");
  } else if (score.integer(0) != state.tally(0).shots) {
    found(fmt::format("has a score of {} shots, but its replay gives {}", score.integer(0),
                      state.tally(0).shots));
  } else if (score.id<PlayerId>(1) != match.seats.front().player) {
    found("has a score that belongs to somebody who did not play it");
  } else if (score.integer(2) == 0) {
    found("has a score in the wrong table, of people's and programs'");
  }
}

void audit_slow_standing(Database& database, const MatchRecord& match, const game::State& state,
                         const FaultFound& found) {
  const bool due = is_slow(match.terms.clock) && !state.over();
  Rows stored = database.query(R"(
      SELECT in_play, due, bot_due, deadline, started_at,
             coalesce((SELECT max(at) FROM actions WHERE match_id = ?1), started_at),
             (slow.mode, slow.clock_seconds, slow.code) IS (matches.mode, matches.clock_seconds, matches.code)
      FROM slow_matches AS slow CROSS JOIN matches ON id = match_id WHERE match_id = ?1)",
                               match.id);
  if (!stored.next()) {
    if (due) found("is a slow match under way, but has no deadline");
    return;
  }
  if (!due) return found("has a deadline, but is not a slow match under way");
  if (stored.integer(6) == 0) found("is listed with other terms than it has");
  unsigned bots = 0;
  for (std::size_t seat = 0; seat < match.seats.size(); ++seat) {
    if (!match.seats[seat].bot_level.empty()) bots |= 1U << seat;
  }
  const SlowStanding replayed(state, bots);
  if (stored.integer(0) != replayed.in_play) found("has other seats in play than its replay gives");
  if (stored.integer(1) != replayed.due || (stored.integer(2) != 0) != replayed.bot_due)
    found("waits for other seats than its replay gives");
  // The clock is read a moment apart for an action and for its deadline.
  constexpr std::chrono::minutes slack{1};
  const Timestamp clock_began = stored.time(3) - match.terms.clock;
  if (clock_began < stored.time(4) - slack || clock_began > stored.time(5) + slack)
    found("has a deadline that does not fit its clock");
}

void audit_match(Database& database, const MatchRecord& match, const FaultFound& found) {
  Rows stored =
      database.query("SELECT commitment, state, ended_at IS NULL FROM matches WHERE id = ?", match.id);
  stored.next();
  if (stored.text(0) != game::commitment(match.salt, match.layout))
    found("has a layout that does not match its hash");
  const game::Replay replayed = game::replay(match.terms.rules, match.layout, match.actions);
  const auto* over = replayed.state->over() ? &std::get<game::Over>(replayed.reports.back().event) : nullptr;
  const std::string_view state = over == nullptr ? "playing" : (over->aborted() ? "aborted" : "finished");
  if (stored.text(1) != state)
    return found(fmt::format("is stored as {}, but its replay is {}", stored.text(1), state));
  if ((stored.integer(2) != 0) != (over == nullptr)) found("has an end time that does not fit its state");
  audit_seats(database, match, *replayed.state, over, found);
  audit_score(database, match, *replayed.state, state == "finished", found);
  audit_slow_standing(database, match, *replayed.state, found);
  if (database.integer(R"(
          SELECT 1 FROM chat WHERE match_id = ?1 AND ended_at IS NOT (SELECT ended_at FROM matches WHERE id = ?1))",
                       match.id)) {
    found("has chat with another end time than its own");
  }
}

// Ratings are compared as the sum of their changes, which holds whatever became of the opponents.
void audit_player(Database& database, std::int64_t player, const FaultFound& found) {
  Rows differing = database.query(R"(
      WITH parts AS (
        SELECT mode, 1 AS played,
               place = 1 AND (SELECT count(*) FROM seats AS other WHERE other.match_id = matches.id AND other.place = 1) = 1 AS wins,
               points, rating_change, mu, sigma
        FROM seats CROSS JOIN matches ON id = match_id
        WHERE player_id = ?1 AND seats.counted AND (SELECT kind FROM players WHERE id = ?1) = 'account'
        UNION ALL SELECT mode, played, wins, points, rating_change, mu, sigma FROM pruned_standings WHERE player_id = ?1),
      earned AS (SELECT mode, sum(played), sum(wins), sum(points), ?2 + sum(rating_change) FROM parts GROUP BY mode),
      kept AS (SELECT mode, played, wins, points, rating FROM standings WHERE player_id = ?1)
      SELECT mode, (SELECT name FROM players WHERE id = ?1) FROM (SELECT * FROM earned EXCEPT SELECT * FROM kept)
      UNION SELECT mode, (SELECT name FROM players WHERE id = ?1) FROM (SELECT * FROM kept EXCEPT SELECT * FROM earned)
      UNION SELECT mode, (SELECT name FROM players WHERE id = ?1) FROM standings
      WHERE player_id = ?1 AND rating IS NOT NULL
        AND NOT EXISTS (SELECT 1 FROM parts WHERE mu = standings.mu AND sigma = standings.sigma))",
                                  player, game::Rating().shown());
  while (differing.next())
    found(fmt::format("the {} standing of {} is not what their matches add up to", differing.text(0),
                      differing.text(1)));
}

void audit_versus(Database& database, std::int64_t player, const FaultFound& found) {
  Rows differing = database.query(R"(
      SELECT mode, level, name FROM (
        SELECT mode, level, played, wins, pruned FROM versus WHERE player_id = ?1
        UNION ALL SELECT mode, level, -1, -won, 0 FROM versus_matches WHERE player_id = ?1)
      CROSS JOIN players ON id = ?1 AND kind = 'account'
      GROUP BY mode, level HAVING sum(played) <> sum(pruned) OR sum(wins) NOT BETWEEN 0 AND sum(pruned))",
                                  player);
  while (differing.next()) {
    found(fmt::format("the {} results of {} against {} are not what their matches add up to",
                      differing.text(0), differing.text(2), differing.text(1)));
  }
}

}  // namespace

void audit_file(Database& database, const FaultFound& found) {
  try {
    for (Rows rows = database.query("PRAGMA integrity_check"); rows.next();) {
      const std::string report = rows.text(0);
      for (const std::string_view line : split(report, "\n")) {
        if (line != "ok" && line != "*** in database main ***")
          found(fmt::format("SQLite's integrity check says: {}", line));
      }
    }
    for (Rows rows = database.query("PRAGMA foreign_key_check"); rows.next();) {
      found(fmt::format("a row of {} refers to a row of {} that is not there", rows.text(0), rows.text(2)));
    }
  } catch (const Error& failure) {
    if (failure.code != SQLITE_CORRUPT) throw;
    found(std::string("SQLite's integrity check says: ") + failure.what());
  }
}

void audit_matches(Database& database, const FaultFound& found,
                   const std::function<void(std::int64_t)>& checked) {
  std::int64_t count = 0;
  const auto audit = [&](std::int64_t id) {
    const auto found_in_it = [&](const std::string& fault) { found(fmt::format("match {} {}", id, fault)); };
    ++count;
    try {
      audit_match(database, *load_match(database, MatchId{id}), found_in_it);
    } catch (const Error&) {
      throw;
    } catch (const game::Refusal&) {
      found_in_it("has an action that is against the rules");
    } catch (const std::runtime_error& unreadable) {
      found(unreadable.what());
    }
  };
  audit_in_chunks(database, "SELECT id FROM matches WHERE id > ? ORDER BY id LIMIT ?", audit,
                  [&] { checked(count); });
}

void audit_rooms(Database& database, const FaultFound& found) {
  const auto audit = [&](std::int64_t id) {
    const auto found_in_it = [&](std::string_view fault) { found(fmt::format("room {} {}", id, fault)); };
    if (database.integer("SELECT 1 FROM matches WHERE id = ?", id)) found_in_it("has already started");
    if (id > number(highest_match_number(database))) found_in_it("has a number that would be given again");
    try {
      const RoomRecord room = load_room(database, MatchId{id});
      if (std::ranges::none_of(room.sitters, [](const auto& sitter) { return sitter.who.bot_level.empty(); }))
        found_in_it("has nobody in it");
    } catch (const Error&) {
      throw;
    } catch (const std::runtime_error& unreadable) {
      found(unreadable.what());
    }
  };
  audit_in_chunks(database, "SELECT id FROM rooms WHERE id > ? ORDER BY id LIMIT ?", audit, [] {});
}

void audit_standings(Database& database, const FaultFound& found) {
  audit_in_chunks(
      database, R"(
      SELECT id FROM players
      WHERE id > ? AND (kind = 'account' OR EXISTS (SELECT 1 FROM standings WHERE player_id = id)) ORDER BY id LIMIT ?)",
      [&](std::int64_t player) {
        audit_player(database, player, found);
        audit_versus(database, player, found);
      },
      [] {});
  Rows miscounted = database.query(R"(
      SELECT DISTINCT mode, measure FROM (
        SELECT mode, 'wins' AS measure, wins AS value, count(*) AS players FROM standings GROUP BY mode, wins
        UNION ALL SELECT mode, 'rating', rating, count(*) FROM standings WHERE rating IS NOT NULL GROUP BY mode, rating
        UNION ALL SELECT mode, measure, value, -players FROM standing_counts)
      GROUP BY mode, measure, value HAVING sum(players) <> 0)");
  while (miscounted.next())
    found(fmt::format("the {} ranks by {} are counted wrongly", miscounted.text(0), miscounted.text(1)));
}

void audit_tournaments(Database& database, const FaultFound& found) {
  for (const auto id : database.ids<TournamentId>("SELECT id FROM tournaments ORDER BY id")) {
    database.run("BEGIN");
    try {
      // It may have been pruned meanwhile.
      if (const auto file = load_tournament(database, id)) {
        audit_tournament(database, *file, [&](const std::string& fault) {
          found(fmt::format("tournament {} {}", number(id), fault));
        });
      }
    } catch (const Error&) {
      throw;
    } catch (const std::runtime_error& unreadable) {
      found(unreadable.what());
    }
    database.run("COMMIT");
  }
}

}  // namespace naval::store
