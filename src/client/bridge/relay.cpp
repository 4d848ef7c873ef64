#include "relay.hpp"

#include <poll.h>
#include <sys/socket.h>

#include <array>

#include "../link/signals.hpp"

namespace naval::client {

Relay::Ending Relay::run() {
  do {
    tell_program();
    server_.link.send({});
    // A program that floods is read only as fast as the server takes it.
    const bool backed_up = server_.link.has_unsent();
    std::array<pollfd, 3> watched{
        {{server_.link.descriptor(), static_cast<short>(backed_up ? POLLIN | POLLOUT : POLLIN), 0},
         {program_left_ || backed_up ? -1 : program_.descriptor(), POLLIN, 0},
         {stop_descriptor(), POLLIN, 0}}};
    ::poll(watched.data(), watched.size(), -1);
    if (watched[1].revents != 0) hear_program();
  } while (stop_signal() == 0 && server_.receive());
  // As the classic door hangs up after the score, a program may read until then.
  ::shutdown(program_.descriptor(), SHUT_WR);
  if (scored_) return Ending::score;
  return program_left_ ? Ending::program_left : Ending::server_left;
}

// All that came together goes together, since a student's program may count on one `recv` for a map.
void Relay::tell_program() {
  std::string text;
  while (!server_.lines.empty()) {
    const std::string line = server_.take_line();
    console_.print("< " + line);
    scored_ = line.starts_with("score ");
    if (line.starts_with("erro:") && refusals_++ == 0) first_refusal_ = line;
    text += line + '\n';
  }
  program_.send(text);
}

void Relay::hear_program() {
  const auto print = [&](const std::string& line) { console_.print("> " + line); };
  if (const auto bytes = program_.receive()) {
    for (std::string_view unread = *bytes; const auto line = said_.next(unread);) print(*line);
    return server_.link.send(*bytes);
  }
  if (const auto unfinished = said_.finish()) print(*unfinished);
  program_left_ = true;
  // The server still uses what was sent ahead, and then resigns for it.
  ::shutdown(server_.link.descriptor(), SHUT_WR);
}

}  // namespace naval::client
