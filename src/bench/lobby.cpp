// naval-bench lobby: whether listing and finding matches slow down as a server fills.
#include <fmt/core.h>

#include "figures.hpp"
#include "naval/bench/loopback.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

// A server with `size` duels under way and as many rooms. Half of each are public.
class FilledServer {
 public:
  FilledServer(const Rig& rig, std::int64_t size) : timings(std::to_string(size)), size_(size), server_(rig) {
    // The private matches are the newest, so a list has to get past them. The rooms have least time to wait.
    for (int match = 0; match < size; ++match) start_duel(match < size / 2);
    for (int player = 0; player < size / 2 * 2; ++player) seat(find_duel);
    for (auto room = size / 2; room < size; ++room) seat(create_duel);
  }

  void visit() {
    for (const char* request : {"matches limit=1", "matches", find_duel})
      timings.time(request, [&] { visitor_.ask(request); });
    visitor_.ask("leave");
  }

  // The oldest public match and room are the first whose clocks run out.
  void check_still_full() {
    const auto is = [](Client& player, std::string_view state) {
      player.send("board");
      std::string line;
      while (!line.starts_with("ok ") && !line.starts_with("err ")) line = player.next_line();
      return Fields(line).text("state") == state;
    };
    if (!is(seated_.front(), "playing") || !is(seated_.at(size_), "starting"))
      throw std::runtime_error("clocks ran out before the end; try a smaller --large or fewer --visits");
  }

  Timings timings;

 private:
  static constexpr const char* find_duel = "find duel";
  static constexpr const char* create_duel = "create duel clock=3600";

  Fields seat(const char* request) { return seated_.emplace_back(new_guest(server_.port)).ask(request); }

  // The second player hangs up, to spare a descriptor. The first keeps the match awake.
  void start_duel(bool in_public) {
    const Fields ticket = seat(in_public ? find_duel : create_duel);
    Client second = new_guest(server_.port);
    second.ask(fmt::format("join {} {}", ticket.text("match"), ticket.text("code")));
    seated_.back().ask("ready");
    second.ask("ready");
  }

  const std::int64_t size_;
  FreshServer server_;
  std::vector<Client> seated_;
  Client visitor_ = new_guest(server_.port);
};

int run_lobby(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t large_size = 5000;
  std::int64_t small_size = 50;
  std::int64_t visits = 500;
  read_flags(rig.options_after(
      {{"--large", "Rooms, and matches, on the full server", Option::Number{&large_size, 2, 10'000}},
       {"--small", "Rooms, and matches, on the quiet one", Option::Number{&small_size, 2, 1000}},
       {"--visits", "How often each request is timed", Option::Number{&visits, 1, 100'000}}}));

  make_room_for((large_size + small_size) * 5 / 2);
  FilledServer large(rig, large_size);
  FilledServer small(rig, small_size);
  for (std::int64_t visit = 0; visit < visits; ++visit) {
    for (FilledServer* server : {&small, &large}) server->visit();
  }
  for (FilledServer* server : {&small, &large}) server->check_still_full();
  large.timings.print_against(small.timings);
  return 0;
}

const Command lobby_command{"lobby", "Time matches and find on a full server and a quiet one", run_lobby};

}  // namespace
}  // namespace naval::bench
