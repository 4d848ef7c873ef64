// The client's side of the text protocol: who is signed in, the match at hand, and catching up after a
// break. Bytes go in and bytes come out; there is no socket or terminal here.
#pragma once

#include <functional>
#include <map>
#include <optional>
#include <set>
#include <string>
#include <vector>

#include "naval/client/exchange.hpp"
#include "naval/client/fair_play.hpp"
#include "naval/client/match.hpp"
#include "naval/client/profile.hpp"
#include "naval/client/tournament.hpp"

namespace naval::client {

class Listener {
 public:
  virtual ~Listener() = default;
  virtual void on_notice(const std::string& /*text*/) {}
  // The operator's words.
  virtual void on_announcement(const std::string& text) { on_notice(text); }
  // What a moderator or the operator has done to the player, which is told only once.
  virtual void on_measure(const std::string& text) { on_notice(text); }
  virtual void on_invitation(const Message& /*invitation*/) {}
  // `due` or `ended`, of a match that is not the one at hand.
  virtual void on_other_match(const Message& /*event*/) {}
  // Session::match() is a new one or, if `again`, the same one caught up after a break.
  virtual void on_entered(bool /*again*/) {}
  // Session::match() has just taken this in.
  virtual void on_match_event(const Message& /*event*/) {}
  // It has ended, or the player has forfeited or was removed.
  virtual void on_competing_stopped(TournamentId /*id*/) {}
};

struct ComputerMatch {
  std::shared_ptr<const Mode> mode;
  int seats = 0;          // 0 for the usual number
  std::string level;      // empty for normal
  bool hurried = false;   // no pause before a shot
  bool takes_up = false;  // an unfinished game like it, if there is one
};

class Session {
 public:
  // A player is taken back to their live match, and a visitor, who came for another, is only told of it.
  // A reader signs in only if a request needs it: on an older server that ends the player's other connection.
  enum class Role { player, visitor, reader };
  using OnRecord = std::function<void(std::optional<Match> record, const std::string& why_not)>;
  using OnOutcome = std::function<void(bool done, const std::string& words)>;
  using OnMode = std::function<void(const std::shared_ptr<const Mode>& mode, const Reply& reply)>;
  // `rest` is what was typed after its number and code.
  using OnTournament = std::function<void(TournamentId id, const std::string& rest)>;

  Session(Language language, Profile& profile, const Clock& clock, Role role = Role::player);
  Session(const Session&) = delete;
  Session& operator=(const Session&) = delete;

  // Null for nobody.
  void listen(Listener* listener);

  // For whoever carries the bytes.
  void connected();
  void receive(std::string_view bytes);
  std::string take_output() { return exchange_.take_output(); }
  void disconnected();
  void end(std::string why);
  bool expects_answer() const { return state_ == State::greeting || exchange_.waiting(); }

  bool ready() const { return state_ == State::ready; }
  bool idle() const { return ready() && !exchange_.waiting(); }
  bool entering() const { return holding_; }
  // No seat can be asked for while entering, as when a sign-in is being answered.
  void once_entered(std::function<void()> next);
  // Set when there is no point in connecting again.
  const std::optional<std::string>& ended() const { return ended_; }

  // Whether the server lets a player have several connections and matches. Older ones do not.
  bool shared() const { return shared_; }
  const Modes& modes() const { return modes_; }
  const std::string& name() const { return name_; }
  bool guest() const { return guest_; }
  bool has_score_to_sign() const { return score_to_sign_; }
  const std::vector<Message>& invitations() const { return invitations_; }
  // The rows of `games`, with those of `history` for slow matches whose end the player has yet to see.
  const std::vector<Message>& games() const { return games_; }
  // The slow matches that wait for the player, besides the one at hand. The most urgent comes first.
  std::vector<MatchId> due() const;
  const std::optional<Match>& match() const { return match_; }
  // Once the match has ended and been checked. There is a record unless the server withheld it.
  const std::optional<FairPlay>& fair_play() const { return fair_play_; }
  const std::optional<Match>& record() const { return record_; }

  // Each of these calls back exactly once; at once, with a lost reply, unless the session is ready.
  void ask(std::string_view request, OnReply on_reply = {});
  // For `solo`, `find`, `create`, `rematch` and `join`.
  void sit(std::string_view request, const OnReply& on_reply);
  void open(MatchId id, const OnReply& on_reply);
  void refresh_games(const OnReply& on_reply = {});
  // Puts the match at hand aside, and keeps the seat.
  void close(const OnReply& on_reply = {});
  void unseat(std::string_view who, const OnReply& on_reply);
  static int seats_against_computer(const game::Rules& rules);
  void play_computer(const ComputerMatch& wish, const OnReply& on_reply);
  // As the command line asks for a game. A custom one has the rules in `options`, or else the player's own.
  void play(ComputerMatch wish, bool against_computer, const std::string& options, const OnReply& on_reply);
  void watch(MatchId id, const std::string& code, const OnReply& on_reply);
  void fire(std::string_view cells, const OnReply& on_reply);
  void refresh_aim();
  void leave(const OnReply& on_reply);
  void decline(MatchId id, const OnReply& on_reply);
  // By name or nickname. The server keeps no blocks for a guest, so this session hides the chat instead.
  void set_block(std::string_view who, bool blocked, const OnReply& on_reply);
  // The high score of the match at hand, or else the newest that has no name.
  void sign(std::string_view signature, const OnReply& on_reply);
  // For `login` and `register`. Like the next two, it finds out after a break what became of the request.
  void sign_in(std::string_view request, const OnReply& on_reply);
  void change_password(const std::string& password, const OnReply& on_reply);
  // For `logout` and `unregister`. The session goes on as a new guest.
  void sign_out(std::string_view request, const OnReply& on_reply);
  // What signing out, or deleting the account, does to the player's matches. Empty if nothing.
  std::string cost_of_leaving(bool for_good) const;
  // Brings along the ended matches of the guest who last signed in to an account.
  void adopt(const OnReply& on_reply);
  void fetch_record(MatchId id, std::string code, const OnRecord& on_record);

