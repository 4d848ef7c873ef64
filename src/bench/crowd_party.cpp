#include "crowd_party.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <limits>
#include <thread>

#include "naval/game/rules.hpp"

namespace naval::bench {
namespace {

constexpr int party_size = 4;

bool is_in_play(const Member::Line& board) {
  return board["state"] == "playing" && std::ranges::any_of(board.rows, [&](const Member::Line& row) {
           return row.kind == "seat" && row["seat"] == board["seat"] && row["state"] == "in";
         });
}

bool is_awaited(const Member::Line& board) {
  if (board.fields.has("round")) return !board.fields.has("aimed");
  return !board.fields.has("turn") || board["turn"] == board["seat"];
}

}  // namespace

Party::Party(int number, std::uint64_t seed, Acknowledged& acknowledged, Millis pause)
    : number_(number), random_(seed), acknowledged_(acknowledged), pause_(pause) {
  for (int member = 0; member < party_size; ++member) members_.emplace_back(acknowledged);
}

void Party::play(int port, const std::atomic<bool>& playing) {
  for (Member& member : members_) {
    member.connect(port);
    member.audit(2);
    if (member.playing() != nullptr && member.playing()->mode == "solo") member.ok("solo");
  }
  while (playing) {
    if (play_turn(port)) continue;
    for (Member& member : members_) member.audit(1);
    if (std::ranges::any_of(members_, &Member::playing)) throw BrokenPromise("a match has lost its players");
    mingle(port);
    start_match();
  }
}

void Party::audit(int port) {
  for (auto* group : {&members_, &gone_}) {
    for (Member& member : *group) {
      member.connect(port);
      member.audit(std::numeric_limits<std::size_t>::max());
      member.hang_up();
    }
  }
}

// Between matches players come, go, register and make friends.
void Party::mingle(int port) {
  std::swap(members_.front(), members_.at(random_.below(party_size)));
  if (one_in(3)) {
    gone_.push_back(std::exchange(members_.back(), Member(acknowledged_)));
    gone_.back().hang_up();
    members_.back().connect(port);
  }
  for (Member& member : members_) {
    if (!member.has_account() && (number_ == 0 || one_in(4))) {
      member.register_as(fmt::format("marujo-{}-{}", number_, ++names_taken_));
    }
  }
  if (members_[0].has_account() && members_[1].has_account()) {
    members_[0].ask_friendship(members_[1]);
    if (!one_in(4)) members_[1].ask_friendship(members_[0]);
  }
  for (const char* request : {"history", "top duel", "highscores", "matches"}) members_[0].ok(request);
}

void Party::start_match() {
  const game::Rules& mode = game::modes()[random_.below(static_cast<int>(game::modes().size()))];
  if (mode.solitary()) {
    members_[0].take_part({members_[0].ok("solo")["match"], "solo"});
    return;
  }
  const int seats = 2 + random_.below(std::min(mode.most_seats, party_size) - 1);
  seat_table(std::string(mode.name), std::span(members_).first(seats));
}

void Party::seat_table(const std::string& mode, std::span<Member> table) {
  // The public melee is left to the classic client.
  const bool in_public = number_ == 0 && mode != "melee";
  const bool with_bot = !in_public && one_in(4);
  const std::string wish = fmt::format("{} {}", mode, table.size());
  const Member::Line ticket = table[0].ok(in_public ? "find " + wish : "create " + wish + " clock=3600");
  const std::string way_in = fmt::format("{} {}", ticket["match"], ticket["code"]);

  const auto people = table.first(table.size() - (with_bot ? 1 : 0));
  for (Member& member : people) member.take_part({ticket["match"], mode, member.has_account() && !with_bot});
  if (table.size() < members_.size()) members_.back().ok("watch " + way_in);
  for (Member& member : people.subspan(1)) member.ok(in_public ? "find " + wish : "join " + way_in);
  if (with_bot) table[0].ok("bot easy");
  if (mode == "minefield") return;
  for (Member& member : people) member.ok("ready");
}

// Each member whose shot is awaited fires. False if none is in play.
bool Party::play_turn(int port) {
  std::vector<std::pair<Member*, Member::Line>> in_play;
  for (Member& member : members_) {
    if (member.playing() == nullptr) continue;
    if (one_in(200)) member.connect(port);
    Member::Line board = member.ask("board");
    if (board["match"] == member.playing()->match && is_in_play(board)) {
      in_play.emplace_back(&member, std::move(board));
    }
  }
  if (in_play.empty()) return false;

  const auto awaited = std::ranges::count_if(in_play, [](const auto& at) { return is_awaited(at.second); });
  const bool bomb_waiting = in_play[0].second.fields.has("round") && awaited < std::ssize(in_play);
  if (one_in(50)) in_play[0].first->ok("say Fogo à vontade!");
  // A resignation that ends a melee would keep an acknowledged bomb from falling, as the rules have it.
  if (!bomb_waiting && one_in(120)) {
    // A computer player may have ended the match since the look at the board.
    in_play[0].first->ask("resign");
    return true;
  }
  if (awaited == 0) std::this_thread::sleep_for(Millis(1));
  for (auto& [member, board] : in_play) {
    if (!is_awaited(board)) continue;
    std::this_thread::sleep_for(pause_);
    member->fire(aim(board));
    // Boards that were read before this shot may be out of date.
    break;
  }
  return true;
}

std::vector<std::string> Party::aim(const Member::Line& board) {
  std::vector<std::string> open;
  for (const Member::Line& row : board.rows) {
    if (row.kind != "row" || row["board"] == board["seat"]) continue;
    const std::string marks = row["cells"];
    for (std::size_t column = 0; column < marks.size(); ++column) {
      if (marks[column] == '.' || board.fields.has("round")) {
        open.push_back(row["label"] + std::to_string(column + 1));
      }
    }
  }
  std::vector<std::string> order;
  while (!open.empty() && std::ssize(order) < (board["mode"] == "solo" ? 3 : 1)) {
    std::swap(open.back(), open[random_.below(static_cast<int>(open.size()))]);
    order.push_back(std::move(open.back()));
    open.pop_back();
  }
  return order;
}

}  // namespace naval::bench
