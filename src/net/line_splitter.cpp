#include "naval/net/line_splitter.hpp"

#include <utility>

#include "naval/base/text.hpp"

namespace naval::net {
namespace {

// Telnet's bytes, from RFC 854.
constexpr unsigned char interpret_as_command = 255;
constexpr unsigned char will = 251;  // WILL, WONT, DO and DONT are 251 to 254, and each names an option
constexpr unsigned char subnegotiation_begin = 250;
constexpr unsigned char subnegotiation_end = 240;
constexpr unsigned char lowest_command = 236;  // RFC 1184 adds a few below

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

bool LineSplitter::is_text(unsigned char byte) {
  switch (std::exchange(telnet_, Telnet::text)) {
    case Telnet::text:
      if (byte != interpret_as_command) return true;
      telnet_ = Telnet::command;
      break;
    case Telnet::command:
      if (byte == interpret_as_command) return true;
      if (byte >= will) telnet_ = Telnet::option;
      if (byte == subnegotiation_begin) telnet_ = Telnet::subnegotiation;
      // No such command: a stray byte of some other encoding must not swallow the line's end.
      return byte < lowest_command;
    case Telnet::option:
      break;
    case Telnet::subnegotiation:
      telnet_ = byte == interpret_as_command ? Telnet::subnegotiation_command : Telnet::subnegotiation;
      break;
    case Telnet::subnegotiation_command:
      if (byte != subnegotiation_end) telnet_ = Telnet::subnegotiation;
      break;
  }
  return false;
}

std::optional<std::string> LineSplitter::next(std::string_view& input) {
  while (!input.empty() && !overflowed_) {
    const char byte = input.front();
    input.remove_prefix(1);
    if (!is_text(byte)) {
      overflowed_ = ++negotiated_ > longest_line;
    } else if (byte == '\n' || (byte == '\0' && line_.ends_with('\r'))) {
      if (auto line = finish()) return line;
    } else {
      line_ += byte;
      overflowed_ = line_.size() > longest_line + (byte == '\r' ? 1 : 0);
    }
  }
  return std::nullopt;
}

std::optional<std::string> LineSplitter::finish() {
  std::string line = std::exchange(line_, {});
  negotiated_ = 0;
  if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
  line = trim(line, " \t\r");
  if (line.empty() || overflowed_) return std::nullopt;
  return line;
}

}  // namespace naval::net
