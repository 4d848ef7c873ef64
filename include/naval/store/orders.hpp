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
  };

  Kind kind = Kind::ban;
  std::string subject;  // a name, or a network as net::Network writes it
  std::string password_hash;
  MatchId match{};  // to prune: the last one that was looked at
  Timestamp before;
  std::vector<Newcomer> newcomers;
  TournamentId tournament{};  // that they enter, if any
};

std::string_view to_text(Order::Kind kind);
std::optional<Order::Kind> parse_order_kind(std::string_view text);

struct Outcome {
  std::string name;  // as its player spells it
  PlayerId player{};
  std::int64_t pruned = 0;
  MatchId pruned_up_to{};  // none once there are no more to look at
};

// Belongs in a transaction. An order that cannot be carried out throws one line that says why.
Outcome carry_out(Database& database, const Order& order, Timestamp now);

// Throws one line if there is none.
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
