// The targets that need no server.
#include <algorithm>

#include "fuzz/targets.hpp"
#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/listing.hpp"
#include "naval/client/session.hpp"
#include "naval/net/line_splitter.hpp"
#include "naval/net/proxy_header.hpp"

namespace naval::fuzz {
namespace {

// Does with all that it is told what the terminal client's front ends do.
class Viewer final : public client::Listener {
 public:
  Viewer() { session_.listen(this); }

  // A line that starts with `!` is the user's doing. The rest come from the server.
  void take(std::string_view line) {
    const auto on_reply = [this](const client::Reply& reply) { show_reply(reply); };
    session_.connected();
    if (line == "!sit") return session_.sit("find duel", on_reply);
    if (line == "!watch") return session_.watch(MatchId{1}, "", on_reply);
    if (line == "!fire") return session_.fire("A1", on_reply);
    if (line == "!ask") return session_.ask("history", on_reply);
    if (line == "!break") return session_.disconnected();
    session_.receive(std::string(line) + '\n');
    session_.take_output();
  }

 private:
  static void show(const std::string& text) {
    must(is_printable(text), "nothing from a server can steer the terminal", text);
  }

  void on_notice(const std::string& text) override { show(text); }
  void on_entered(bool /*again*/) override { show_match(); }
  void on_match_event(const client::Message& event) override {
    show(describe_table_event(language_, *session_.match(), event));
    show_match();
  }

  void show_match() {
    if (!session_.match() || !session_.match()->started()) return;
    const client::Match& match = *session_.match();
    if (!match.events.empty()) show(describe(language_, match, match.events.back()));
    for (game::Seat seat = 0; seat < match.seats(); ++seat) client::losses(*match.view, seat);
    for (const game::Board& board : match.view->boards()) show(match.view->row_marks(board, 0));
    if (match.over()) show(describe_outcome(language_, match));
    if (session_.fair_play()) show(session_.fair_play()->text);
  }

  void show_reply(const client::Reply& reply) {
    show(reply.ok() ? describe_order(language_, reply.end) : why_refused(language_, reply));
    using enum client::Listing;
    for (const auto listing : {highscores, top, profile, friends, blocks, matches, history, invitations}) {
      for (const std::string& line : tabulate(language_, session_.modes(), listing, reply.rows)) show(line);
    }
    for (const client::Message& row : reply.rows) show(describe_move(language_, row));
  }

  Language language_{};
  client::Profile profile_;
  client::Session session_{language_, profile_, system_clock()};
};

}  // namespace

Split split_lines(std::string_view input, std::size_t packet) {
  net::LineSplitter splitter;
  Split found;
  std::string answers;
  while (!input.empty()) {
    std::string_view unread = input.substr(0, packet);
    input.remove_prefix(unread.size());
    while (auto line = splitter.next_typed(unread, answers)) found.lines.push_back(std::move(*line));
  }
  if (auto line = splitter.finish()) found.lines.push_back(std::move(*line));
  found.overflowed = splitter.overflowed();
  found.negotiates = splitter.negotiates();
  return found;
}

void lines(std::string_view input) {
  const Split whole = split_lines(input);
  must(split_lines(input, 1 + input.size() % 7) == whole, "packets make no difference");
  for (const std::string& line : whole.lines) {
    must(!line.empty() && line == trim(line) && line.find('\n') == std::string::npos, "lines are clean",
         line);
    must(line.size() <= net::LineSplitter::longest_line, "lines keep to the limit", line);
  }
}

void proxy(std::string_view input) {
  using enum net::ProxyHeader::State;
  const net::ProxyHeader whole = net::parse_proxy_header(input);
  if (whole.state == incomplete) must(whole.size > input.size(), "an incomplete header asks for more");
  if (whole.state != complete) return;
  must(whole.size <= input.size(), "a header lies within the input");
  const net::ProxyHeader alone = net::parse_proxy_header(input.substr(0, whole.size));
  must(alone.state == complete && alone.client == whole.client, "what follows a header does not matter");
  for (std::size_t size = 0; size < whole.size; ++size) {
    const net::ProxyHeader part = net::parse_proxy_header(input.substr(0, size));
    must(part.state == incomplete && part.size <= whole.size, "a header's reader never takes what follows");
  }
}

void replies(std::string_view input) {
  Viewer viewer;
  for (const std::string_view line : split(input, "\n")) viewer.take(line);
}

}  // namespace naval::fuzz
