#pragma once

#include "naval/hall/lobby.hpp"
#include "naval/store/players.hpp"

namespace naval::hall {

struct SignedIn {
  std::string name;
  std::string token;
  bool guest = false;
  std::optional<Ticket> seat;
  std::optional<Ticket> last;  // a match that ended while they were away
};

// Signing up, in and out.
class Accounts {
 public:
  Accounts(Services& services, Lobby& lobby);

  SignedIn add_guest(Session& session);
  SignedIn add_account(Session& session, std::string_view name, std::string_view password);
  SignedIn log_in(Session& session, std::string_view name, std::string_view password);
  SignedIn resume(Session& session, std::string_view token);
  void log_out(Session& session);
  void change_password(Session& session, std::string_view password);
  void delete_account(Session& session, std::string_view password);

  // As a connection ends. `all_arrived`: the peer has confirmed all that it was sent.
  void disconnect(Session& session, const std::function<bool()>& all_arrived);
  // Signs the player out and ends their connection. False if they had none.
  bool expel(PlayerId id, Dismissal why);

  void forget_old_attempts();
  void stop() { hashers_.stop(); }

 private:
  SignedIn sign_in(Session& session, const store::PlayerRecord& record, const std::string& token);
  SignedIn sign_in_newcomer(Session& session, const store::PlayerRecord& record, const std::string& token);
  std::optional<Ticket> find_way_back(const PlayerPtr& player, std::optional<MatchId> solo);
  void sign_out(const PlayerPtr& player, const std::function<bool()>& saw_all);
  std::string hashed(std::string_view password);
  store::PlayerRecord verified(const Session& session, std::string_view name, std::string_view password);
  void leave_for_good(const Acting& player, const store::Store::Work& deletion);

  Services& services_;
  Lobby& lobby_;
  RateLimit sign_ups_;
  RateLimit failed_logins_;
  // Each hash takes 19 MiB, so a crowd queues for these few threads.
  WorkerPool hashers_;
};

}  // namespace naval::hall
