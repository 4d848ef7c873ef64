#include "naval/store/personal_data.hpp"

#include <array>

#include "naval/base/text.hpp"

namespace naval::store {
namespace {

constexpr auto sections_about_a_person = std::to_array<PersonalSection>({
    {"players", "id kind name nick created_at seen_at banned_at program",
     "SELECT id, kind, name, nick, created_at, seen_at, banned_at, program FROM players WHERE id = ?1"},
    {"held_names", "name until",
     "SELECT name_key, until FROM held_names WHERE player_id = ?1 ORDER BY until"},
    {"moderators", "id", "SELECT player_id FROM moderators WHERE player_id = ?1"},
    {"tokens", "used_at revoked", "SELECT used_at, revoked FROM tokens WHERE player_id = ?1 ORDER BY hash"},
    {"push_subscriptions", "service language", R"(
        SELECT substr(endpoint, 1, 7 + instr(substr(endpoint, 9) || '/', '/')), language
        FROM tokens CROSS JOIN push_subscriptions ON token_hash = hash WHERE player_id = ?1 ORDER BY hash)"},
    {"friendships", "name state",
     "SELECT name, state FROM friendships CROSS JOIN players ON id = other_id WHERE player_id = ?1 ORDER BY "
     "id"},
    {"blocks", "name",
     "SELECT name FROM blocks CROSS JOIN players ON id = blocked_id WHERE player_id = ?1 ORDER BY id"},
    {"standings", "mode played wins points rating",
     "SELECT mode, played, wins, points, rating FROM standings WHERE player_id = ?1 ORDER BY mode"},
    {"pruned_standings", "mode played wins points rating_change",
     "SELECT mode, played, wins, points, rating_change FROM pruned_standings WHERE player_id = ?1 ORDER BY "
     "mode"},
    {"rating_history", "mode played mu sigma at",
     "SELECT mode, played, round(mu, 3), round(sigma, 3), at FROM rating_history WHERE player_id = ?1 ORDER "
     "BY mode, played"},
    {"versus", "mode level played wins losses",
     "SELECT mode, level, played, wins, losses FROM versus WHERE player_id = ?1 ORDER BY mode, level"},
    {"scores", "match shots ended_at signature",
     "SELECT match_id, shots, ended_at, signature FROM scores WHERE player_id = ?1 ORDER BY id"},
    {"removed_scores", "match removed_at", R"(
        SELECT match_id, removed_at FROM seats CROSS JOIN removed_scores USING (match_id)
        WHERE player_id = ?1 ORDER BY match_id)"},
    {"matches", "match mode state rated started_at ended_at fleets bombs", R"(
        SELECT id, mode, state, rated, started_at, matches.ended_at, iif(state = 'playing', NULL, fleets),
               iif(state = 'playing', NULL, bombs)
        FROM seats CROSS JOIN matches ON id = match_id WHERE player_id = ?1 ORDER BY id)"},
    {"seats", "match seat place points shots hits counted rating_change", R"(
        SELECT match_id, seat, place, points, shots, hits, counted, rating_change FROM seats
        WHERE player_id = ?1 ORDER BY match_id)"},
    // A bomb that has been named is secret until its round ends.
    {"actions", "match number kind cells at", R"(
        SELECT own.match_id, number, kind, iif(own.ended_at IS NULL, NULL, cells), at
        FROM seats AS own CROSS JOIN filed_actions AS done ON done.match_id = own.match_id AND done.seat = own.seat
        WHERE player_id = ?1
        UNION ALL SELECT own.match_id, number, kind, NULL, at
        FROM seats AS own CROSS JOIN recent_actions AS done ON done.match_id = own.match_id AND done.seat = own.seat
        WHERE player_id = ?1 ORDER BY 1, 2)"},
    {"room_seats", "match seat ready",
     "SELECT room_id, seat, ready FROM room_seats WHERE player_id = ?1 ORDER BY room_id"},
    {"invitations", "match from to lapses_at", R"(
        SELECT room_id, (SELECT name FROM players WHERE id = host_id), (SELECT name FROM players WHERE id = player_id),
               lapses_at
        FROM invitations WHERE ?1 IN (player_id, host_id) ORDER BY room_id, player_id)"},
    {"chat", "match text at", "SELECT match_id, text, at FROM chat WHERE player_id = ?1 ORDER BY id"},
    {"watchers", "match", "SELECT match_id FROM watchers WHERE player_id = ?1 ORDER BY match_id"},
    {"tournaments", "tournament title format mode state created_at",
     "SELECT id, title, format, mode, state, created_at FROM tournaments WHERE organiser_id = ?1 ORDER BY "
     "id"},
    {"entrants", "tournament label state rating refusals timeouts", R"(
        SELECT tournament_id, label, state, rating, refusals, timeouts FROM entrants
        WHERE player_id = ?1 ORDER BY tournament_id)"},
    {"pairing_sides", "tournament round table wins played forfeited", R"(
        SELECT tournament_id, round, table_number, wins, played, forfeited
        FROM entrants CROSS JOIN pairing_sides USING (tournament_id)
        WHERE player_id = ?1 AND entrant = number ORDER BY tournament_id, round)"},
    {"refused_lines", "match line error cause at", R"(
        SELECT match_id, line, error, cause, at FROM refused_lines CROSS JOIN tournament_games USING (match_id)
        WHERE player_id = ?1 AND ended ORDER BY match_id, number)"},
    {"reports", "report at name reason closed", R"(
        SELECT reports.id, at, name, reason, outcome IS NOT NULL FROM reports CROSS JOIN players ON players.id = player_id
        WHERE reporter_id = ?1 ORDER BY reports.id)"},
    {"report_lines", "report match name text at", R"(
        SELECT report_id, match_id, name, text, line.at
        FROM reports CROSS JOIN report_lines AS line ON report_id = reports.id
          CROSS JOIN players ON players.id = line.player_id
        WHERE reporter_id = ?1 ORDER BY report_id, line)"},
    // A dismissal would betray somebody's report. What a moderator did is theirs, but not to whom.
    {"acts", "at act as detail reason until", R"(
        SELECT at, act, 'player', detail, reason, until FROM acts WHERE player_id = ?1 AND act <> 'dismiss'
        UNION ALL SELECT at, act, 'moderator', NULL, NULL, NULL FROM acts WHERE moderator_id = ?1 ORDER BY at)"},
});

}  // namespace

std::vector<Row> PersonalSection::rows(Database& database, PlayerId player, std::int64_t skipped,
                                       std::size_t most) const {
  const auto names = split(columns);
  std::vector<Row> found;
  for (Rows rows = database.query(query, player); found.size() < most && rows.next();) {
    if (skipped-- > 0) continue;
    Row& row = found.emplace_back(values_in(rows));
    for (int column = 0; column < std::ssize(row); ++column) {
      const std::string_view name = names.at(column);
      if ((name == "at" || name == "until" || name.ends_with("_at")) && !rows.is_null(column))
        row[column] = iso_time(rows.time(column));
    }
  }
  return found;
}

std::span<const PersonalSection> personal_sections() {
  return sections_about_a_person;
}

}  // namespace naval::store
