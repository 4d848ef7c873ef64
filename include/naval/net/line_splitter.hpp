#pragma once

#include <cstddef>
#include <optional>
#include <string>
#include <string_view>

namespace naval::net {

// Finds the lines in a stream of bytes, however it is cut into packets. A line ends in LF, CR LF or CR NUL.
// A byte-order mark, spaces around a line and blank lines are dropped.
class LineSplitter {
 public:
  static constexpr std::size_t longest_line = 4096;

  // Takes bytes from the front of `input` up to the end of the next line, or all if there is none.
  std::optional<std::string> next(std::string_view& input);
  // The same for what may come from a terminal: corrections are carried out, and telnet's commands are taken
  // out. What its options are to be answered with is added to `answers`.
  std::optional<std::string> next_typed(std::string_view& input, std::string& answers);
  // At the end of input: the last line, if it had no line end.
  std::optional<std::string> finish();

  // Once true, there are no more lines.
  bool overflowed() const { return overflowed_; }
  // Whether the client has named a telnet option.
  bool negotiates() const { return negotiates_; }

 private:
  enum class Telnet : unsigned char { text, command, option, subnegotiation, subnegotiation_command };

  bool is_text(unsigned char byte, std::string& answers);
  bool correct(unsigned char key);
  bool ends_line(char byte);

  std::string line_;
  std::size_t dropped_ = 0;  // commands and corrections in this line
  Telnet telnet_ = Telnet::text;
  unsigned char command_ = 0;
  bool negotiates_ = false;
  bool overflowed_ = false;
};

}  // namespace naval::net
