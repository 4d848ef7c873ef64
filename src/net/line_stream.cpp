#include "naval/net/line_stream.hpp"

namespace naval::net {

std::optional<std::string> PlainLineStream::read_line() {
  for (;;) {
    if (auto line = buffered_line()) return line;
    if (overflowed()) connection().dismiss(Farewell::too_long);
    if (input_ended_ || connection().closing()) return std::nullopt;
    receive();
  }
}

std::optional<std::string> PlainLineStream::buffered_line() {
  if (connection().closing()) return std::nullopt;
  const bool whole_buffer = unread_.size() == buffer_.size();
  const bool negotiated_before = splitter_.negotiates();
  std::string answers;
  auto line = splitter_.next_typed(unread_, answers);
  if (!answers.empty() || splitter_.negotiates() != negotiated_before) connection().answer_telnet(answers);
  if (!line && input_ended_) line = splitter_.finish();
  // A flood that holds no line is slowed like any other.
  if (line || whole_buffer) throttle_.admit(connection().pace);
  return line;
}

void PlainLineStream::receive() {
  unread_ = {buffer_.data(), connection().receive(buffer_)};
  input_ended_ = unread_.empty();
}

}  // namespace naval::net
