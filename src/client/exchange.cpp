#include "naval/client/exchange.hpp"

#include <algorithm>

namespace naval::client {
namespace {

// Far above anything that an honest server sends.
constexpr std::size_t longest_line = std::size_t{64} * 1024;
constexpr std::size_t longest_reply = std::size_t{4} * 1024 * 1024;

}  // namespace

void Exchange::ask(std::string_view request, OnReply on_reply) {
  // A line end in somebody's text must not begin a second request.
  std::ranges::replace_copy_if(
      request, std::back_inserter(output_), [](char byte) { return byte == '\n' || byte == '\r'; }, ' ');
  output_ += '\n';
  pending_.push_back(std::move(on_reply));
}

bool Exchange::receive(std::string_view bytes) {
  while (!bytes.empty()) {
    const auto end = bytes.find('\n');
    partial_ += bytes.substr(0, end);
    if (partial_.size() > longest_line || row_bytes_ > longest_reply) return false;
    if (end == std::string_view::npos) break;
    bytes.remove_prefix(end + 1);
    if (partial_.ends_with('\r')) partial_.pop_back();
    read(std::exchange(partial_, {}));
  }
  return true;
}

void Exchange::read(std::string_view line) {
  Message message(line);
  if (message.kind == Message::Kind::event || message.kind == Message::Kind::other || pending_.empty()) {
    return on_message_(message);
  }
  if (message.kind == Message::Kind::row) {
    row_bytes_ += line.size() + sizeof(Message);
    rows_.push_back(std::move(message));
    return;
  }
  const Reply reply{std::move(message), std::exchange(rows_, {})};
  row_bytes_ = 0;
  const OnReply on_reply = std::move(pending_.front());
  pending_.pop_front();
  if (on_reply) on_reply(reply);
}

void Exchange::reset() {
  while (!pending_.empty()) {
    for (const OnReply& on_reply : std::exchange(pending_, {})) {
      if (on_reply) on_reply({});
    }
  }
  rows_.clear();
  row_bytes_ = 0;
  partial_.clear();
  output_.clear();
}

}  // namespace naval::client
