#pragma once

#include <list>
#include <map>
#include <vector>

#include "message.hpp"

namespace naval::push {

// The messages that wait, and whose turn it is. Each service has a line and limits of its own, so one that
// hangs holds up no other. A device is sent one message at a time. For one thread.
class Backlog {
 public:
  // It takes the place of one that waits about the same match. False if there is no room.
  bool add(Message message);
  // Those to post now. Each must then be finished.
  std::vector<Message> take_due(Instant now);
  Message finish(const std::string& endpoint);
  // For a finished one that failed: its device gets nothing until then, and it is tried again a few times.
  void put_off(Message message, Instant until);

  bool empty() const;

 private:
  struct Line {
    std::list<Message> waiting;
    int posting = 0;
  };

  std::map<std::string, Line> lines_;       // by service
  std::map<std::string, Message> posting_;  // by endpoint
  std::map<std::string, Instant> resting_;  // by endpoint
};

}  // namespace naval::push
