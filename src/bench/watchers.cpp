// naval-bench watchers: what a crowd at one duel costs its players, and those of another duel.
#include <fmt/core.h>

#include "figures.hpp"
#include "long_duel.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

struct TwoDuels {
  TwoDuels(int port, const std::string& condition) : first(port), other(port), timings(condition) {}

  void fire(int shot) {
    timings.time("both shots", [&] {
      timings.time("the first shot", [&] { first.fire(shot); });
      timings.time("the other duel's", [&] { other.fire(shot); });
    });
  }

  LongDuel first;
  LongDuel other;
  Timings timings;
};

int run_watchers(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t watchers = 1000;
  std::int64_t shots = LongDuel::most_shots;
  read_flags(rig.options_after(
      {{"--watchers", "Of the first duel, with draw=on", Option::Number{&watchers, 1, 28'000}},
       {"--shots", "How many to time in each duel", Option::Number{&shots, 1, LongDuel::most_shots}}}));

  make_room_for(watchers);
  const FreshServer server(rig);
  TwoDuels warm_up(server.port, "");
  TwoDuels alone(server.port, "alone");
  TwoDuels watched(server.port, "watched");
  std::vector<Client> crowd;
  while (std::ssize(crowd) < watchers)
    crowd.emplace_back(new_guest(server.port, true)).ask("watch " + watched.first.way_in);

  for (int shot = 0; shot < shots; ++shot) {
    // The crowd has left the caches cold, which would slow whichever pair came first.
    for (TwoDuels* duels : {&warm_up, &alone, &watched}) duels->fire(shot);
    // One shot's news fits a socket's buffer, so it can be read when nothing is being timed.
    for (Client& watcher : crowd) {
      if (watcher.await("* shot ").text("cell") != LongDuel::cell_of(shot))
        throw std::runtime_error("a watcher missed a shot");
      watcher.await("|");
    }
  }
  fmt::print("Each of {} watchers was told and shown all {} shots.\n", watchers, shots);
  watched.timings.print_against(alone.timings);
  return 0;
}

const Command watchers_command{"watchers", "Time a shot in a watched duel, and one in another after it",
                               run_watchers};

}  // namespace
}  // namespace naval::bench
