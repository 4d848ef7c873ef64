#pragma once

#include <stdexcept>
#include <string>
#include <string_view>

namespace naval::store {

// Why an order that a moderator may give was not carried out. `what` is a line for the operator.
struct Objection : std::runtime_error {
  enum Why {
    not_a_moderator,
    is_a_moderator,
    no_such_player,
    not_banned,
    not_muted,
    no_standing,
    no_score,
    no_such_tournament,
    tournament_ended,
    no_such_report,
    report_closed,
    name_taken,
    bad_reason,
  };

  explicit Objection(Why why, std::string_view subject = {});

  Why why;
  std::string subject;  // a name or a number
};

}  // namespace naval::store
