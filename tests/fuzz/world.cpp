#include "fuzz/world.hpp"

#include <sys/socket.h>

#include <thread>

#include "fuzz/targets.hpp"
#include "naval/base/log.hpp"
#include "naval/base/unicode.hpp"
#include "naval/bench/loopback.hpp"
#include "naval/net/sockets.hpp"

namespace naval::fuzz {
namespace {

constexpr int inputs_in_a_world = 300;

// A thread's variables go before the static ones, which the server's threads may be using.
thread_local std::optional<World> the_world;
int inputs_so_far = 0;

// In memory if possible, since a sync would take longer than all the rest.
std::filesystem::path quick_folder() {
  return std::filesystem::is_directory("/dev/shm") ? "/dev/shm" : std::filesystem::temp_directory_path();
}

server::Options options_in(const std::filesystem::path& folder) {
  log::set_level(log::Level::warn);
  return {.data = {folder},
          .bind = {"127.0.0.1"},
          .text_port = std::nullopt,
          .classic_port = 0,
          .http_port = 0,
          .max_rate = 0,
          .hall = {.bot_pause = Millis(0), .classic_practice = true, .sign_ups_a_minute = 0}};
}

}  // namespace

World& World::next() {
  if (inputs_so_far++ % inputs_in_a_world == 0) the_world.emplace();
  return *the_world;
}

World::World() : scratch_(quick_folder()), server_(options_in(scratch_.path()), clock_) {}

Descriptor World::dial_text() const {
  return net::connect_local(DataFolder{scratch_.path()}.text_socket());
}

Descriptor World::dial_control() const {
  return net::connect_local(DataFolder{scratch_.path()}.control_socket());
}

void World::skip(Seconds time) {
  clock_.skipped += time.count();
  std::this_thread::sleep_for(Millis(6));
}

std::string say_all(const Descriptor& socket, std::string_view bytes) {
  std::string answer;
  try {
    bench::send_all(socket, bytes);
    ::shutdown(socket.get(), SHUT_WR);
    for (;;) bench::receive_more(socket, answer);
  } catch (const bench::Disconnected&) {
    return answer;
  }
}

bool check_text_line(std::string_view line) {
  must(is_printable(line), "no line can steer a terminal", line);
  must(!line.starts_with("err unavailable"), "with a sound disk, no request fails inside the server", line);
  const bool ends_reply = line.starts_with("ok ") || line.starts_with("err ");
  must(ends_reply || line.starts_with("= ") || line.starts_with("* ") || line.starts_with("|"),
       "every line has a mark", line);
  return ends_reply;
}

}  // namespace naval::fuzz
