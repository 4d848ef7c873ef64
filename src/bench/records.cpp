// naval-bench records: how the requests about players and results fare as the store grows.
#include <fmt/core.h>

#include <algorithm>
#include <array>

#include "naval/bench/child.hpp"
#include "naval/bench/command.hpp"
#include "naval/bench/loopback.hpp"
#include "records_export.hpp"
#include "records_fill.hpp"

namespace naval::bench {
namespace {

// In the order in which they are sent. `login` is given a name and a password.
constexpr std::array<std::string_view, 6> timed_requests{"login",   "friends", "top duel", "top duel by=wins",
                                                         "profile", "history"};

double milliseconds_since(Instant start) {
  return std::chrono::duration<double, std::milli>(system_clock().now() - start).count();
}

// A real server on one store, with one client.
class TimedServer {
 public:
  TimedServer(const DataFolder& folder, const std::filesystem::path& log)
      : server_(navald_command(folder.path), log),
        socket_(connect_loopback(static_cast<int>(server_.await_ready().integer("port").value()))),
        start_up_(milliseconds_since(launched_)) {
    ask("set draw=off");
  }
  ~TimedServer() { server_.stop(SIGTERM); }
  TimedServer(const TimedServer&) = delete;

  void visit_as(std::int64_t player) {
    for (std::size_t index = 0; index < timed_requests.size(); ++index) {
      std::string request(timed_requests[index]);
      if (index == 0) request += fmt::format(" {} {}", sample_name(player), sample_password);
      const Instant start = system_clock().now();
      ask(request);
      times_[index].push_back(milliseconds_since(start));
    }
    ask("logout");
  }

  double start_up() const { return start_up_; }
  double median(std::size_t request) {
    std::ranges::sort(times_[request]);
    return times_[request][times_[request].size() / 2];
  }

 private:
  void ask(const std::string& request) {
    send_all(socket_, request + '\n');
    for (std::string received = "\n";
         !received.ends_with('\n') || received.find("\nok ") == std::string::npos;) {
      receive_more(socket_, received);
      if (received.find("\nerr ") != std::string::npos)
        throw std::runtime_error(fmt::format("{} was refused:{}", request, received));
    }
  }

  const Instant launched_ = system_clock().now();
  Child server_;
  Descriptor socket_;
  double start_up_;
  std::array<std::vector<double>, timed_requests.size()> times_;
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
    TimedServer few(small, log);
    TimedServer many(large, log);
    // In turn, so that whatever else the machine does falls on both alike.
    for (std::int64_t visit = 0; visit < visits_; ++visit) {
      for (TimedServer* server : {&few, &many}) server->visit_as(1 + visit % regular_players);
    }
    const auto print = [](std::string_view what, double at_small, double at_large) {
      fmt::print("{:<18}{:>9.3f}{:>9.3f}{:>8.2f}\n", what, at_small, at_large, at_large / at_small);
    };
    fmt::print("{:<18}{:>9}{:>9}{:>8}\n", "median ms", "small", "large", "ratio");
    for (std::size_t index = 0; index < timed_requests.size(); ++index)
      print(timed_requests[index], few.median(index), many.median(index));
    print("start-up", few.start_up(), many.start_up());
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
