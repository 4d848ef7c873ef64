// naval-bench tournament: what a tournament costs its entrants, and those who play beside it.
#include <fmt/core.h>

#include <future>
#include <map>
#include <thread>

#include "figures.hpp"
#include "long_duel.hpp"
#include "naval/base/random.hpp"
#include "naval/base/text.hpp"
#include "records_fill.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

// A server, and a signed-in connection for each of its accounts. The first also organises.
class Venue {
 public:
  Venue(const Rig& rig, std::int64_t accounts) : scratch_(rig.folder) {
    const DataFolder data{scratch_.path() / "data"};
    fill_store(data, accounts, 0);
    port =
        server_.emplace(navald_command(data.path, rig.navald), scratch_.path() / "log", rig.core_for_server())
            .await_port();
    while (std::ssize(entrants) < accounts) {
      entrants.emplace_back(port).ask("set draw=off");
      entrants.back().ask(fmt::format("login {} {}", sample_name(std::ssize(entrants)), sample_password));
    }
  }

  // Enters them all, and returns the request that starts it.
  std::string organise(const std::string& options) {
    entrants[0].send(fmt::format("tournament create mode=duel clock=3600 {} Trial", options));
    const std::string id(entrants[0].await("ok tournament ").text("tournament"));
    for (Client& entrant : entrants) entrant.send(fmt::format("tournament join {0}\ncompete {0}", id));
    for (Client& entrant : entrants) entrant.await("ok compete ");
    return "tournament start " + id;
  }

  int port = 0;
  std::vector<Client> entrants;

 private:
  const ScratchFolder scratch_;
  std::optional<Child> server_;
};

// Both sides have the same fleet and never miss it. So a duel is as short as can be, and what lies between
// two of them weighs most. Plays the next duel, and returns false if the tournament is over instead.
bool play_shortest_duel(Client& program) {
  static const auto targets = split("A1 A2 A3 A4 A5 C1 C2 C3 C4 E1 E2 E3 G1 G2 G3 I1 I2");
  std::string own_turn;
  for (std::size_t shots = 0;;) {
    const std::string line = program.next_line();
    if (line.starts_with("err ")) throw std::runtime_error("the server said: " + line);
    if (line.starts_with("* tournament-over ")) return false;
    if (line.starts_with("* over ")) return true;
    if (line.starts_with("ok find ") || line.starts_with("* paired ")) {
      program.send(fmt::format("{}\nready", long_duel::place));
    } else if (line.starts_with("* started ")) {
      const Fields started(line);
      own_turn = fmt::format("* turn match={} seat={} ", started.text("match"), started.text("seat"));
    } else if (!own_turn.empty() && line.starts_with(own_turn)) {
      program.send(fmt::format("fire {}", targets.at(shots++)));
    }
  }
}

// Runs it for each program on a thread of its own, and returns the seconds that all took.
double time_programs(std::vector<Client>& programs, const std::function<void(Client&)>& play) {
  const Instant start = system_clock().now();
  std::vector<std::future<void>> running;
  running.reserve(programs.size());
  for (Client& program : programs) running.push_back(std::async(std::launch::async, play, std::ref(program)));
  for (auto& one : running) one.get();
  return seconds_since(start);
}

void time_round_robin(const Rig& rig, std::int64_t programs, std::int64_t games) {
  Venue venue(rig, programs);
  const std::int64_t matches = programs * (programs - 1) / 2 * games;
  const auto play_freely = [&](std::int64_t count) {
    std::atomic seats_left = 2 * count;
    return time_programs(venue.entrants, [&](Client& program) {
      while (--seats_left >= 0) {
        program.send("find duel");
        play_shortest_duel(program);
      }
    });
  };

  // Half before and half after, since the machine's speed drifts.
  double free_seconds = play_freely(matches / 2);
  venue.entrants[0].send(venue.organise(fmt::format("format=round-robin games={}", games)));
  std::atomic<std::int64_t> seats_taken = 0;
  const double seconds = time_programs(venue.entrants, [&](Client& program) {
    while (play_shortest_duel(program)) ++seats_taken;
  });
  if (seats_taken != 2 * matches) throw std::runtime_error("the round robin did not play each game once");
  free_seconds += play_freely(matches - matches / 2);

  fmt::print("{} programs played {} duels in a round robin, and as many by find.\n", programs, matches);
  print_heading("", "free", "paired");
  print_ratio("matches a second", static_cast<double>(matches) / free_seconds,
              static_cast<double>(matches) / seconds, 1);
}

// Two guests who have nothing to do with the tournament.
class Bystanders {
 public:
  explicit Bystanders(int port) : port_(port) {}

