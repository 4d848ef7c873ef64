#include "crowd_party.hpp"

#include <fmt/core.h>

#include <algorithm>
#include <array>
#include <limits>
#include <span>
#include <thread>

#include "naval/game/rules.hpp"

namespace naval::bench {
namespace {

constexpr int party_size = 4;
constexpr std::size_t slow_matches_at_once = 2;
// Small seas, so that salvos end some matches.
constexpr std::array house_rules{"size=5x6 fleet=V,2 shots=4", "size=6x5 fleet=3,1,1 touch=no shots=ships",
                                 "size=5x5 fleet=T again=yes", "size=16x16 fleet=8,T,V touch=no shots=5"};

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
    : random_(seed), acknowledged_(acknowledged), pause_(pause), number_(number) {
  for (int member = 0; member < party_size; ++member) members_.emplace_back(acknowledged);
}

void Party::play(int port, const std::atomic<bool>& playing) {
  for (Member& member : members_) {
    member.connect(port);
    member.doubt(2);
    member.audit();
    member.leave_strays();
    if (member.playing_live() != nullptr && member.playing_live()->mode == "solo") member.ok("solo");
  }
  while (playing) {
    if (!slow_matches_.empty() && one_in(3)) {
      const auto slow = slow_matches_.begin() + random_.below(static_cast<int>(slow_matches_.size()));
      if (!step(*slow, port)) slow_matches_.erase(slow);
    }
    // The first member has a seat in every live match.
    if (const Member::Part* live = members_[0].playing_live(); live != nullptr && step(live->match, port))
      continue;
    for (Member& member : members_) member.audit();
    if (std::ranges::any_of(members_, &Member::playing_live))
      throw BrokenPromise("a match has lost its players");
    mingle(port);
    if (slow_matches_.size() < slow_matches_at_once) open_match(true);
    open_match(false);
  }
}

void Party::audit(int port) {
  for (auto* group : {&members_, &gone_}) {
    for (Member& member : *group) {
      member.connect(port);
      member.doubt(std::numeric_limits<std::size_t>::max());
      member.audit();
      member.hang_up();
    }
  }
}

std::string Party::new_name() {
  return fmt::format("marujo-{}-{}", number_, ++names_taken_);
}

// Between matches players come, go, register and make friends.
void Party::mingle(int port) {
  std::swap(members_.front(), members_.at(random_.below(party_size)));
  if (one_in(3)) {
    // Their slow matches stay as they are, for the last audit.
    std::erase_if(slow_matches_, [&](const std::string& match) { return members_.back().playing(match); });
    gone_.push_back(std::exchange(members_.back(), Member(acknowledged_)));
    gone_.back().hang_up();
    members_.back().connect(port);
  }
  for (Member& member : members_) {
    if (!member.has_account() && (number_ == 0 || one_in(4))) member.register_as(new_name());
  }
  if (members_[0].has_account() && members_[1].has_account()) {
    members_[0].ask_friendship(members_[1]);
    if (!one_in(4)) members_[1].ask_friendship(members_[0]);
  }
  for (const char* request : {"history", "top duel", "highscores", "matches"}) members_[0].ok(request);
}

void Party::open_match(bool slow) {
  const game::Rules& mode = game::modes()[random_.below(static_cast<int>(game::modes().size()))];
  Member& host = members_[0];
  if (mode.solitary()) {
    if (!slow) host.take_part({host.ok("solo")["match"], "solo"}).seated = true;
    return;
  }
  const int seats = 2 + random_.below(std::min(mode.most_seats, party_size) - 1);
  // The public melee is left to the classic client.
  const bool in_public = number_ == 0 && !slow && mode.name != "melee" && !mode.is_custom;
  const std::string request =
      in_public ? fmt::format("find {} {}", mode.name, seats)
                : fmt::format("create {} {} clock={} {}", mode.name, seats, slow ? "3d" : "3600",
                              mode.is_custom ? house_rules.at(random_.below(house_rules.size())) : "");
  const Member::Line ticket = host.ok(request);
  const Fixture fixture{ticket["match"], ticket["mode"], ticket["code"], slow, !in_public && one_in(4)};
  const std::string way_in = fmt::format("{} {}", fixture.match, fixture.code);
  const auto people = std::span(members_).first(seats - (fixture.with_bot ? 1 : 0));
  for (Member& member : people) member.take_part(fixture).way_in = in_public ? request : "join " + way_in;
  host.sit(*host.playing(fixture.match), ticket);
  if (slow) slow_matches_.push_back(fixture.match);
  if (!slow && seats < party_size) members_.back().ok("watch " + way_in);
  if (in_public) return;

  ++acknowledged_.rooms;
  for (Member& guest : people.subspan(1)) {
    if (!guest.is_friend_of(host) && !host.is_friend_of(guest)) continue;
    host.ok(Member::about(fixture, "invite " + guest.name()));
    Member::Part& part = *guest.playing(fixture.match);
    part.invited = true;
    part.way_in = "join " + fixture.match;
    ++acknowledged_.invitations;
  }
}

// One thing happens in that match. False if no member is in play there.
bool Party::step(const std::string& match, int port) {
  std::vector<Sitter> table;
  for (Member& member : members_) {
    Member::Part* part = member.playing(match);
    if (part == nullptr) continue;
    // That would give up a seat in a public room.
    if (!part->slow && !part->heard.empty() && one_in(200)) member.connect(port);
    table.push_back({member, *part, member.look(*part)});
  }
  if (std::ranges::none_of(table, [](const Sitter& sitter) {
        return sitter.board["state"] == "open" || sitter.board["state"] == "starting";
      })) {
    return play_turn(table);
  }
  arrange(table);
  return true;
}

void Party::arrange(const std::vector<Sitter>& table) {
  const Sitter& sitter = table[random_.below(static_cast<int>(table.size()))];
  const auto& [member, part, board] = sitter;
  if (!part.seated) {
    // Sitting elsewhere would set a solo aside.
    if (member.playing_live() == nullptr || member.playing_live()->mode != "solo")
      member.sit(part, member.ok(part.way_in));
  } else if (!part.code.empty() && one_in(4)) {
    chat(sitter, table);
  } else if (game::find_mode(part.mode)->fleet_can_be_placed && !part.ready && one_in(2)) {
    member.place(part);
  } else if (part.mode != "minefield" && !part.ready) {
    member.ok(Member::about(part, "ready"));
    part.ready = true;
  } else if (part.with_bot && part.seats_taken == std::ssize(table) &&
             std::ranges::all_of(table, [](const Sitter& other) { return other.part.seated; })) {
    member.ok(Member::about(part, "bot easy"));
    ++part.seats_taken;
  }
}

bool Party::play_turn(const std::vector<Sitter>& table) {
  std::vector<const Sitter*> in_play;
  std::vector<const Sitter*> awaited;
  for (const Sitter& sitter : table) {
    if (!is_in_play(sitter.board)) continue;
    in_play.push_back(&sitter);
    if (is_awaited(sitter.board)) awaited.push_back(&sitter);
  }
  if (in_play.empty()) return false;

  const Sitter& first = *in_play[0];
  if (one_in(30)) chat(first, table);
  // A resignation that ends a melee would keep an acknowledged bomb from falling, as the rules have it.
  const bool bomb_waiting = first.board.fields.has("round") && awaited.size() < in_play.size();
  // What can go wrong in a tournament does so between games, so those are short.
  const int usual_length = first.part.paired() ? 8 : (first.part.slow ? 40 : 80);
  if (!bomb_waiting && one_in(usual_length)) {
    // A computer player may have ended the match since the look at the board.
    first.member.ask(Member::about(first.part, "resign"));
  } else if (awaited.empty()) {
    std::this_thread::sleep_for(Millis(1));
  } else {
    std::this_thread::sleep_for(pause_);
    awaited[0]->member.fire(awaited[0]->part, aim(awaited[0]->board));
  }
  return true;
}

void Party::chat(const Sitter& speaker, const std::vector<Sitter>& table) {
  const std::string line = fmt::format("Fogo à vontade, pela {}.ª vez!", ++lines_said_);
  speaker.member.ok(Member::about(speaker.part, "say " + line));
  ++acknowledged_.lines;
  for (const Sitter& sitter : table) {
    // A computer player may have put the speaker out, whom those in play then do not hear.
    if (&sitter == &speaker || (sitter.board.mark == "ok" && !sitter.part.with_bot))
      sitter.part.chat.insert(line);
  }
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
  const auto due = board.fields.integer("shots_due").value_or(game::find_mode(board["mode"])->shots);
  while (!open.empty() && std::ssize(order) < due) {
    std::swap(open.back(), open[random_.below(static_cast<int>(open.size()))]);
    order.push_back(std::move(open.back()));
    open.pop_back();
  }
  return order;
}

}  // namespace naval::bench
