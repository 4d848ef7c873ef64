#include "naval/store/restore.hpp"

#include <fmt/core.h>

#include <array>

#include "naval/base/random.hpp"
#include "naval/game/ships.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/high_score_file.hpp"
#include "naval/store/reports.hpp"
#include "naval/store/rooms.hpp"
#include "naval/store/schema.hpp"

namespace naval::store {
namespace {

std::optional<Database> open_if_readable(const std::filesystem::path& path) {
  try {
    if (inspect(path) > 0) return open_for_reading(path);
  } catch (const std::runtime_error&) {
    // It is too damaged to tell anything.
  }
  return std::nullopt;
}

// The database stays in its place until another is renamed over it, so a crash never leaves the folder
// without.
void keep_database_as(const std::string& database, const std::string& kept, bool readable) {
  try {
    if (readable) Database(database, Database::Access::write).run("PRAGMA wal_checkpoint(TRUNCATE)");
  } catch (const Error&) {
    // It is damaged, which may be why it is being replaced. Its WAL is kept beside it.
  }
  std::error_code no_links;
  std::filesystem::create_hard_link(database, kept, no_links);
  if (no_links) std::filesystem::copy_file(database, kept);
  sync_path(kept);
  if (std::filesystem::exists(database + "-wal")) std::filesystem::rename(database + "-wal", kept + "-wal");
}

void renumber_room(Database& database, MatchId room) {
  const MatchId fresh{number(highest_match_number(database)) + 1};
  set_highest_match_number(database, fresh);
  for (const char* update :
       {"UPDATE rooms SET id = ? WHERE id = ?", "UPDATE room_seats SET room_id = ? WHERE room_id = ?",
        "UPDATE invitations SET room_id = ? WHERE room_id = ?",
        "UPDATE chat SET match_id = ? WHERE match_id = ?",
        "UPDATE watchers SET match_id = ? WHERE match_id = ?",
        "UPDATE tournament_games SET match_id = ? WHERE match_id = ?"}) {
    database.run(update, fresh, room);
  }
}

// Players keep each match's hash by its number, and would take another match of that number for foul play.
// So a room that has started since the backup gets another.
void skip_used_match_numbers(Database& restored, std::optional<Database>& old, Played played) {
  constexpr std::int64_t skipped_if_unknown = 100'000;
  const std::int64_t backed_up = number(highest_match_number(restored));
  std::int64_t used = backed_up + (played == Played::maybe_since ? skipped_if_unknown : 0);
  std::vector<MatchId> started;
  try {
    if (old) {
      for (const MatchId room : stored_rooms(restored)) {
        if (old->integer("SELECT 1 FROM matches WHERE id = ?", room)) started.push_back(room);
      }
      used = number(highest_match_number(*old));
    }
  } catch (const Error&) {
    // A damaged page: the skip stands.
  }
  set_highest_match_number(restored, MatchId{std::max(backed_up, used)});
  for (const MatchId room : started) renumber_room(restored, room);
}

// Returns how many had fleets.
int deal_rooms_afresh(Database& database) {
  const auto rooms = database.ids<MatchId>("SELECT DISTINCT room_id FROM room_seats WHERE fleet <> ''");
  for (const MatchId id : rooms) {
    RoomRecord room = load_room(database, id);
    for (RoomRecord::Sitter& sitter : room.sitters) {
      sitter.fleet = game::deal_fleet(room.terms.rules, system_random());
      // So that they can place it anew.
      if (room.terms.rules.fleet_can_be_placed && sitter.who.bot_level.empty()) sitter.ready = false;
    }
    save_room(database, room);
  }
  return static_cast<int>(rooms.size());
}

// `done` finds each deed in the replaced database, by two values. Given those, `undone` words it if the
// backup is without it. A player is an id and a time, since two databases may have given one id to two
// people.
struct Deed {
  int since_version;
  const char* done;
  const char* undone;
};

constexpr auto deeds = std::to_array<Deed>({
    {1, "SELECT id, json_array(created_at, name) FROM players WHERE banned_at IS NOT NULL", R"(
        SELECT 'the ban on ' || (?2 ->> 1)
        WHERE NOT EXISTS (SELECT 1 FROM players WHERE id = ?1 AND created_at = ?2 ->> 0 AND banned_at IS NOT NULL))"},
    {2, "SELECT banned_at, network FROM address_bans",
     "SELECT 'the ban on the address ' || ?2 WHERE ?2 NOT IN (SELECT network FROM address_bans)"},
    {1, "SELECT id, created_at FROM players WHERE kind = 'deleted'",
     "SELECT 'the deletion of the account ' || name FROM players WHERE id = ?1 AND created_at = ?2 AND kind "
     "<> 'deleted'"},
    {1, "SELECT id, json_array(created_at, password_hash) FROM players WHERE kind = 'account'", R"(
        SELECT 'the new password of ' || name FROM players
        WHERE id = ?1 AND created_at = ?2 ->> 0 AND password_hash <> ?2 ->> 1)"},
    {2, "SELECT match_id, ended_at FROM removed_scores JOIN matches ON id = match_id",
     "SELECT 'the removal of the score in match ' || match_id FROM scores WHERE match_id = ?1 AND ended_at = "
     "?2"},
    {10, R"(
        SELECT player_id, json_array(created_at, name, at) FROM acts JOIN players ON players.id = player_id
        WHERE act = 'mute' AND in_force)",
     R"(
        SELECT 'the muting of ' || (?2 ->> 1)
        WHERE NOT EXISTS (SELECT 1 FROM acts JOIN players ON players.id = player_id
                          WHERE player_id = ?1 AND created_at = ?2 ->> 0 AND act = 'mute' AND at = ?2 ->> 2))"},
    {10, R"(
        SELECT id, json_array(created_at, iif(kind = 'guest', nick, name)) FROM players
        WHERE kind <> 'deleted' AND id IN (SELECT player_id FROM acts WHERE act = 'rename'))",
     R"(
        SELECT 'the renaming of ' || name || ' to ' || (?2 ->> 1) FROM players
        WHERE id = ?1 AND created_at = ?2 ->> 0 AND iif(kind = 'guest', nick, name) <> ?2 ->> 1)"},
    {10, "SELECT id, created_at FROM players WHERE kind = 'account' AND id NOT IN moderators",
     "SELECT 'the demotion of ' || name FROM players WHERE id = ?1 AND created_at = ?2 AND id IN moderators"},
});

