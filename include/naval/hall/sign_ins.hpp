#pragma once

#include "naval/hall/invitations.hpp"
#include "naval/hall/passwords.hpp"

namespace naval::hall {

struct SignedIn {
  std::string name;
  std::string token;
  bool guest = false;
  std::optional<Whereabouts> seat;
  std::optional<Whereabouts> last;  // a match that ended while they were away
  std::string nick;
  int due = 0;                 // slow matches that wait for them
  std::vector<MatchId> ended;  // slow matches, while they were away
  int adoptable = 0;           // ended matches of the guest that the connection was
  bool moderator = false;
  std::optional<store::Act> mute;
};

// Gives a connection a player, and takes it away.
class SignIns {
 public:
  SignIns(Services& services, Passwords& passwords, Attendance& attendance, Invitations& invitations,
          Games& games)
      : services_(services),
        passwords_(passwords),
        attendance_(attendance),
        invitations_(invitations),
        games_(games) {}

  SignedIn log_in(Session& session, std::string_view name, std::string_view password);
  SignedIn resume(Session& session, std::string_view token);
  // For a player who has only just been stored.
  SignedIn admit_newcomer(Session& session, const store::PlayerRecord& record, const std::string& token);

  // Signs in a session that is about to take the place of another. It replaces none, and is at no match.
  static void accompany(Session& present, Session& successor);
  void log_out(Session& session);
  // As a connection ends. `all_arrived`: the peer has confirmed all that it was sent.
  void disconnect(Session& session, const std::function<bool()>& all_arrived);
  // Hold the player's `requests`.
  void sign_out(Session& session, const PlayerPtr& player, const std::function<bool()>& saw_all);
  // Likewise, for those of the player's connections that `chosen` picks.
  void dismiss(const PlayerPtr& player, Dismissal why, const std::function<bool(const Session&)>& chosen);
  // Signs the player out and ends their connections. False if they had none.
  bool expel(PlayerId id, Dismissal why);
  // Unless no connection of theirs could show them, in which case they wait for the next sign-in.
  void tell_of(const Player& player, const std::vector<store::Act>& acts);

 private:
  SignedIn sign_in(Session& session, const store::PlayerRecord& record, const std::string& token);
  static void require_room_on(const Session& session, const Player* player);
  static Player::Sessions connect(const Asker& asker, const std::string& token);

  Services& services_;
  Passwords& passwords_;
  Attendance& attendance_;
  Invitations& invitations_;
  Games& games_;
};

}  // namespace naval::hall
