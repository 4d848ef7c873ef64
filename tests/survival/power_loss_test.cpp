// The whole server, on a disk that forgets what was not synced. NAVAL_POWER_CUTS asks for a longer run.
#include <sqlite3.h>

#include <cstdlib>
#include <iostream>
#include <thread>

#include "naval/base/text.hpp"
#include "naval/bench/child.hpp"
#include "naval/bench/crowd.hpp"
#include "naval/server/server.hpp"
#include "naval/store/audit.hpp"
#include "naval/store/matches.hpp"
#include "naval/store/store.hpp"
#include "support/catch.hpp"
#include "survival/volatile_disk.hpp"

namespace naval::test {
namespace {

constexpr int cuts_in_a_folder = 25;

server::Options options_for(const DataFolder& data) {
  return {.data = data,
          .bind = {"127.0.0.1"},
          .text_port = 0,
          .classic_port = 0,
          .http_port = std::nullopt,
          .max_rate = 0,
          .hall = {.bot_pause = Millis(0), .sign_ups_a_minute = 0, .limit_messages = false}};
}

void play_until_the_power_goes(const DataFolder& data, bench::Crowd& crowd, const VolatileDisk& disk) {
  std::optional<server::Server> server;
  try {
    server.emplace(options_for(data));
  } catch (const std::exception& failure) {
    if (!disk.has_power()) return;
    throw bench::BrokenPromise(failure.what());
  }
  crowd.play({*server->ports().text, *server->ports().classic}, [&](const std::atomic<bool>& playing) {
    while (playing && disk.has_power()) std::this_thread::sleep_for(Millis(1));
    const bool turned_away = disk.has_power();
    server.reset();
    if (turned_away) throw bench::BrokenPromise("the server dropped a player, or could not use its database");
  });
}

// Throws BrokenPromise.
void survive_power_cuts(std::uint64_t seed, const DataFolder& data, bench::Acknowledged& acknowledged) {
  SeededRandom random(seed);
  VolatileDisk disk;
  bench::Crowd crowd(data, random.next(), 3, acknowledged);
  for (int cut = 0; cut < cuts_in_a_folder; ++cut) {
    if (cut < 3) {
      disk.cut_power_after(random.below(100), -1);  // while the schema is made
    } else if (cut % 4 == 0) {
      disk.cut_power_after(5000, random.below(30));  // in a checkpoint
    } else {
      disk.cut_power_after(random.below(800), -1);
    }
    play_until_the_power_goes(data, crowd, disk);
    disk.restore_power(random, random.below(5));
  }

  const server::Server server(options_for(data));
  crowd.audit(*server.ports().text);
  store::Database database(data.database(), store::Database::Access::read);
  const auto found = [](const std::string& fault) { throw bench::BrokenPromise(fault); };
  store::audit_file(database, found);
  store::audit_tournaments(database, found);
}

// While it lives, every new connection has this setting, whatever the store asks for.
class ForcedPragma {
 public:
  ForcedPragma(const std::string& name, const std::string& value) {
    forced_name = name;
    pragma = "PRAGMA " + name + " = " + value;
    sqlite3_auto_extension(reinterpret_cast<void (*)()>(on_open));
  }
  ~ForcedPragma() { sqlite3_reset_auto_extension(); }
  ForcedPragma(const ForcedPragma&) = delete;

 private:
  static int on_open(sqlite3* connection, char** /*error*/, const sqlite3_api_routines* /*api*/) {
    sqlite3_exec(connection, pragma.c_str(), nullptr, nullptr, nullptr);
    const auto authorise = [](void*, int action, const char* name, const char*, const char*, const char*) {
      return action == SQLITE_PRAGMA && name == forced_name ? SQLITE_IGNORE : SQLITE_OK;
    };
    return sqlite3_set_authorizer(connection, authorise, nullptr);
  }

  static inline std::string forced_name;
  static inline std::string pragma;
};

TEST_CASE("nothing that was acknowledged is lost when the power goes") {
  // SQLite's own setting, under which a checkpoint comes soon enough for a cut to wait for it.
  const ForcedPragma frequent_checkpoints("wal_autocheckpoint", "1000");
  const char* asked = std::getenv("NAVAL_POWER_CUTS");
  const auto cuts = parse_integer(asked == nullptr ? "" : asked).value_or(cuts_in_a_folder);
  bench::Acknowledged acknowledged;
  for (int folder = 0; folder * cuts_in_a_folder < cuts; ++folder) {
    CAPTURE(folder);
    const bench::ScratchFolder scratch;
    REQUIRE_NOTHROW(survive_power_cuts(folder + 1, {scratch.path() / "data"}, acknowledged));
  }
  CHECK(acknowledged.shots > 0);
  CHECK(acknowledged.rooms > 0);
  CHECK(acknowledged.lines > 0);
  CHECK(acknowledged.tournaments > 0);
  std::cout << cuts << " power cuts; acknowledged, and all found again: " << acknowledged.text() << '\n';
}

TEST_CASE("a commit that a kill left unsynced is synced before anyone can read it") {
  const int good_operations = GENERATE(range(0, 8));
  CAPTURE(good_operations);
  const bench::ScratchFolder scratch;
  const DataFolder data{scratch.path()};
  SeededRandom random(1);
  VolatileDisk disk;
  {
    store::Store killed(data);
    disk.cut_power_after(good_operations, -1);
    killed.post({[](store::Database& database) { store::set_highest_match_number(database, MatchId{7}); }});
  }
  disk.carry_on();
  MatchId told{};
  {
    store::Store restarted(data);
    told = restarted.read(store::highest_match_number);
    disk.cut_power_after(0, -1);
  }
  disk.restore_power(random, 0);
  CHECK(number(store::Store(data).read(store::highest_match_number)) == number(told));
}

TEST_CASE("the same trial finds losses if commits are not synced") {
  const std::string setting = GENERATE("OFF", "NORMAL");
  CAPTURE(setting);
  const bench::ScratchFolder scratch;
  const DataFolder data{scratch.path()};
  store::Store(data).stop();  // or the first loss would be of the new database itself
  const ForcedPragma forced("synchronous", setting);
  bench::Acknowledged acknowledged;
  CHECK_THROWS_AS(survive_power_cuts(1, data, acknowledged), bench::BrokenPromise);
  CHECK(acknowledged.guests > 0);
}

}  // namespace
}  // namespace naval::test
