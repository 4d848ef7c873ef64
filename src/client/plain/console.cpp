#include "console.hpp"

#include <unistd.h>

#include <array>
#include <cerrno>
#include <cstdio>

#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

// More than any request may have, so a line that was cut here is still refused as too long.
constexpr std::size_t longest_kept_line = 8192;

void write_out(std::string_view text) {
  std::fwrite(text.data(), 1, text.size(), stdout);
  std::fflush(stdout);
}

}  // namespace

Console::Console() : interactive_(::isatty(STDIN_FILENO) != 0) {}

Console::~Console() {
  hide_typing(false);
  if (!open_prompt_.empty()) write_out("\n");
}

bool Console::output_failed() const {
  return std::ferror(stdout) != 0;
}

void Console::print(std::string_view line) {
  write_out((open_prompt_.empty() ? "" : "\n") + printable(line) + '\n');
  open_prompt_.clear();
}

void Console::prompt(const std::string& text) {
  if (text == open_prompt_) return;
  write_out((open_prompt_.empty() ? "" : "\n") + text);
  open_prompt_ = text;
}

void Console::answered(std::string_view shown) {
  if (!interactive_) {
    write_out(excerpt(shown, 400) + '\n');
  } else if (before_hiding_ || ::isatty(STDOUT_FILENO) == 0) {
    write_out("\n");
  }
  open_prompt_.clear();
}

void Console::hide_typing(bool hidden) {
  if (!interactive_ || (!hidden && !before_hiding_)) return;
  if (!hidden) {
    ::tcsetattr(STDIN_FILENO, TCSANOW, &*before_hiding_);
    before_hiding_.reset();
    return;
  }
  termios settings{};
  if (::tcgetattr(STDIN_FILENO, &settings) != 0) return;
  // Done afresh each time, since a shell turns the echo back on after Ctrl-Z.
  if (!before_hiding_) before_hiding_ = settings;
  settings.c_lflag &= ~static_cast<tcflag_t>(ECHO | ECHONL);
  ::tcsetattr(STDIN_FILENO, TCSANOW, &settings);
}

void Console::read() {
  std::array<char, 4096> buffer{};
  const ssize_t count = ::read(STDIN_FILENO, buffer.data(), buffer.size());
  if (count <= 0) {
    closed_ = count == 0 || (errno != EINTR && errno != EAGAIN);
    return;
  }
  if (unread_.find('\n') == std::string::npos && unread_.size() > longest_kept_line)
    unread_.resize(longest_kept_line);
  unread_.append(buffer.data(), count);
}

std::optional<std::string> Console::peek() const {
  const auto end = unread_.find('\n');
  if (unread_.empty() || (end == std::string::npos && !closed_)) return std::nullopt;
  std::string line = unread_.substr(0, end);
  if (line.ends_with('\r')) line.pop_back();
  if (constexpr std::string_view byte_order_mark = "\uFEFF"; line.starts_with(byte_order_mark)) {
    line.erase(0, byte_order_mark.size());
  }
  return trim_spaces(line);
}

void Console::drop_line() {
  const auto end = unread_.find('\n');
  unread_.erase(0, end == std::string::npos ? end : end + 1);
}

}  // namespace naval::client
