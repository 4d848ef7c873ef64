// One player of the crowd: a connection, and a ledger of what the server has said on it.
#pragma once

#include <map>
#include <optional>
#include <string>
#include <vector>

#include "naval/base/logfmt.hpp"
#include "naval/bench/crowd.hpp"
#include "naval/bench/loopback.hpp"

namespace naval::bench {

class Member {
 public:
  struct Line {
    explicit Line(std::string_view whole);
    std::string operator[](std::string_view key) const { return std::string(fields.text(key)); }

    std::string mark;  // ok, err, = or *
    std::string kind;
    Fields fields;
    std::vector<Line> rows;  // of a reply
  };

  // The member's part in one match.
  struct Part {
    std::string match;
    std::string mode;
    bool counts = false;  // towards the standings, if it finishes
    std::vector<std::string> heard;
    std::vector<std::string> fired;
    std::vector<std::string> unanswered;  // of the last order: stored or not, but not in part
    bool over = false;
    bool finished = false;
    bool won = false;
  };

  explicit Member(Acknowledged& acknowledged) : acknowledged_(&acknowledged) {}

  // Signs in as a new guest the first time, and by its token from then on.
  void connect(int port);
  void hang_up() { client_.reset(); }
  void register_as(const std::string& name);
  void ask_friendship(const Member& other);
  void take_part(Part part) { parts_.push_back(std::move(part)); }
  void fire(std::vector<std::string> cells);

  // `unavailable` throws Disconnected: the server is as good as gone.
  Line ask(const std::string& request);
  // Throws unless the reply is `ok`.
  Line ok(const std::string& request);

  // Holds the server to the member's friendships, standings and newest matches, or throws BrokenPromise.
  void audit(std::size_t newest_matches);

  const std::string& name() const { return name_; }
  bool has_account() const { return has_account_; }
  // Its match that is not known to be over.
  const Part* playing() const { return parts_.empty() || parts_.back().over ? nullptr : &parts_.back(); }

 private:
  bool audit_part(Part& part);
  void audit_shots(Part& part, const std::vector<std::string>& stored) const;
  void audit_standings();
  void audit_friends();
  [[noreturn]] void broken(const std::string& promise) const;

  Acknowledged* acknowledged_;
  std::optional<Client> client_;

  std::string name_;
  std::string token_;
  bool has_account_ = false;
  std::string name_asked_for_;
  std::map<std::string, std::string> friends_;  // the state of each, by name
  std::vector<Part> parts_;
};

}  // namespace naval::bench
