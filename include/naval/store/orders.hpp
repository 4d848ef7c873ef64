// The changes that an operator can order. A running server carries them out, or else navalctl itself does.
#pragma once

#include <string>
#include <vector>

#include "naval/base/ids.hpp"
#include "naval/store/players.hpp"

namespace naval::store {

struct Newcomer {
  std::string name;           // one that check_name accepts
  std::string password_hash;  // none for somebody who has the account already
  std::string label;
};

struct Order {
  enum class Kind {
    ban,
    unban,
    ban_address,
    unban_address,
    reset_password,
    remove_score,
    abort,  // only while no server runs: a server's lobby ends its own matches
    prune,  // a few matches at a time, so that shots do not wait
    import_players,
    mark_program,
    mute,
    unmute,
    rename,
    reset_standing,
    cancel_tournament,
    dismiss,  // a report
    promote,
    demote,
    erase,
  };

  Kind kind = Kind::ban;
  std::string subject;  // a name, or a network as net::Network writes it
  std::string password_hash;
  MatchId match{};  // to prune: the last one that was looked at
  Timestamp before;
  std::vector<Newcomer> newcomers;
  TournamentId tournament{};  // to cancel, or for them to enter
  std::string new_name;

  PlayerId by{};  // a moderator, or none for the operator
  std::string reason;
  Seconds duration{};       // of a mute or ban; none for good
  std::int64_t report = 0;  // that it closes
};

std::string_view to_text(Order::Kind kind);
std::optional<Order::Kind> parse_order_kind(std::string_view text);
// As in 10m, 12h and 3d, up to ten years.
std::optional<Seconds> parse_measure_duration(std::string_view text);

struct Outcome {
  std::string name;  // as its player spells it
  PlayerId player{};
  std::int64_t pruned = 0;
  MatchId pruned_up_to{};  // none once there are no more to look at
  std::string detail;      // for the log
  std::optional<Timestamp> until;
  std::int64_t act = 0;
};

// Belongs in a transaction, and logs the order. One that cannot be carried out throws a line that says why,
// which is an Objection if a moderator could have caused it.
Outcome carry_out(Database& database, const Order& order, Timestamp now);

// Throws Objection if there is none.
PlayerRecord require_player(Database& database, std::string_view name);

// A sentence for the operator, or none if an account may have it.
std::optional<std::string> why_name_is_not_free(Database& database, std::string_view name, Timestamp now);

std::vector<std::string> banned_networks(Database& database);

struct Prunable {
  std::int64_t matches = 0;
  std::int64_t tournaments = 0;
};
Prunable count_prunable(Database& database, Timestamp before);

}  // namespace naval::store