// False if some could not be read.
bool find_undone(Database& restored, Database& old, std::vector<std::string>& undone) {
  bool whole = true;
  const auto as_far_as_readable = [&](const auto& search) {
    try {
      search();
    } catch (const Error&) {
      whole = false;
    }
  };
  for (const Deed& deed : deeds) {
    as_far_as_readable([&] {
      if (schema_version(old) < deed.since_version) return;
      for (Rows done = old.query(deed.done); done.next();) {
        if (Rows row = restored.query(deed.undone, done.integer(0), done.text(1)); row.next())
          undone.push_back(row.text(0));
      }
    });
  }
  as_far_as_readable([&] {
    // Pruning leaves no trace but a number that has been given.
    const auto last = old.integer("SELECT value FROM counters WHERE name = 'match'");
    std::int64_t pruned = 0;
    for (Rows ended = restored.query("SELECT id FROM matches WHERE state <> 'playing' AND id <= ?", last);
         ended.next();)
      pruned += old.integer("SELECT 1 FROM matches WHERE id = ?", ended.integer(0)) ? 0 : 1;
    if (pruned > 0)
      undone.push_back(fmt::format("the deletion of {} ended {}", pruned, pruned == 1 ? "match" : "matches"));
  });
  return whole;
}

}  // namespace

Restored restore_backup(const DataFolder& folder, const std::filesystem::path& file, Played played,
                        Timestamp now) {
  const std::string database = folder.database();
  // All is done to the draft, so that a crash cannot leave a backup in place whose matches count.
  const std::string draft = database + ".restoring";
  std::filesystem::remove(draft + "-journal");  // of a restore that was cut short
  const auto rescues = rescued_copies(database);
  const bool was_there = std::filesystem::exists(database);
  Restored outcome;
  bool old_is_readable = false;
  {
    Database source = open_for_reading(file);
    copy_database(source, draft);
    Database restored(draft, Database::Access::write);
    migrate(restored);
    std::optional<Database> old =
        open_if_readable(was_there || rescues.empty() ? folder.database() : rescues.back());
    old_is_readable = old.has_value();
    outcome.undone_is_whole = old && find_undone(restored, *old, outcome.undone);
    restored.run_script("BEGIN; PRAGMA defer_foreign_keys = ON");
    skip_used_match_numbers(restored, old, played);
    if (played == Played::maybe_since) {
      outcome.matches_uncounted = restored.run("UPDATE matches SET counts = 0 WHERE state = 'playing'");
      restored.run(
          "UPDATE tournament_games SET void = 1 WHERE NOT ended AND match_id IN (SELECT id FROM matches)");
      outcome.rooms_dealt = deal_rooms_afresh(restored);
    }
    restored.run("COMMIT");
  }
  if (was_there)
    keep_database_as(database, outcome.replaced.emplace(dated_name(database, "replaced", now)),
                     old_is_readable);
  // SQLite would apply another database's WAL to this one.
  for (const char* suffix : {"-wal", "-shm"}) std::filesystem::remove(database + suffix);
  sync_path(folder.path);
  std::filesystem::rename(draft, database);
  // Play goes on from here, so they must never again be taken for the newest.
  for (const auto& rescue : rescues) {
    const auto kept = dated_name(database, "replaced", now);
    std::filesystem::rename(rescue, kept);
    outcome.retired.emplace_back(rescue, kept);
  }
  sync_path(folder.path);
  Database restored = open_for_writing(database);
  HighScoreFile(folder.high_scores(), restored).follow();
  return outcome;
}

}  // namespace naval::store
