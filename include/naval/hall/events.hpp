// What the hall tells players, as plain values.
#pragma once

#include <memory>
#include <string>
#include <variant>
#include <vector>

#include "naval/game/event.hpp"
#include "naval/store/acts.hpp"
#include "naval/store/friendships.hpp"
#include "naval/store/high_scores.hpp"
#include "naval/store/matches.hpp"

namespace naval::hall {

using game::Seat;

enum class Presence { offline, online, playing };
enum class LeftReason { left, away, not_ready, unseated };
// Whether a match counts for standings and high scores. `unplayed`: no, as fewer than two players fired.
enum class Counted : std::uint8_t { yes, no, unplayed };

struct Seated {
  Seat seat;
  std::string name;
  std::string nick;
};
struct Left {
  Seat seat;
  std::string name;
  LeftReason reason;
};
struct Ready {
  Seat seat;
};
// The host has changed a room's terms.
struct Changed {
  game::Rules rules;
  int seats;
  Seconds clock;
};
struct Starting {};
struct Closed {};
struct Started {
  game::Rules rules;
  std::vector<std::string> players;
  Seconds clock;
  bool rated;
  std::string commitment;
};
struct Revealed {
  game::Over over;
  std::string salt;
  Counted counted = Counted::yes;
};
struct Away {
  Seat seat;
};
struct Back {
  Seat seat;
};
struct Renamed {
  Seat seat;
  std::string name;
  std::string nick;
};
struct Said {
  std::string name;
  std::string text;
  std::string nick;
};
struct Rated {
  std::string_view mode;
  store::RatingChange rating;
};
struct Invited {
  std::string from;
  std::string_view mode;
  int seats;
  Seconds clock;
  std::string nick;
  MatchId rematch_of;
  game::CustomRules custom;
};
struct Uninvited {};
// These two are all that is told of a slow match to a connection that is elsewhere.
struct Due {
  std::string_view mode;
};
struct Ended {};
struct Declined {
  std::string name;
  std::string nick;
};
struct FriendshipChanged {
  std::string name;
  store::Friendship state;
};
struct PresenceChanged {
  std::string name;
  Presence presence;
  std::string former_name;  // if it is the name that has changed
};
struct Notice {
  std::string text;
};
// By a moderator or the operator, to this player.
struct Measured {
  std::shared_ptr<const store::Act> act;  // apart, so that the events of a shot stay small
  std::string contact;
};
// For moderators.
struct Reported {
  std::int64_t report;
};
// These are for those who compete in a tournament. The ladder is one with no number.
struct Paired {
  TournamentId tournament;
  int round;
  int table;
  int game;
  int games;
};
struct RoundBegun {
  TournamentId tournament;
  int round;
  int rounds;
  int table = 0;
  std::vector<std::string> players;  // none if they have no part in it
};
// Nobody waits for them until they compete again.
struct Forfeited {
  TournamentId tournament;
};
struct Removed {
  TournamentId tournament;
};
struct TournamentPaused {
  TournamentId tournament;
  bool paused;  // or else it goes on
};
struct TournamentOver {
  TournamentId tournament;
  int rank;
  double score;
  bool cancelled;
};

using Event = std::variant<game::Dealt, game::Turn, game::Round, game::Shot, game::Damage, game::Passed,
                           game::Out, Revealed, Seated, Left, Ready, Starting, Closed, Started, Away, Back,
                           Renamed, Said, store::NewHighScore, Rated, Invited, Due, Ended, Declined,
                           FriendshipChanged, PresenceChanged, Notice, Changed, Uninvited, Paired, RoundBegun,
                           Forfeited, Removed, TournamentPaused, TournamentOver, Measured, Reported>;

struct NewsItem {
  Event event;
  std::optional<Seat> only_for;
};
using News = std::vector<NewsItem>;

// The reports of the rules as the hall tells them: the end comes with the salt, and with whether it counts.
void add_reports(News& news, game::Reports reports, const std::string& salt, Counted counted = Counted::yes);

}  // namespace naval::hall
