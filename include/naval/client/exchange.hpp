#pragma once

#include <deque>
#include <functional>
#include <string>
#include <utility>

#include "naval/client/message.hpp"

namespace naval::client {

using OnReply = std::function<void(const Reply&)>;

// Pairs requests with their replies, over bytes that somebody else carries.
class Exchange {
 public:
  explicit Exchange(std::function<void(const Message&)> on_message) : on_message_(std::move(on_message)) {}

  void ask(std::string_view request, OnReply on_reply = {});
  std::string take_output() { return std::exchange(output_, {}); }

  // Lines that belong to no reply go to `on_message`. False once a line or a reply is absurdly long.
  bool receive(std::string_view bytes);

  // Ends every waiting request as lost.
  void reset();
  bool waiting() const { return !pending_.empty(); }

 private:
  void read(std::string_view line);

  std::function<void(const Message&)> on_message_;
  std::deque<OnReply> pending_;
  std::vector<Message> rows_;
  std::size_t row_bytes_ = 0;
  std::string partial_;
  std::string output_;
};

}  // namespace naval::client
