// The list of matches, whose rows cost the most: each has several players, from all over their table.
#include <algorithm>
#include <array>

#include "naval/store/reports.hpp"

namespace naval::store {
namespace {

// Looking up a name reads a page, so its neighbours are taken with it, and kept.
class NameBlocks {
 public:
  std::string_view name_of(Database& database, std::int64_t player) {
    const std::size_t slot = player / in_a_block % most_blocks;
    const std::size_t place = player % in_a_block;
    if (slot >= blocks_.size()) blocks_.resize(slot + 1);
    Block& block = blocks_[slot];
    // They may have come since it was read.
    if (const std::int64_t first = player - player % in_a_block; block.first != first || block[place].empty())
      block = read_block(database, first);
    return block[place];
  }

 private:
  static constexpr int in_a_block = 32;
  static constexpr int most_blocks = 1 << 16;  // some 30 MiB

  struct Block {
    std::string_view operator[](std::size_t place) const {
      return std::string_view(names).substr(starts.at(place), starts.at(place + 1) - starts.at(place));
    }

    std::int64_t first = 0;
    std::string names;
    std::array<std::uint16_t, in_a_block + 1> starts{};
  };

  static Block read_block(Database& database, std::int64_t first) {
    Block block{first};
    Rows rows =
        database.query("SELECT id, name FROM players WHERE id >= ? AND id < ?", first, first + in_a_block);
    while (rows.next()) {
      block.names += rows.text(1);
      std::fill(block.starts.begin() + (rows.integer(0) - first + 1), block.starts.end(), block.names.size());
    }
    block.names.shrink_to_fit();
    return block;
  }

  std::vector<Block> blocks_;
};

enum MatchColumn {
  its_id,
  its_mode,
  its_state,
  its_start,
  its_end,
  its_rated,
  its_private,
  its_moves,
  a_player,
  a_bot,
  a_place
};

Rows seats_between(Database& database, const Filter& filter, std::int64_t first, std::int64_t last) {
  return database.query(R"(
      SELECT matches.id, mode, state, started_at, matches.ended_at, rated, code IS NOT NULL,
             CASE WHEN seat > 0 THEN NULL
                  WHEN state = 'playing' THEN (SELECT count(*) FROM actions WHERE match_id = matches.id)
                  ELSE (SELECT max(number) FROM filed_actions WHERE match_id = matches.id) END,
             player_id, bot_name, place
      FROM matches LEFT JOIN seats ON match_id = matches.id
      WHERE matches.id BETWEEN ?1 AND ?2 AND (?3 IS NULL OR mode = ?3) AND (?4 IS NULL OR state = ?4)
        AND coalesce(matches.ended_at, started_at) >= ?5 AND coalesce(matches.ended_at, started_at) < ?6
        AND (?7 = 0 OR EXISTS (SELECT 1 FROM seats WHERE match_id = matches.id AND +player_id = ?7))
      ORDER BY matches.id, seat)",
                        first, last, null_if_empty(filter.mode == nullptr ? "" : filter.mode->name),
                        null_if_empty(filter.state), filter.since, filter.before, filter.player);
}

std::vector<Row> matches_between(Database& database, NameBlocks& names, const Filter& filter,
                                 std::int64_t first, std::int64_t last) {
  std::vector<Row> matches;
  Rows seat = seats_between(database, filter, first, last);
  for (bool more = seat.next(); more;) {
    const std::int64_t match = seat.integer(its_id);
    const std::int64_t moves = seat.integer(its_moves);
    const bool rated = seat.integer(its_rated) != 0;
    const bool is_private = seat.integer(its_private) != 0;
    std::string mode = seat.text(its_mode);
    std::string state = seat.text(its_state);
    Value started = iso_time(seat.time(its_start));
    Value ended = seat.is_null(its_end) ? Value() : iso_time(seat.time(its_end));
    std::string players;
    Value winner;
    int firsts = 0;
    for (; more && seat.integer(its_id) == match; more = seat.next()) {
      std::string name = seat.is_null(a_player)
                             ? seat.text(a_bot)
                             : std::string(names.name_of(database, seat.integer(a_player)));
      players.append(players.empty() ? "" : ", ").append(name);
      if (seat.integer(a_place) == 1 && ++firsts == 1) winner = std::move(name);
    }
    if (firsts > 1 || mode == game::solo.name) winner = {};
    std::array<Value, 10> row{match,
                              std::move(mode),
                              std::move(state),
                              std::move(started),
                              std::move(ended),
                              std::move(players),
                              std::move(winner),
                              moves,
                              rated,
                              is_private};
    matches.emplace_back(std::move_iterator(row.begin()), std::move_iterator(row.end()));
  }
  return matches;
}

void begin_matches(Sheet& sheet) {
  sheet.begin(
      {"match", "mode", "state", "started_at", "ended_at", "players", "winner", "moves", "rated", "private"});
}

}  // namespace

void report_matches(Database& database, const Filter& filter, Sequence sequence, Sheet& sheet) {
  constexpr int matches_at_a_time = 500;
  const bool forward = sequence == Sequence::oldest_first;
  const char* following = forward ? "SELECT id FROM matches WHERE id > ? ORDER BY id LIMIT ?"
                                  : "SELECT id FROM matches WHERE id < ? ORDER BY id DESC LIMIT ?";
  begin_matches(sheet);
  NameBlocks names;
  std::int64_t left = filter.limit;
  for (std::int64_t passed = forward ? 0 : std::numeric_limits<std::int64_t>::max(); left > 0;) {
    const auto ids = database.ids<std::int64_t>(following, passed, matches_at_a_time);
    if (ids.empty()) return;
    passed = ids.back();
    auto rows = matches_between(database, names, filter, std::min(ids.front(), passed),
                                std::max(ids.front(), passed));
    if (!forward) std::ranges::reverse(rows);
    for (auto row = rows.begin(); row != rows.end() && left > 0; ++row, --left) sheet.add(*row);
  }
}

void report_match(Database& database, MatchId match, Sheet& sheet) {
  begin_matches(sheet);
  NameBlocks names;
  for (const Row& row : matches_between(database, names, {}, number(match), number(match))) sheet.add(row);
}

}  // namespace naval::store
