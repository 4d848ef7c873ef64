#include "naval/store/standings.hpp"

#include <array>

#include "naval/store/programs.hpp"

namespace naval::store {
namespace {

// The columns that `standing_in` reads.
#define STANDING_COLUMNS "SELECT name, wins, played, points, mu, sigma "
// A page is found in the index alone, so that a long offset reads no rows.
#define PAGE_BY(measure)                                                                     \
  STANDING_COLUMNS                                                                           \
  "FROM (SELECT player_id AS id FROM public_standings WHERE mode = ?1 AND " measure          \
  " IS NOT NULL ORDER BY " measure                                                           \
  " DESC, player_id LIMIT ?2 OFFSET ?3) AS page "                                            \
  "CROSS JOIN standings ON player_id = page.id AND mode = ?1 CROSS JOIN players USING (id) " \
  "ORDER BY " measure " DESC, player_id"

struct MeasureQueries {
  const char* page;
  const char* players_ahead;
};

// The counts include the banned and the programs, who are few.
#define COUNTED_AHEAD_BY(measure)                                                                  \
  "SELECT (SELECT sum(players) FROM standing_counts WHERE mode = ?1 AND measure = '" measure       \
  "' AND value > ?2) "                                                                             \
  "- (SELECT count(*) FROM unlisted_players CROSS JOIN standings ON player_id = id AND mode = ?1 " \
  "WHERE " measure " > ?2)"

// Points have too many values for a table of counts. Counting costs as much as the page's offset does.
constexpr std::array<MeasureQueries, 3> queries_by_measure{{
    {PAGE_BY("rating"), COUNTED_AHEAD_BY("rating")},
    {PAGE_BY("wins"), COUNTED_AHEAD_BY("wins")},
    {PAGE_BY("points"), "SELECT count(*) FROM public_standings WHERE mode = ? AND points > ?"},
}};
constexpr const char* one_standing =
    STANDING_COLUMNS "FROM standings CROSS JOIN players ON id = player_id WHERE player_id = ? AND mode = ?";

#undef COUNTED_AHEAD_BY
#undef PAGE_BY
#undef STANDING_COLUMNS

const MeasureQueries& queries_for(Measure by) {
  return queries_by_measure.at(static_cast<std::size_t>(by));
}

std::optional<int> rank_of(Database& database, const Standing& standing, Measure by) {
  const auto value = standing.measured(by);
  if (!value) return std::nullopt;
  return 1 + database.integer(queries_for(by).players_ahead, standing.mode->name, *value).value_or(0);
}

std::optional<int> rank_among_programs(Database& database, const Standing& standing, Measure by) {
  const auto table = program_table(database, *standing.mode, by);
  const auto own = std::ranges::find(table, standing.name, &Standing::name);
  return own == table.end() ? std::nullopt : own->rank;
}

}  // namespace

Standing standing_in(const Rows& row, const game::Rules& mode) {
  Standing standing{.mode = &mode,
                    .name = row.text(0),
                    .wins = row.small(1),
                    .played = row.small(2),
                    .points = row.small(3)};
  if (!row.is_null(4)) standing.rating = {row.real(4), row.real(5)};
  return standing;
}

std::optional<int> Standing::measured(Measure by) const {
  if (by != Measure::rating) return by == Measure::wins ? wins : points;
  return rating ? std::optional(rating->shown()) : std::nullopt;
}

std::optional<game::Rating> rating_of(Database& database, PlayerId player, const game::Rules& mode) {
  Rows row = database.query(one_standing, player, mode.name);
  return row.next() ? standing_in(row, mode).rating : std::nullopt;
}

std::vector<Standing> top(Database& database, const game::Rules& mode, Measure by, Page page,
                          game::Among among) {
  if (among == game::Among::programs) return page.of(program_table(database, mode, by));
  std::vector<Standing> table;
  for (Rows rows = database.query(queries_for(by).page, mode.name, page.limit, page.offset); rows.next();) {
    Standing standing = standing_in(rows, mode);
    if (table.empty()) {
      standing.rank = rank_of(database, standing, by);
    } else if (standing.measured(by) == table.back().measured(by)) {
      standing.rank = table.back().rank;
    } else {
      standing.rank = page.offset + std::ssize(table) + 1;
    }
    table.push_back(std::move(standing));
  }
  return table;
}

std::vector<Standing> standings_of(Database& database, PlayerId player) {
  std::vector<Standing> standings;
  const bool ranked = !database.integer("SELECT 1 FROM banned_players WHERE id = ?", player);
  const auto rank = is_program(database, player) ? rank_among_programs : rank_of;
  for (const game::Rules& mode : game::modes()) {
    Rows row = database.query(one_standing, player, mode.name);
    if (!row.next()) continue;
    Standing& standing = standings.emplace_back(standing_in(row, mode));
    if (ranked) standing.rank = rank(database, standing, usual_measure(mode));
  }
  return standings;
}

std::vector<PastMatch> history(Database& database, PlayerId player, PlayerId asker, Page page) {
  std::vector<PastMatch> past;
  Rows matches = database.query(R"(
      SELECT id, mode, own.ended_at FROM seats AS own CROSS JOIN matches ON id = own.match_id
      WHERE own.player_id = ?1 AND own.ended_at IS NOT NULL
        AND (code IS NULL OR EXISTS (
          SELECT 1 FROM seats AS other WHERE other.match_id = id AND (+other.player_id = ?2 OR EXISTS (
            SELECT 1 FROM friendships
            WHERE friendships.player_id = ?2 AND other_id = other.player_id AND friendships.state = 'friends'))))
      ORDER BY own.ended_at DESC, own.match_id DESC LIMIT ?3 OFFSET ?4)",
                                player, asker, page.limit, page.offset);
  while (matches.next()) {
    PastMatch match{.id = matches.id<MatchId>(0), .mode = matches.text(1), .at = matches.time(2)};
    Rows seats = database.query(R"(
        SELECT coalesce(name, bot_name), points, place FROM seats LEFT JOIN players ON id = player_id
        WHERE match_id = ? ORDER BY seat)",
                                match.id);
    while (seats.next()) {
      match.players.push_back(seats.text(0));
      match.points.push_back(seats.small(1));
      if (!seats.is_null(2)) match.places.push_back(seats.small(2));
    }
    past.push_back(std::move(match));
  }
  return past;
}

}  // namespace naval::store
