#include "line_link.hpp"

#include <poll.h>

#include <array>

#include "../link/signals.hpp"

namespace naval::client {

bool LineLink::receive() {
  const auto bytes = link.receive();
  if (!bytes) return false;
  for (std::string_view unread = *bytes; auto line = splitter_.next(unread);)
    lines.push_back(std::move(*line));
  return !splitter_.overflowed();
}

void LineLink::await_line(std::optional<Millis> patience) {
  while (lines.empty()) {
    link.send({});
    const short wanted = link.has_unsent() ? POLLIN | POLLOUT : POLLIN;
    std::array<pollfd, 2> watched{{{link.descriptor(), wanted, 0}, {stop_descriptor(), POLLIN, 0}}};
    const int ready =
        ::poll(watched.data(), watched.size(), static_cast<int>(patience ? patience->count() : -1));
    if (ready == 0 || stop_signal() != 0 || !receive()) throw Lost();
  }
}

std::string LineLink::take_line() {
  std::string line = std::move(lines.front());
  lines.pop_front();
  return line;
}

Reply LineLink::ask(const std::string& request) {
  constexpr Seconds time_to_answer{20};
  link.send(request + '\n');
  for (Reply reply;;) {
    await_line(time_to_answer);
    reply.end = Message(take_line());
    if (reply.end.fields.has("measure")) measures.push_back(reply.end);
    const bool wanted = reply.end.name == "match" || reply.end.fields.flag("own");
    if (reply.end.kind == Message::Kind::row && wanted) reply.rows = {reply.end};
    if (reply.ok() || reply.end.kind == Message::Kind::err) return reply;
  }
}

}  // namespace naval::client
