#include "naval/store/schema.hpp"

#include "naval/store/players.hpp"
#include "support/catch.hpp"
#include "support/temporary_folder.hpp"

namespace naval::store {
namespace {

std::vector<std::string_view> migrations_and(std::string_view one_more) {
  std::vector<std::string_view> all(migrations().begin(), migrations().end());
  all.push_back(one_more);
  return all;
}

struct OldDatabase {
  OldDatabase() {
    Database database = open_for_writing(path);
    add_guest(database, {});
  }

  test::TemporaryFolder folder;
  const std::filesystem::path path = folder.path / "naval.db";
  const int version = static_cast<int>(migrations().size());
};

TEST_CASE_METHOD(OldDatabase, "the database is in WAL mode, and syncs every commit") {
  Database database = open_for_writing(path);
  CHECK(database.integer("SELECT journal_mode = 'wal' FROM pragma_journal_mode") == 1);
  CHECK(database.integer("PRAGMA synchronous") == 2);
  CHECK(database.integer("PRAGMA foreign_keys") == 1);
}

TEST_CASE_METHOD(OldDatabase, "a migration first makes a backup, and keeps what was stored") {
  const auto newer = migrations_and("ALTER TABLE players ADD COLUMN motto TEXT");
  Database database = open_for_writing(path, newer);
  CHECK(database.integer("SELECT count(*) FROM players WHERE motto IS NULL") == 1);
  CHECK(inspect(path, newer) == version + 1);

  const auto backup = folder.path / ("naval.db.before-version-" + std::to_string(version + 1));
  CHECK(inspect(backup) == version);
  CHECK(Database(backup, Database::Access::read).integer("SELECT count(*) FROM players") == 1);
}

TEST_CASE_METHOD(OldDatabase, "a migration that fails halfway changes nothing") {
  CHECK_THROWS(open_for_writing(path, migrations_and("DELETE FROM players; DROP TABLE no_such_table")));
  CHECK(inspect(path) == version);
  CHECK(open_for_writing(path).integer("SELECT count(*) FROM players") == 1);
}

TEST_CASE_METHOD(OldDatabase, "an operator's own index is no damage") {
  open_for_writing(path).run_script("CREATE INDEX mine ON players (seen_at)");
  CHECK(inspect(path) == version);
}

}  // namespace
}  // namespace naval::store
