// naval-bench api: what heavy use of the JSON API costs those who sign in and play.
#include <fmt/core.h>

#include <array>
#include <atomic>
#include <future>

#include "honest_players.hpp"
#include "naval/base/random.hpp"
#include "records_fill.hpp"
#include "rig.hpp"

namespace naval::bench {
namespace {

// Each asks again as soon as it is answered, and never for what it has cached.
class ApiReaders {
 public:
  ApiReaders(int port, std::int64_t count, int stored) : port_(port), stored_(stored) {
    for (int reader = 0; reader < count; ++reader)
      readers_.push_back(std::async(std::launch::async, [this, reader] { keep_reading(reader); }));
  }
  ~ApiReaders() { leaving_ = true; }
  ApiReaders(const ApiReaders&) = delete;

  // Returns how many requests were answered. Throws if one was refused.
  std::int64_t leave() {
    leaving_ = true;
    for (auto& reader : readers_) reader.get();
    return served_;
  }

 private:
  void keep_reading(int reader) {
    constexpr int addresses = 32;
    Client connection(port_, 2 + reader % addresses);
    for (SeededRandom random(reader); !leaving_; ++served_) {
      const int some = 1 + random.below(stored_);
      const std::array paths{
          std::string("highscores"),
          std::string("matches"),
          std::string("top/duel?period=last-month"),
          fmt::format("matches/{}", some),
          fmt::format("players/{}", sample_name(some)),
          fmt::format("players/{}/history?limit=100", sample_name(1 + some % regular_players)),
          fmt::format("top/duel?by=points&limit=100&offset={}", some / 2)};
      const std::string& path = paths.at(random.below(paths.size()));
      connection.send(fmt::format("GET /api/v1/{} HTTP/1.1\r\nHost: naval\r\n\r", path));
      const std::string status = connection.next_line();
      if (!status.starts_with("HTTP/1.1 200"))
        throw std::runtime_error(fmt::format("{} got {}", path, status));
      while (!connection.next_line().starts_with('{')) {
      }
    }
  }

  const int port_;
  const int stored_;
  std::atomic<bool> leaving_ = false;
  std::atomic<std::int64_t> served_ = 0;
  std::vector<std::future<void>> readers_;
};

int run_api(const ReadFlags& read_flags) {
  Rig rig;
  std::int64_t rounds = 5;
  std::int64_t readers = 200;
  std::int64_t stored = 50'000;
  read_flags(rig.options_after({
      {"--rounds", "Of three seconds without the readers, and three with them",
       Option::Number{&rounds, 1, 100}},
      {"--readers", "Connections that ask the API", Option::Number{&readers, 1, 800}},
      {"--stored", "Accounts, and matches, in the store",
       Option::Number{&stored, regular_players, 10'000'000}},
  }));

  make_room_for(readers + 100);
  const ScratchFolder scratch(rig.folder);
  const DataFolder data{scratch.path() / "data"};
  fill_store(data, stored, stored);
  Child server({rig.navald, "--data", data.path, "--bind", "127.0.0.1", "--port", "0", "--classic-port",
                "off", "--http-port", "0"},
               scratch.path() / "log", rig.core_for_server());
  const Fields ready = server.await_ready();
  HonestPlayers players(static_cast<int>(ready.integer("port").value()));
  const auto play_for_a_while = [&](Timings& timings) {
    for (const Instant start = system_clock().now(); seconds_since(start) < 3;) players.visit(timings);
  };
  Timings quiet("quiet");
  Timings read("read");
  std::int64_t served = 0;
  double seconds = 0;
  for (std::int64_t round = 0; round < rounds; ++round) {
    play_for_a_while(quiet);
    const Instant start = system_clock().now();
    ApiReaders crowd(static_cast<int>(ready.integer("http-port").value()), readers, static_cast<int>(stored));
    play_for_a_while(read);
    served += crowd.leave();
    seconds += seconds_since(start);
  }
  fmt::print("{} readers got {:.0f} replies a second\n\n", readers, static_cast<double>(served) / seconds);
  read.print_against(quiet);
  return 0;
}

const Command api_command{"api", "Time players beside a crowd that reads the JSON API", run_api};

}  // namespace
}  // namespace naval::bench
