#pragma once

#include "naval/hall/accounts.hpp"
#include "naval/hall/programs.hpp"
#include "naval/store/objection.hpp"
#include "naval/store/orders.hpp"
#include "naval/store/player_reports.hpp"

namespace naval::hall {

// Takes players' reports, and carries out the orders of moderators and of the operator alike. Who is a
// moderator is asked of the store each time, so a demotion holds at once.
class Moderation {
 public:
  static constexpr int most_open_reports = 20;  // by one player

  Moderation(Services& services, SignIns& sign_ins, Accounts& accounts, Attendance& attendance,
             Arbiters& arbiters, Programs& programs)
      : services_(services),
        sign_ins_(sign_ins),
        accounts_(accounts),
        attendance_(attendance),
        arbiters_(arbiters),
        programs_(programs) {}

  store::PlayerReport report(const Asker& asker, std::string_view name, std::string_view reason);

  // Stores it, brings the hall into line, and tells its player. Hold no player's `requests`.
  store::Outcome carry_out(const store::Order& order);

  // Runs `query` if the session is a moderator's, and else throws Objection.
  template <typename Query>
  auto read_as_moderator(const Session& asker, Query query) {
    return services_.read_in_turn(asker.origin, [&](store::Database& database) {
      if (!store::is_moderator(database, asker.player_id()))
        throw store::Objection(store::Objection::not_a_moderator);
      return query(database);
    });
  }

  void forget_old_attempts() { reports_.forget_old(); }

 private:
  static constexpr int reports_an_hour = 100;  // from one address, where a new guest would have a new limit

  store::Outcome erase(const store::Order& order);
  void inform(const PlayerPtr& player, const store::Order& order, std::int64_t act);
  void tell_friends_of_new_name(const store::Outcome& renamed);

  Services& services_;
  SignIns& sign_ins_;
  Accounts& accounts_;
  Attendance& attendance_;
  Arbiters& arbiters_;
  Programs& programs_;
  RateLimit reports_{services_.clock, reports_an_hour, std::chrono::hours(1)};
};

}  // namespace naval::hall
