// One player of the crowd: a connection, and a ledger of what the server has said on it.
#pragma once

#include <deque>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "naval/base/logfmt.hpp"
#include "naval/bench/crowd.hpp"
#include "naval/bench/loopback.hpp"

namespace naval::bench {

// A match as its party means it to be.
struct Fixture {
  static constexpr std::string_view ladder = "ladder";  // as its tournament

  std::string match;
  std::string mode;
  std::string code;  // none if public
  bool slow = false;
  bool with_bot = false;
  std::string tournament;

  bool paired() const { return !tournament.empty(); }
};

class Member {
 public:
  struct Line {
    explicit Line(std::string_view whole);
    std::string operator[](std::string_view key) const { return std::string(fields.text(key)); }

    std::string mark;  // ok, err, = or *
    std::string kind;
    Fields fields;
    std::vector<Line> rows;    // of a reply
    std::vector<Line> events;  // that came before it
  };

  // Between which times a slow clock runs out, for as long as the board stays the same.
  struct Deadline {
    std::string board;
    Timestamp earliest;
    Timestamp latest;
  };

  // The member's part in one match.
  struct Part : Fixture {
    std::string way_in;  // the request that takes the seat
    bool invited = false;
    bool seated = false;
    bool ready = false;
    std::string fleet;
    bool placing = false;  // the next fleet may be another
    std::ptrdiff_t seats_taken = 0;
    std::set<std::string> chat;
    Deadline deadline;
    std::vector<std::string> heard;
    std::vector<std::string> fired;
    std::vector<std::string> unanswered;  // of the last order: stored or not, but not in part
    bool over = false;
    bool counts = false;  // towards the standings
    bool won = false;
    bool audited = false;  // since it was last looked at
  };

  explicit Member(Acknowledged& acknowledged) : acknowledged_(&acknowledged) {}

  // Signs in as a new guest the first time, and by its token from then on.
  void connect(int port);
  // The code with which `resume` is refused.
  std::string refusal_at_the_door(int port);
  void hang_up() { client_.reset(); }
  void register_as(const std::string& name);
  void ask_friendship(const Member& other);
  // And again whenever they connect.
  void compete(const std::string& tournament);

  Part& take_part(const Fixture& fixture) { return parts_.emplace_back(Part{fixture}); }
  // `ticket` is the reply that gave the seat.
  void sit(Part& part, const Line& ticket);
  void place(Part& part);
  void fire(Part& part, std::vector<std::string> cells);
  // Its `board`, which must have lost no seat and gained no time.
  Line look(Part& part);

  // `unavailable` throws Disconnected: the server is as good as gone.
  Line ask(const std::string& request);
  // Throws unless the reply is `ok`.
  Line ok(const std::string& request);
  // A live match is played as by a client that knows only one, and a slow or a tournament's one with `in`.
  static std::string about(const Fixture& match, const std::string& request);

  // Holds the server to the member's friendships, standings, and the matches that they have looked at since
  // the last audit, or throws BrokenPromise.
  void audit();
  // Holds their row in the table of an ended tournament to the games that they played.
  void audit_entry(const Line& shown, const Line& row) const;
  // Adds the newest matches to those of the next audit.
  void doubt(std::size_t newest_matches);
  // Gives up the rooms that were opened by a request that got no answer.
  void leave_strays();

  const std::string& name() const { return name_; }
  bool has_account() const { return has_account_; }
  bool is_friend_of(const Member& other) const;
  bool knows(const std::string& match) const;
  // Its part in that match, or in a live one, unless that is known to be over.
  Part* playing(const std::string& match);
  Part* playing_live();

 private:
  void note(const Line& event);
  void note_fleet(Part& part, const Line& fleet) const;
  void note_deadline(Part& part, const Line& board, Timestamp asked);
  bool audit_part(Part& part);
  void audit_room(Part& part);
  void audit_replay(Part& part, const Line& board, const Line& replay);
  void audit_shots(Part& part, const std::vector<std::string>& stored) const;
  void audit_chat(const Part& part);
  void audit_standings();
  void audit_friends();
  [[noreturn]] void broken(const std::string& promise) const;

  Acknowledged* acknowledged_;
  int port_ = 0;
  std::optional<Client> client_;

  std::string name_;
  std::string token_;
  bool has_account_ = false;
  std::string name_asked_for_;
  std::string competes_in_;
  std::map<std::string, std::string> friends_;  // the state of each, by name
  std::deque<Part> parts_;
};

// What an event reports for good, in a form that is the same in a replay; empty if nothing.
std::string lasting_fact(const Member::Line& line);

}  // namespace naval::bench
