// backup, restore and check.
#include <fmt/core.h>

#include "control_client.hpp"
#include "folder.hpp"
#include "handlers.hpp"
#include "naval/base/unicode.hpp"
#include "naval/store/at_rest.hpp"
#include "naval/store/audit.hpp"
#include "naval/store/high_scores.hpp"
#include "naval/store/reports.hpp"
#include "naval/store/restore.hpp"
#include "naval/store/schema.hpp"
#include "output.hpp"
#include "progress.hpp"

namespace naval::admin {
namespace {

// A running server rewrites the file just after it commits, so it is given a moment.
bool high_score_file_is_current(store::Database& database, const DataFolder& folder, bool running) {
  for (int looks_left = running ? 50 : 1; looks_left > 0; --looks_left) {
    if (read_file(folder.high_scores()).value_or("") == store::high_scores_text(store::high_scores(database)))
      return true;
    if (running) std::this_thread::sleep_for(Millis(40));
  }
  return false;
}

std::int64_t count_all_matches(store::Database& database) {
  std::int64_t all = 0;
  for (const store::MatchCounts& count : store::count_matches(database))
    all += count.playing + count.finished + count.aborted;
  return all;
}

}  // namespace

void back_up(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder, Schema::any);
  const std::filesystem::path file = std::filesystem::weakly_canonical(
      std::filesystem::absolute(apart_from_the_data(request.subject, folder)));
  if (std::filesystem::exists(file) && !std::filesystem::is_regular_file(file)) {
    throw std::runtime_error(request.subject +
                             " is not a plain file: name the backup itself, as in naval-monday.db");
  }
  // SQLite would apply that log to the copy.
  if (std::filesystem::exists(file.string() + "-wal")) {
    throw std::runtime_error(request.subject + " is a database that is in use, or was: choose another name");
  }
  remove_if_interrupted(file.string() + ".partial");
  try {
    const Progress progress("copying");
    store::copy_database(database, file);
  } catch (const store::Error& failure) {
    throw std::runtime_error(fmt::format("cannot back up to {}: {}", request.subject, failure.what()));
  }
  say(fmt::format("Saved {} ({} bytes).", request.subject, std::filesystem::file_size(file)));
}

void restore(const Request& request) {
  const DataFolder folder = find_folder(request);
  if (ControlClient::connect(folder))
    throw std::runtime_error("the server of " + folder.path.string() + " is running: stop it first");
  store::Restored restored;
  {
    const Progress progress("checking and copying");
    store::verify_backup(request.subject);
    const Custody custody(folder);
    restored = store::restore_backup(folder, request.subject,
                                     request.moving ? store::Played::not_since : store::Played::maybe_since,
                                     system_clock().timestamp());
  }
  say(fmt::format("Restored {} from {}.", folder.database().string(), request.subject));
  if (restored.matches_uncounted > 0)
    say(amount(restored.matches_uncounted, "match under way goes on, but counts",
               "matches under way go on, but count") +
        " for nothing.");
  if (restored.rooms_dealt > 0) say(amount(restored.rooms_dealt, "room is", "rooms are") + " dealt afresh.");
  if (restored.matches_uncounted + restored.rooms_dealt > 0)
    say("If nothing was played since the backup, restore it again with --moving.");
  for (const std::string& deed : restored.undone) say(fmt::format("This undoes {}.", printable(deed)));
  if (!restored.undone_is_whole && (restored.replaced || !request.moving))
    say(fmt::format("Any bans and deletions since the backup are undone, and {}.",
                    restored.replaced ? "the database that was there is too damaged to list them all"
                                      : "there was no database here to list them from"));
  for (const auto& [rescue, kept] : restored.retired)
    say(fmt::format("{} is kept as {}", rescue.filename().string(), kept.string()));
  if (restored.replaced)
    say(fmt::format("The database that was there is kept as {}", restored.replaced->string()));
}

void check(const Request& request) {
  const DataFolder folder = find_folder(request);
  store::Database database = read_database(folder);
  std::int64_t faults = 0;
  std::int64_t matches = 0;
  std::optional<Progress> progress;
  const auto found = [&](const std::string& fault) {
    ++faults;
    progress->note(fault);
  };
  const auto stop_if_faulty = [&] {
    if (faults > 0)
      throw std::runtime_error(
          fmt::format("found {} in {}", amount(faults, "fault", "faults"), folder.database().string()));
  };

  progress.emplace("checking the file");
  store::audit_file(database, found);
  stop_if_faulty();
  progress.emplace("matches replayed:", count_all_matches(database));
  store::audit_matches(database, found, [&](std::int64_t checked) { progress->set(matches = checked); });
  progress.emplace("checking the rooms, standings and tournaments");
  store::audit_rooms(database, found);
  store::audit_standings(database, found);
  store::audit_tournaments(database, found);
  const bool running = ControlClient::connect(folder).has_value();
  if (!high_score_file_is_current(database, folder, running)) {
    // A crash may come between a commit and the file, and loses nothing by it.
    const std::string stale = folder.high_scores().string() + " is not what the database holds";
    running ? found(stale) : progress->note(stale + "; navald rewrites it when it starts");
  }
  stop_if_faulty();
  progress.reset();
  say(
      fmt::format("ok: the file is sound, and {} as stored, with hashes, results, standings, tournaments and "
                  "high scores.",
                  amount(matches, "match replays", "matches replay")));
}

}  // namespace naval::admin