  // They fire for as long as `work` takes, and each shot's milliseconds are added to `times`.
  void time_shots(std::vector<double>& times, const std::function<void()>& work) {
    constexpr Millis between_shots{5};
    constexpr int shots_in_store = 1000;
    // Beforehand, so that no time goes to setting one up.
    while (std::ssize(duels_) * LongDuel::most_shots < shots_ + shots_in_store) duels_.emplace_back(port_);
    auto working = std::async(std::launch::async, work);
    do {
      if (shots_ == std::ssize(duels_) * LongDuel::most_shots) duels_.emplace_back(port_);
      const Instant start = system_clock().now();
      duels_[shots_ / LongDuel::most_shots].fire(shots_ % LongDuel::most_shots);
      times.push_back(1000 * seconds_since(start));
      ++shots_;
    } while (working.wait_for(between_shots) == std::future_status::timeout);
    working.get();
  }

 private:
  const int port_;
  std::vector<LongDuel> duels_;
  int shots_ = 0;
};

// Each entrant waits for their next game on a thread of their own, and says that they are ready.
class NextRound {
 public:
  explicit NextRound(std::vector<Client>& entrants) {
    for (Client& entrant : entrants) {
      matches_.emplace_back(&entrant, std::async(std::launch::async, [&entrant] {
        entrant.await("* paired ");
        entrant.send("ready");
        return entrant.await("* started ").integer("match").value();
      }));
    }
  }

  // Once all have started: one entrant of each match, by chance.
  std::vector<Client*> await_losers(Random& random) {
    std::map<std::int64_t, std::vector<Client*>> tables;
    for (auto& [entrant, match] : matches_) tables[match.get()].push_back(entrant);
    std::vector<Client*> losers;
    losers.reserve(tables.size());
    for (const auto& [match, table] : tables) losers.push_back(table.at(random.below(2)));
    return losers;
  }

 private:
  std::vector<std::pair<Client*, std::future<std::int64_t>>> matches_;
};

void time_swiss(const Rig& rig, std::int64_t tables, std::int64_t rounds) {
  constexpr Millis rest{300};
  make_room_for(2 * tables + 100);
  Venue venue(rig, 2 * tables);
  Bystanders bystanders(venue.port);
  SeededRandom random(1);
  venue.entrants[0].send(venue.organise(fmt::format("format=swiss rounds={}", rounds)));
  std::vector<Client*> losers = NextRound(venue.entrants).await_losers(random);
  std::vector<double> quiet;
  std::vector<double> meanwhile;
  std::vector<double> seconds;
  while (std::ssize(seconds) < rounds - 1) {
    for (Client* loser : std::span(losers).subspan(1)) {
      loser->send("resign");
      loser->await("ok resign");
    }
    NextRound next(venue.entrants);
    std::this_thread::sleep_for(rest);
    bystanders.time_shots(quiet, [&] { std::this_thread::sleep_for(rest); });
    bystanders.time_shots(meanwhile, [&] {
      const Instant start = system_clock().now();
      losers[0]->send("resign");
      losers = next.await_losers(random);
      seconds.push_back(seconds_since(start));
    });
  }

  const Range range(seconds);
  fmt::print("From the last result of a Swiss round to the start of all {} matches of the next:\n",
             losers.size());
  fmt::print("{:.2f} s in the median of {} rounds, from {:.2f} to {:.2f}. An unrelated shot meanwhile:\n",
             range.median, seconds.size(), range.least, range.most);
  print_heading("ms", "quiet", "pairing");
  print_ratio("median", quantile(quiet, 0.5), quantile(meanwhile, 0.5), 3);
  print_ratio("99th percentile", quantile(quiet, 0.99), quantile(meanwhile, 0.99), 3);
}

int run_tournament(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t programs = 24;
  std::int64_t games = 20;
  std::int64_t tables = 500;
  std::int64_t rounds = 11;
  std::string only;
  read_flags(rig.options_after(
      {{"--only", "One of the two trials", Option::Text{&only, {"round-robin", "swiss"}}},
       {"--programs", "In the round robin", Option::Number{&programs, 2, 100}},
       {"--games", "In each of its pairings", Option::Number{&games, 1, 1000}},
       {"--tables", "Of two entrants, in the Swiss", Option::Number{&tables, 2, 500}},
       {"--rounds", "Of the Swiss, up to as many as tables", Option::Number{&rounds, 2, 100}}}));

  if (only != "swiss") time_round_robin(rig, programs, games);
  if (only.empty()) fmt::print("\n");
  if (only != "round-robin") time_swiss(rig, tables, std::min(rounds, tables));
  return 0;
}

const Command tournament_command{
    "tournament", "Time a round robin against free play, and a large Swiss's rounds", run_tournament};

}  // namespace
}  // namespace naval::bench
