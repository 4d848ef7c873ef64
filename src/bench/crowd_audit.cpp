// How a member of the crowd holds the server to their ledger.
#include <fmt/core.h>

#include <algorithm>

#include "crowd_member.hpp"
#include "naval/base/text.hpp"

namespace naval::bench {
namespace {

bool is_only_winner(const std::string& places, std::size_t seat) {
  const auto by_seat = split(places, ",");
  return seat < by_seat.size() && by_seat[seat] == "1" && std::ranges::count(by_seat, "1") == 1;
}

}  // namespace

void Member::doubt(std::size_t newest_matches) {
  for (auto part = parts_.rbegin(); part != parts_.rend() && newest_matches-- > 0; ++part)
    part->audited = false;
}

void Member::leave_strays() {
  for (const Line& game : ok("games").rows) {
    if (game["state"] == "open" && playing(game["match"]) == nullptr) ok("in " + game["match"] + " leave");
  }
}

void Member::audit() {
  for (auto part = parts_.begin(); part != parts_.end();) {
    part = part->audited || audit_part(*part) ? part + 1 : parts_.erase(part);
  }
  if (!has_account_) return;
  audit_standings();
  audit_friends();
}

// False for a public room, which does not outlive its server, or for a tournament's live one that is gone.
bool Member::audit_part(Part& part) {
  // A bomb that has been named and has not yet fallen is in no replay.
  const Line board = part.over ? Line("") : look(part);
  if (const Line replay = ask("replay " + part.match); replay.mark == "ok") {
    audit_replay(part, board, replay);
  } else if (part.over || !part.heard.empty() || !part.fired.empty()) {
    broken(fmt::format("match {} is gone: err {}", part.match, replay.kind));
  } else if (!part.code.empty()) {
    audit_room(part);
  } else if (!part.paired() || board.mark != "ok") {
    return false;
  }
  audit_chat(part);
  part.audited = true;
  return true;
}

// From a second device, so that the first stays at its match.
void Member::audit_room(Part& part) {
  std::optional<Client> first = std::exchange(client_, Client(port_));
  ok("set draw=off shared=on");
  const Line resumed = ok("resume " + token_);
  const Line opened = ask("open " + part.match);
  ok("quit");
  client_ = std::move(first);

  const auto told = [&](const Line& reply, std::string_view kind) {
    return std::ranges::any_of(reply.events, [&](const Line& event) {
      return event.kind == kind && event["match"] == part.match && event["seat"] == reply["seat"];
    });
  };
  const auto lost = [&](std::string_view what) {
    broken(fmt::format("room {} has lost {}", part.match, what));
  };
  // A request that got no answer may have been stored.
  if (std::exchange(part.seated, told(opened, "seated")) && !part.seated) lost("a seat");
  if (std::exchange(part.ready, told(opened, "ready")) && !part.ready) lost("a player's readiness");
  if (!part.fleet.empty() && !told(opened, "fleet")) lost("a fleet");
  if (part.invited && !part.seated && !told(resumed, "invite")) lost("an invitation");
}

void Member::audit_replay(Part& part, const Line& board, const Line& replay) {
  part.seated = true;
  const std::string seat = replay.rows.at(0)["seat"];
  std::vector<std::string> shots;
  std::string running_round;
  const Line* over = nullptr;
  auto heard = part.heard.begin();
  for (const Line& row : replay.rows) {
    if (heard != part.heard.end() && *heard == lasting_fact(row)) ++heard;
    if (row.kind == "shot" && row["seat"] == seat) shots.push_back(row["cell"]);
    if (row.kind == "fleet" && row["seat"] == seat) note_fleet(part, row);
    if (row.kind == "round") running_round = row["round"];
    if (row.kind == "over") over = &row;
  }
  if (heard != part.heard.end()) broken(fmt::format("heard '{}', which is not in the replay", *heard));
  if (part.over && over == nullptr) broken(fmt::format("match {} is under way again", part.match));
  if (over == nullptr && board.fields.has("aimed") && board["round"] == running_round) {
    shots.push_back(board["aimed"]);
  }

  if (over != nullptr) {
    if (!std::exchange(part.over, true)) {
      if (seat == "0") ++acknowledged_->matches;
      if (part.tournament == Fixture::ladder) ++acknowledged_->ladder_results;
      part.counts = has_account_ && (!part.with_bot || part.tournament == Fixture::ladder) &&
                    part.mode != "solo" && (*over)["result"] == "finished" && !over->fields.has("counted");
    }
    part.won = is_only_winner((*over)["places"], std::stoul(seat));
  }
  audit_shots(part, shots);
}

void Member::audit_chat(const Part& part) {
  if (part.chat.empty()) return;
  std::set<std::string> missing = part.chat;
  for (const Line& row : ok("chat " + part.match).rows) missing.erase(row["text"]);
  if (!missing.empty()) broken(fmt::format("match {} has lost the line '{}'", part.match, *missing.begin()));
}

void Member::audit_shots(Part& part, const std::vector<std::string>& stored) const {
  std::vector<std::string> sent = part.fired;
  sent.insert(sent.end(), part.unanswered.begin(), part.unanswered.end());
  // The cells of an order that follow its winning shot are ignored.
  if (part.over && stored.size() > part.fired.size() && stored.size() < sent.size())
    sent.resize(stored.size());
  if (stored != part.fired && stored != sent) {
    broken(fmt::format("in match {}, fired [{}] and perhaps [{}], but the server has [{}]", part.match,
                       join(part.fired), join(part.unanswered), join(stored)));
  }
  part.fired = stored;
  part.unanswered.clear();
}

void Member::audit_standings() {
  using PlayedAndWon = std::pair<std::int64_t, std::int64_t>;
  std::map<std::string, PlayedAndWon> expected;
  for (const Part& part : parts_) {
    if (!part.counts) continue;
    ++expected[part.mode].first;
    expected[part.mode].second += part.won ? 1 : 0;
  }
  std::map<std::string, PlayedAndWon> shown;
  for (const Line& row : ok("profile").rows) {
    if (row.kind != "standing") continue;
    shown[row["mode"]] = {row.fields.integer("played").value(), row.fields.integer("wins").value()};
  }
  if (shown != expected) broken("the standings do not add up to the matches played");
}

void Member::audit_entry(const Line& shown, const Line& row) const {
  std::int64_t played = 0;
  std::int64_t wins = 0;
  for (const Part& part : parts_) {
    if (part.tournament != shown["tournament"]) continue;
    if (!part.over)
      broken(fmt::format("tournament {} has ended without match {}", part.tournament, part.match));
    ++played;
    wins += part.won ? 1 : 0;
  }
  if (row.fields.integer("played") != played || row.fields.integer("wins") != wins ||
      row["forfeits"] != "0") {
    broken(fmt::format("won {} of {} games in tournament {}, whose table says {} of {}, and {} forfeits",
                       wins, played, shown["tournament"], row["wins"], row["played"], row["forfeits"]));
  }
}

void Member::audit_friends() {
  std::map<std::string, std::string> shown;
  for (const Line& row : ok("friends").rows) shown[row["name"]] = row["state"];
  for (const auto& [name, state] : friends_) {
    if (shown[name] != state && shown[name] != "friends") broken("lost the friendship of " + name);
  }
}

}  // namespace naval::bench
