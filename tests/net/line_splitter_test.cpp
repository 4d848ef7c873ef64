#include "naval/net/line_splitter.hpp"

#include "support/catch.hpp"

namespace naval::net {
namespace {

using namespace std::string_literals;
using Texts = std::vector<std::string>;

// The same whatever the size of the packets.
Texts lines_in(const std::string& bytes, const std::string& answers_due = "") {
  std::vector<Texts> results;
  for (const std::size_t packet : {bytes.size(), std::size_t{1}, std::size_t{3}}) {
    LineSplitter splitter;
    std::string answers;
    Texts& lines = results.emplace_back();
    for (std::size_t at = 0; at < bytes.size(); at += packet) {
      std::string_view input = std::string_view(bytes).substr(at, packet);
      while (const auto line = splitter.next_typed(input, answers)) lines.push_back(*line);
    }
    if (const auto last = splitter.finish()) lines.push_back(*last);
    if (splitter.overflowed()) lines.emplace_back("too long");
    CHECK(lines == results.front());
    CHECK(answers == answers_due);
  }
  return results.front();
}

TEST_CASE("a line ends in LF, CR LF or CR NUL, and the last needs no end") {
  CHECK(lines_in("a\nb\r\nc\r\0d\re"s) == Texts{"a", "b", "c", "d\re"});
}

TEST_CASE("a byte-order mark, blank lines and spaces around a line are dropped") {
  CHECK(lines_in("\xEF\xBB\xBF ping\t\n\n \r\n a  b \n") == Texts{"ping", "a  b"});
}

TEST_CASE("telnet's options are refused and its commands dropped, also in the middle of a line") {
  CHECK(lines_in("\xFF\xFD\x03pi\xFF\xFB\nn\xFF\xF1g\xFF\xFA\x1F\n\xFF\xFF\xFF\xF0\n",
                 "\xFF\xFC\x03\xFF\xFE\n") == Texts{"ping"});
  CHECK(lines_in("a\xFF\nb\n") == Texts{"a", "b"});
}

TEST_CASE("a refusal of an option is not answered") {
  CHECK(lines_in("\xFF\xFC\x01\xFF\xFE\x01ping\n") == Texts{"ping"});
}

TEST_CASE("corrections erase a whole character, or the line, and never more") {
  CHECK(lines_in("pinh\bg\npinç\x7fg\npin😀\xFF\xF7g\n\b\b\x7fping\n") == Texts(4, "ping"));
  CHECK(lines_in("no\x15ping\nno\xFF\xF8ping\nno\xFF\xF4ping\n") == Texts(3, "ping"));
}

TEST_CASE("what does not come from a terminal is not corrected") {
  std::string_view input = "pinh\bg\n";
  CHECK(LineSplitter().next(input) == "pinh\bg");
}

TEST_CASE("a line may have 4,096 bytes and no more") {
  const std::string longest(4096, 'x');
  CHECK(lines_in(longest + "\r\na\n") == Texts{longest, "a"});
  CHECK(lines_in("a\n" + longest + "x\nb\n") == Texts{"a", "too long"});
  CHECK(lines_in("\xFF\xFA" + longest) == Texts{"too long"});
  CHECK(lines_in(std::string(4097, '\b')) == Texts{"too long"});
}

}  // namespace
}  // namespace naval::net
