#pragma once

#include <cstdint>
#include <exception>
#include <string>
#include <utility>

namespace naval::hall {

enum class Reason {
  sign_in,
  prove_password,
  signed_in,
  accounts_only,
  name_taken,
  bad_name,       // number: a NameFault
  bad_signature,  // number: a NameFault
  bad_password,
  bad_login,
  bad_token,
  banned,
  no_such_player,
  is_a_guest,
  oneself,
  unblock_first,
  too_many_friends,
  has_too_many_friends,
  too_many_blocks,
  not_friend,
  busy,       // number: the match
  under_way,  // number: the match
  no_match,
  not_started,
  not_ended,
  ended,  // number: the match
  no_such_match,
  not_invited,
  not_open,
  already_ready,
  wrong_mode,  // subject: the mode
  others_are_waiting,
  nothing_to_repeat,
  nothing_to_sign,
  bad_chat,
  slow_down,  // number: milliseconds to wait
  classic_match_running,
};

// What the hall throws at a request that it turns down. Nothing has changed.
struct Refusal : std::exception {
  explicit Refusal(Reason reason, std::string subject = {}, std::int64_t number = 0)
      : reason(reason), subject(std::move(subject)), number(number) {}
  const char* what() const noexcept override { return "the request was refused"; }

  Reason reason;
  std::string subject;
  std::int64_t number;
};

}  // namespace naval::hall
