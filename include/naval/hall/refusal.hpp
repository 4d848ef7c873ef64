#pragma once

#include <exception>
#include <string>
#include <utility>
#include <variant>

#include "naval/base/clock.hpp"
#include "naval/base/ids.hpp"
#include "naval/base/names.hpp"

namespace naval::hall {

// The refusals that need no facts.
enum class Reason {
  sign_in,
  prove_password,
  accounts_only,
  programs_only,
  bad_password,
  bad_login,
  bad_token,
  not_a_guests_token,
  banned,
  oneself,
  too_many_friends,
  too_many_blocks,
  nothing_to_restore,
  no_match,
  not_started,
  not_ended,
  not_invited,
  not_open,
  already_ready,
  others_are_waiting,
  nothing_to_repeat,
  nothing_to_sign,
  bad_chat,
  too_many_slow_seats,
  too_many_matches,
  too_many_matches_from_here,
  too_many_invitations,
  too_many_devices,
  share_first,
  guests_only,
  not_host,
  no_such_sitter,
  clock_is_agreed,
  seat_is_paired,
  bad_title,
  bad_label,
  too_many_tournaments,
  too_many_reports,
  classic_match_running,
};

struct AboutName {
  enum Why {
    signed_in,
    taken,
    looks_taken,
    reserved,
    renamed,  // to this
    no_such_player,
    is_a_guest,
    unblock_first,
    has_too_many_friends,
    not_an_entrant,
    takes_no_challenges,
    plays_other_modes,
    not_friend
  };
  Why why;
  std::string name;
};
struct AboutMatch {
  enum Why { busy, under_way, ended, no_seat, not_of_a_tournament, no_such_match };
  Why why;
  MatchId match;
};
struct AboutTournament {
  enum Why {
    is_private,
    not_organiser,
    not_entered,
    removed,
    too_late,
    too_few,
    not_started,
    started,
    ended,
    not_for_classic,
    no_such_tournament
  };
  Why why;
  TournamentId tournament;
};
struct TournamentFull {
  int most;
};
struct BadName {
  NameFault fault;
};
struct BadSignature {
  NameFault fault;
};
struct WrongMode {
  std::string mode;
};
struct TooManySeats {
  int most;
  MatchId one_held;
};
struct SeatsOutOfRange {
  int least;
  int most;
};
enum class MembersOnly { guests, code, wrong_code, closed };
struct Restrained {
  enum How { muted, banned };
  How how;
  std::string reason;
  std::optional<Timestamp> until;
};
struct SlowDown {
  Millis wait;
};

// What the hall throws at a request that it turns down. Nothing has changed.
struct Refusal : std::exception {
  using Cause =
      std::variant<Reason, AboutName, AboutMatch, BadName, BadSignature, WrongMode, TooManySeats,
                   SeatsOutOfRange, SlowDown, AboutTournament, TournamentFull, MembersOnly, Restrained>;

  explicit Refusal(Cause cause) : cause(std::move(cause)) {}
  Refusal(AboutName::Why why, std::string_view name) : cause(AboutName{why, std::string(name)}) {}
  Refusal(AboutMatch::Why why, MatchId match) : cause(AboutMatch{why, match}) {}
  const char* what() const noexcept override { return "the request was refused"; }

  bool is(Reason reason) const { return holds_alternative<Reason>(cause) && get<Reason>(cause) == reason; }

  Cause cause;
};

}  // namespace naval::hall
