#include "naval/net/line_splitter.hpp"

#include <utility>

#include "naval/base/text.hpp"

namespace naval::net {
namespace {

// Telnet's bytes, from RFC 854.
namespace telnet {
constexpr unsigned char interpret_as_command = 255;
constexpr unsigned char do_not = 254;  // these four each name an option
constexpr unsigned char please_do = 253;
constexpr unsigned char will_not = 252;
constexpr unsigned char will = 251;
constexpr unsigned char subnegotiation_begin = 250;
constexpr unsigned char erase_line = 248;
constexpr unsigned char erase_character = 247;
constexpr unsigned char interrupt = 244;
constexpr unsigned char subnegotiation_end = 240;
constexpr unsigned char lowest_command = 236;  // RFC 1184 adds a few below

// Every option stays off. A WONT or DONT agrees with that, and an answer to it could start a loop.
std::string refusal_of(unsigned char command, unsigned char option) {
  if (command != will && command != please_do) return {};
  return {static_cast<char>(interpret_as_command), static_cast<char>(command == will ? do_not : will_not),
          static_cast<char>(option)};
}
}  // namespace telnet

constexpr unsigned char control_u = 0x15;
constexpr unsigned char delete_key = 0x7f;

constexpr std::string_view byte_order_mark = "\xEF\xBB\xBF";

}  // namespace

bool LineSplitter::is_text(unsigned char byte, std::string& answers) {
  using namespace telnet;
  switch (std::exchange(telnet_, Telnet::text)) {
    case Telnet::text:
      if (byte != interpret_as_command) return !correct(byte);
      telnet_ = Telnet::command;
      break;
    case Telnet::command:
      if (byte == interpret_as_command) return true;
      command_ = byte;
      if (byte >= will) telnet_ = Telnet::option;
      if (byte == subnegotiation_begin) telnet_ = Telnet::subnegotiation;
      if (byte == erase_character) correct(delete_key);
      if (byte == erase_line || byte == interrupt) correct(control_u);
      // No such command: a stray byte of some other encoding must not swallow the line's end.
      return byte < lowest_command;
    case Telnet::option:
      negotiates_ = true;
      answers += refusal_of(command_, byte);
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

// False for a key that corrects nothing.
bool LineSplitter::correct(unsigned char key) {
  if (key != '\b' && key != delete_key && key != control_u) return false;
  std::size_t kept = key == control_u || line_.empty() ? 0 : line_.size() - 1;
  while (kept > 0 && (line_[kept] & 0xC0) == 0x80) --kept;  // all the bytes of a UTF-8 character
  line_.resize(kept);
  return true;
}

// Else it joins the line.
bool LineSplitter::ends_line(char byte) {
  if (byte == '\n' || (byte == '\0' && line_.ends_with('\r'))) return true;
  line_ += byte;
  overflowed_ = line_.size() > longest_line + (byte == '\r' ? 1 : 0);
  return false;
}

std::optional<std::string> LineSplitter::next(std::string_view& input) {
  while (!input.empty() && !overflowed_) {
    const char byte = input.front();
    input.remove_prefix(1);
    if (!ends_line(byte)) continue;
    if (auto line = finish()) return line;
  }
  return std::nullopt;
}

std::optional<std::string> LineSplitter::next_typed(std::string_view& input, std::string& answers) {
  while (!input.empty() && !overflowed_) {
    const char byte = input.front();
    input.remove_prefix(1);
    if (!is_text(byte, answers)) {
      overflowed_ = ++dropped_ > longest_line;
    } else if (ends_line(byte)) {
      if (auto line = finish()) return line;
    }
  }
  return std::nullopt;
}

std::optional<std::string> LineSplitter::finish() {
  std::string line = std::exchange(line_, {});
  dropped_ = 0;
  if (line.starts_with(byte_order_mark)) line.erase(0, byte_order_mark.size());
  line = trim(line, " \t\r");
  if (line.empty() || overflowed_) return std::nullopt;
  return line;
}

}  // namespace naval::net
