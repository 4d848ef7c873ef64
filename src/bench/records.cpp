// naval-bench records: how the requests about players and results fare as the store grows.
#include <fmt/core.h>

#include "figures.hpp"
#include "naval/bench/child.hpp"
#include "naval/bench/command.hpp"
#include "naval/bench/loopback.hpp"
#include "records_export.hpp"
#include "records_fill.hpp"

namespace naval::bench {
namespace {

// A real server on one store, with one client.
class TimedServer {
 public:
  TimedServer(const std::string& size, const DataFolder& folder, const std::filesystem::path& log)
      : timings(size) {
    timings.time("start-up",
                 [&] { client_.emplace(server_.emplace(navald_command(folder.path), log).await_port()); });
    client_->ask("set draw=off");
  }
  ~TimedServer() { server_->stop(SIGTERM); }

  void visit_as(std::int64_t player) {
    const std::string login = fmt::format("login {} {}", sample_name(player), sample_password);
    timings.time("login", [&] { client_->ask(login); });
    for (const char* request : {"friends", "top duel", "top duel by=wins", "profile", "history"})
      timings.time(request, [&] { client_->ask(request); });
    timings.time("top, of a month", [&] { client_->ask("top duel period=last-month"); });
    client_->ask("logout");
  }

  Timings timings;

 private:
  std::optional<Child> server_;
  std::optional<Client> client_;
};

void time_requests(const DataFolder& small, const DataFolder& large, const std::filesystem::path& log,
                   std::int64_t visits) {
  TimedServer few("small", small, log);
  TimedServer many("large", large, log);
  // In turn, so that whatever else the machine does falls on both alike.
  for (std::int64_t visit = 0; visit < visits; ++visit) {
    for (TimedServer* server : {&few, &many}) server->visit_as(1 + visit % regular_players);
  }
  many.timings.print_against(few.timings);
}

int run_records(const ReadFlags& read_flags) {
  std::int64_t players = 1'000'000;
  std::int64_t matches = 1'000'000;
  std::int64_t small_size = 10'000;
  std::int64_t visits = 500;
  std::string data;
  read_flags({
      {"--players", "Accounts in the large store", Option::Number{&players, regular_players, 100'000'000}},
      {"--matches", "Finished matches in the large store", Option::Number{&matches, 1, 100'000'000}},
      {"--small", "Accounts, and matches, in the small store",
       Option::Number{&small_size, regular_players, 100'000'000}},
      {"--visits", "How often each request is timed", Option::Number{&visits, 1, 100'000}},
      {"--data", "Keep the large store in this folder, or use the one that an earlier run left there",
       Option::Text{&data}},
  });

  const ScratchFolder scratch;
  const DataFolder small{scratch.path() / "small"};
  const DataFolder large{data.empty() ? scratch.path() / "large" : std::filesystem::path(data)};
  fill_store(small, small_size, small_size);
  const bool reused = std::filesystem::exists(large.database());
  if (!reused) fill_store(large, players, matches);
  fmt::print("small: {0} players, {0} matches\n", small_size);
  fmt::print("large: {}, {} MiB\n\n",
             reused ? "as found" : fmt::format("{} players, {} matches", players, matches),
             std::filesystem::file_size(large.database()) >> 20);
  time_requests(small, large, scratch.path() / "log", visits);
  time_exports(large, scratch.path());
  return 0;
}

const Command records_command{
    "records", "Fill a store, and time the requests that read it against a small one", run_records};

}  // namespace
}  // namespace naval::bench
