#pragma once

#include "naval/hall/arbiters.hpp"
#include "naval/hall/friends.hpp"
#include "naval/hall/membership.hpp"
#include "naval/hall/sign_ins.hpp"

namespace naval::hall {

// Makes, changes and deletes players.
class Accounts {
 public:
  Accounts(Services& services, Passwords& passwords, SignIns& sign_ins, Attendance& attendance,
           Matches& matches, Friends& friends, Games& games, Arbiters& arbiters)
      : services_(services),
        passwords_(passwords),
        sign_ins_(sign_ins),
        attendance_(attendance),
        matches_(matches),
        friends_(friends),
        games_(games),
        arbiters_(arbiters) {}

  SignedIn add_guest(Session& session);
  SignedIn add_account(Session& session, std::string_view name, std::string_view password);
  // Returns it as it is shown.
  std::string set_nick(const Asker& asker, std::string_view nick);
  // Takes over the ended matches of the guest with that token. Returns how many.
  int adopt(const Asker& asker, std::string_view guest_token);
  void change_password(Session& session, std::string_view password);
  void delete_account(Session& session, std::string_view password);
  // Ends their seats, friendships and connections but one. `deletion` returns the name that is left of them.
  // Hold the player's `requests`.
  void remove(const PlayerPtr& player, const Session* spared,
              const std::function<std::string(store::Database&)>& deletion);

  void forget_old_attempts() {
    sign_ups_.forget_old();
    policy_.forget_old_attempts();
  }

 private:
  void count_sign_up(const Origin& origin);
  void leave_for_good(const Player& player, const store::Store::Work& deletion);

  Services& services_;
  Passwords& passwords_;
  SignIns& sign_ins_;
  Attendance& attendance_;
  Matches& matches_;
  Friends& friends_;
  Games& games_;
  Arbiters& arbiters_;
  SignUpPolicy policy_{services_};
  RateLimit sign_ups_{services_.clock, services_.settings.sign_ups_a_minute, std::chrono::minutes(1)};
};

}  // namespace naval::hall
