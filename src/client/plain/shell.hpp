#pragma once

#include <functional>
#include <map>
#include <optional>
#include <span>
#include <string>

#include "../link/connection.hpp"
#include "console.hpp"
#include "drawing.hpp"
#include "naval/client/listing.hpp"
#include "naval/client/options.hpp"

namespace naval::client {

// Line mode. A line of input is taken only once the one before it has been answered, so a script gives the
// same transcript as a person.
class Shell final : public Listener {
 public:
  Shell(const Options& options, Session& session, Connection& connection);
  ~Shell() override;

  // Returns the exit status.
  int run();

 private:
  struct Command {
    std::string_view name;
    Msgid arguments;
    Msgid help;
    std::function<void(Shell&, const std::string& arguments)> run;
    bool secret = false;
  };
  struct Question {
    std::string prompt;
    bool secret = false;
    std::function<void(const std::string&)> on_answer;
  };
  enum class Ending { untold, told, done };

  void on_notice(const std::string& text) override;
  void on_invitation(const Message& invitation) override;
  void on_other_match(const Message& event) override;
  void on_entered(bool again) override;
  void on_match_event(const Message& event) override;

  // False if there is nothing to do until more input or news comes.
  bool step();
  void begin();
  bool tell_ending();
  void ask_signature();
  std::string prompt() const;
  bool must_wait(const std::string& line);
  void obey(const std::string& line);
  void fire(const std::string& typed);
  void tell_lobby_help();
  void tell_whether_rated();
  void tell_turn();
  void tell_missed_chat();
  void tell_games();
  void offer_next();

  static std::span<const Command> commands();
  std::optional<Command> find_command(std::string_view word) const;
  std::string in_english(std::string_view typed) const;
  void help(const std::string& subject);
  void play(const std::shared_ptr<const Mode>& mode, const std::string& arguments);
  void challenge(const std::string& arguments);
  void show_rules(const std::string& arguments);
  void list_games();
  void open(const std::string& arguments);
  void open_next();
  void show_chat();
  std::string code_or_tournaments(std::string_view typed) const;
  void watch(const std::string& arguments);
  void read_record(const std::string& arguments, bool verify);
  void show_match();
  void list(const std::string& request, Listing listing);
  void befriend(const std::string& arguments);
  void sign_in(const std::string& verb, const std::string& arguments);
  void send_credentials(const std::string& request, bool gave_code);
  void warn(const std::string& warning, const std::function<void()>& go_on);
  void with_password(const std::string& given, bool is_new,
                     const std::function<void(const std::string&)>& then);

  void tell_site();
  void report(const std::string& arguments);
  void moderate(const std::string& arguments);
  Session::OnOutcome told();

  void list_tournaments();
  // The one at hand, unless the arguments name another.
  void with_tournament(const std::string& arguments, const Session::OnTournament& then);
  void show_tournament(const std::string& arguments);
  void list_tournament_games(const std::string& arguments);
  void enter_tournament(const std::string& arguments);
  void compete(const std::string& arguments);
  void withdraw(const std::string& arguments);
  void show_refusals(const std::string& arguments);
  void tell_table(TournamentId id);
  void tell_wait(TournamentId id);
  bool follow_tournaments();

  void print(const Lines& lines);
  // Prints a refusal, or else does `then`.
  OnReply checked(OnReply then = {});
  OnReply confirmed(Msgid text);
  OnReply left();
  void refuse(const std::string& why);
  bool came_for_one_match() const;
  bool solo_running() const;

  const Options& options_;
  Session& session_;
  Connection& connection_;
  Language language_;
  Console console_;
  std::optional<int> status_;
  bool foul_ = false;
  bool site_asked_ = false;
  bool begun_ = false;
  bool obeying_arguments_ = false;  // a refusal of the command line ends the program
  bool has_played_ = false;
  bool board_due_ = false;
  bool ready_sent_ = false;
  bool firing_solo_ = false;
  Ending ending_ = Ending::done;
  std::optional<Question> question_;
  std::optional<std::string> owed_order_;  // to be fired once the session is ready for it
  std::function<void()> after_sign_in_;
  MatchId last_ended_{};
  TournamentId tournament_{};  // at hand
  TournamentId rules_told_{};
  std::map<TournamentId, std::string> waits_told_;
};

}  // namespace naval::client
