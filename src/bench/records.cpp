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
    client_->ask("logout");
  }

  Timings timings;

 private:
  std::optional<Child> server_;
  std::optional<Client> client_;
};

class RecordsCommand final : public Command {
 public:
  std::string name() const override { return "records"; }
  std::string summary() const override {
    return "Fill a store, and time the requests that read it against a small one";
  }

  std::vector<Option> options() override {
    constexpr std::int64_t most = 100'000'000;
    return {
        {"--players", "Accounts in the large store", Option::Number{&players_, regular_players, most}},
        {"--matches", "Finished matches in the large store", Option::Number{&matches_, 1, most}},
        {"--small", "Accounts, and matches, in the small store",
         Option::Number{&small_, regular_players, most}},
        {"--visits", "How often each request is timed", Option::Number{&visits_, 1, 100'000}},
        {"--data", "Keep the large store in this folder, or use the one that an earlier run left there",
         Option::Text{&data_}},
    };
  }

  int run() override {
    const ScratchFolder scratch;
    const DataFolder small{scratch.path() / "small"};
    const DataFolder large{data_.empty() ? scratch.path() / "large" : std::filesystem::path(data_)};
    fill_store(small, small_, small_);
    const bool reused = std::filesystem::exists(large.database());
    if (!reused) fill_store(large, players_, matches_);
    fmt::print("small: {0} players, {0} matches\n", small_);
    fmt::print("large: {}, {} MiB\n\n",
               reused ? "as found" : fmt::format("{} players, {} matches", players_, matches_),
               std::filesystem::file_size(large.database()) >> 20);
    time_requests(small, large, scratch.path() / "log");
    time_exports(large, scratch.path());
    return 0;
  }

 private:
  void time_requests(const DataFolder& small, const DataFolder& large,
                     const std::filesystem::path& log) const {
    TimedServer few("small", small, log);
    TimedServer many("large", large, log);
    // In turn, so that whatever else the machine does falls on both alike.
    for (std::int64_t visit = 0; visit < visits_; ++visit) {
      for (TimedServer* server : {&few, &many}) server->visit_as(1 + visit % regular_players);
    }
    many.timings.print_against(few.timings);
  }

  std::int64_t players_ = 1'000'000;
  std::int64_t matches_ = 1'000'000;
  std::int64_t small_ = 10'000;
  std::int64_t visits_ = 500;
  std::string data_;
};

const Listed<RecordsCommand> records_command;

}  // namespace
}  // namespace naval::bench
