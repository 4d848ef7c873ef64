#pragma once

#include <deque>
#include <stdexcept>

#include "../link/link.hpp"
#include "naval/client/message.hpp"
#include "naval/net/line_splitter.hpp"

namespace naval::client {

// A connection to the server that is read a line at a time, so that its protocol can change between two.
class LineLink {
 public:
  // The connection has ended or fallen silent, or a signal asks the program to stop.
  struct Lost : std::exception {};

  explicit LineLink(Link link) : link(std::move(link)) {}

  // Takes in what has arrived. False once the connection has ended.
  bool receive();
  // Until there is a line. Throws Lost.
  void await_line(std::optional<Millis> patience);
  std::string take_line();
  // Skips events but for measures, and keeps one row: the last that is a match, or marked as the asker's own.
  // Throws Lost.
  Reply ask(const std::string& request);

  Link link;
  std::deque<std::string> lines;
  std::vector<Message> measures;  // the server tells each only once

 private:
  net::LineSplitter splitter_;
};

}  // namespace naval::client