  std::string saved_commit(MatchId id) const { return profile_.noted(id).commit; }

  // The `ok` of `site`. It is empty until that has been asked, and on a server that is older.
  const Message& site() const { return site_; }
  void refresh_site(const OnReply& on_reply = {});
  bool needs_account() const { return guest_ && site_.text("guests") == "no"; }
  // For the next `register`.
  void give_code(std::string_view code);
  // By name or nickname.
  void report(std::string_view who, std::string_view reason, const OnOutcome& on_outcome);
  // To a new file, as `navalctl export player` would write it.
  void save_own_data(std::string_view file, const OnOutcome& on_outcome);
  std::string usual_data_file() const { return "naval-" + name_ + ".json"; }

  // The duels, the custom one with the player's own values.
  std::vector<std::shared_ptr<const Mode>> own_duels() const;
  // The one of them that was last chosen, or else the first. Null if there is none.
  std::shared_ptr<const Mode> chosen_duel() const;
  void choose_duel(const Mode& mode);
  // The server's verdict on a mode and its options. The mode is null unless they can be played.
  void look_up_rules(const std::string& arguments, const OnMode& on_mode);

  // Null until it has been shown, and never after that.
  const Tournament* tournament(TournamentId id) const;
  const std::set<TournamentId>& competing() const { return competing_; }
  // By its link, or by its number and perhaps its code.
  void look_up_tournament(std::string_view typed, const OnTournament& on_found, const OnReply& on_refusal);
  void show_tournament(TournamentId id, std::string code = "", const OnReply& on_reply = {});
  // Asks for it again, if that is due.
  void keep_up_with(TournamentId id);
  // It also competes.
  void join_tournament(TournamentId id, const std::string& label, const OnReply& on_reply);
  void compete(TournamentId id, const OnReply& on_reply);
  // Wherever the player was competing when the program last stopped.
  void compete_as_before(const OnTournament& on_found);
  void leave_tournament(TournamentId id, const OnReply& on_reply);
  // A tournament's game waits until the front end goes to it, so that the last result can be seen.
  bool has_next_game() const { return next_game_.has_value(); }
  // Whether that result has had its time.
  bool next_game_is_due() const;
  void go_to_next_game();

 private:
  enum class State { offline, greeting, signing_in, ready, ended };

  void on_message(const Message& message);
  void on_hello(const Message& hello);
  void on_bye(const std::string& reason);
  void on_measure(const Message& notice);
  void on_match_event(const Message& event);
  bool is_muted(std::string_view name) const;
  void forget_invitation(MatchId id);
  void remember(const std::function<void()>& change);

  void ask_signed_in(const std::string& request, std::string_view refusal, const OnReply& on_reply);
  void list_games(std::vector<Message> held);
  bool misses_a_match(std::span<const Message> held);
  std::optional<MatchId> unfinished(const ComputerMatch& wish) const;

  bool on_tournament_event(const Message& event);
  void set_competing(TournamentId id, bool competing);
  void compete_again();
  void forget_tournaments();

  void resume();
  void become_guest();
  void take_identity(const Message& ok);
  void find_seat_again(const Message& ok);
  void become_ready();
  void try_after_break(const std::string& credentials, const OnReply& on_reply);

  // From `hold` to `enter` or `release`, match events wait, since they come before the reply that explains
  // them.
  bool hold(const OnReply& on_reply);
  void release();
  void create_against_computer(const ComputerMatch& wish, int clock, const OnReply& on_reply);
  void take_new_seat(const Message& ok);
  void open_held(MatchId id, const OnReply& on_reply);
  void go_back(MatchId id);
  void regain_seat();
  void take_seat(const Message& ok, const std::string& code);
  void catch_up(MatchId id, const std::string& code);
  void catch_up_from(const Reply& scene, const std::string& code);
  void enter(std::optional<Match> match, bool caught_up);
  void sit_down(Match match);
  void note_match(bool fresh);
  void lose_seat(const std::string& reason);
  void drop_match();
  void check_match();

  Language language_;
  Profile& profile_;
  const Clock& clock_;
  Role role_;
  Modes modes_{language_};
  Listener nobody_;
  Listener* listener_ = &nobody_;
  Exchange exchange_;
  State state_ = State::offline;
  bool shared_ = false;
  bool was_ready_ = false;
  bool break_told_ = false;
  std::optional<std::string> ended_;
  std::function<void()> after_release_;

  Message site_;
  std::string ban_;  // as it was told, just before the `bye`

  std::string name_;
  bool guest_ = true;
  std::string guest_token_;
  bool score_to_sign_ = false;
  std::set<std::string> muted_;  // folded names
  std::vector<Message> invitations_;
  std::vector<Message> games_;
  std::vector<Message> history_;
  std::set<MatchId> looked_up_;  // in it

  std::map<TournamentId, Tournament> tournaments_;
  std::set<TournamentId> competing_;
  std::optional<Message> next_game_;
  Instant paired_at_;

  bool holding_ = false;
  bool leaving_ = false;
  std::vector<Message> held_;
  std::optional<Match> match_;
  std::pair<MatchId, std::string> seated_by_;  // the request that gave the newest seat
  std::vector<game::Event> witnessed_;         // in this match, before the latest break
  std::optional<Match> record_;
  std::optional<FairPlay> fair_play_;
};

}  // namespace naval::client
