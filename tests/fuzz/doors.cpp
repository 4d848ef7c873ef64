// The targets that send any bytes through one of the server's doors.
#include <algorithm>

#include "../../src/protocol/classic_lines.hpp"
#include "fuzz/targets.hpp"
#include "fuzz/world.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/bench/loopback.hpp"

namespace naval::fuzz {
namespace {

bool is_classic_line(std::string_view line) {
  const bool is_row = line.size() == 9 && line.find_first_not_of(".+-x01 ") == std::string_view::npos;
  return is_row || line == "5" || line == "coordenadas?" || line == "fim" || line.starts_with("score ") ||
         (line.starts_with("erro: ") && is_printable(line));
}

// A client that is ready and has sent its bombs ahead is kept waiting for the start, rightly.
bool would_wait_for_start(std::string_view input) {
  int count = 0;
  bool ready = false;
  for (const std::string& line : split_lines(input).lines) {
    if (++count > 1000) return true;
    const auto kind = protocol::parse_classic_line(line).kind;
    if (kind == protocol::ClassicLine::Kind::start) return false;
    ready = ready || kind == protocol::ClassicLine::Kind::ready;
  }
  return ready;
}

// A client that names a telnet option has it refused, and its lines end in CR LF.
std::string as_shown(const std::string& answer, std::string_view input) {
  if (!split_lines(input).negotiates) return answer;
  std::string shown;
  for (std::string_view rest = answer; !rest.empty();) {
    const bool refuses = rest.size() >= 3 && (rest.starts_with("\xFF\xFC") || rest.starts_with("\xFF\xFE"));
    if (!refuses && !rest.starts_with("\r\n")) shown += rest.front();
    rest.remove_prefix(refuses ? 3 : 1);
  }
  return shown;
}

}  // namespace

void requests(std::string_view input) {
  const std::string answer = as_shown(say_all(World::next().dial_text(), input), input);
  must(answer.ends_with('\n'), "the server ends its last line", answer);
  const auto heard = split(answer, "\n");
  const auto replies = std::ranges::count_if(heard, check_text_line);
  const auto asked = std::ssize(split_lines(input).lines);
  const bool cut_short = heard.back() == "ok quit" || heard.back() == "* bye reason=slow";
  must(cut_short ? replies <= asked : replies == asked, "each request gets one reply", heard.back());
}

void classic(std::string_view input) {
  const std::string sent = (would_wait_for_start(input) ? "inicio\n" : "") + std::string(input);
  const std::string answer =
      as_shown(say_all(bench::connect_loopback(*World::next().ports().classic), sent), sent);
  must(answer.starts_with("5\n5\n"), "a classic client is seated", answer);
  for (const std::string_view line : split(answer, "\n")) {
    must(is_classic_line(line), "the classic door says nothing else", line);
  }
}

void web(std::string_view input) {
  const std::string answer = say_all(bench::connect_loopback(*World::next().ports().http), input);
  must(answer.empty() || answer.starts_with("HTTP/1.1 "), "the web door answers in HTTP", answer);
  must(!answer.starts_with("HTTP/1.1 500"), "no request fails inside the server", answer);
}

}  // namespace naval::fuzz
