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

class LobbyCommand final : public Command {
 public:
  std::string name() const override { return "lobby"; }
  std::string summary() const override { return "Time matches and find on a full server and a quiet one"; }

  std::vector<Option> options() override {
    return rig_.options_after(
        {{"--large", "Rooms, and matches, on the full server", Option::Number{&large_, 2, 10'000}},
         {"--small", "Rooms, and matches, on the quiet one", Option::Number{&small_, 2, 1000}},
         {"--visits", "How often each request is timed", Option::Number{&visits_, 1, 100'000}}});
  }

  int run() override {
    make_room_for((large_ + small_) * 5 / 2);
    FilledServer large(rig_, large_);
    FilledServer small(rig_, small_);
    for (std::int64_t visit = 0; visit < visits_; ++visit) {
      for (FilledServer* server : {&small, &large}) server->visit();
    }
    for (FilledServer* server : {&small, &large}) server->check_still_full();
    large.timings.print_against(small.timings);
    return 0;
  }

 private:
  Rig rig_;
  std::int64_t large_ = 5000;
  std::int64_t small_ = 50;
  std::int64_t visits_ = 500;
};

const Listed<LobbyCommand> lobby_command;

}  // namespace
}  // namespace naval::bench
