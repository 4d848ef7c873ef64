#pragma once

#include <functional>
#include <memory>
#include <optional>
#include <string>
#include <vector>

#include "../link/connection.hpp"
#include "naval/client/options.hpp"
#include "screens.hpp"

namespace naval::client {

// The full screen: a stack of screens, between a title bar and the keys that apply.
class App final : public Listener {
 public:
  App(const Options& options, Session& session, const Endpoint& endpoint);
  ~App() override;

  // For the main loop.
  void tick();
  // A click is on that canvas.
  void press(const Key& key, const Canvas& canvas);
  Size size(Size window) const { return screens_.empty() ? Canvas::least : screens_.back()->size(window); }
  void draw(Canvas& canvas) const;
  // The screen has been shown, and no key is waiting.
  void rest();
  bool finished() const { return begun_ && screens_.empty() && !awaiting_record_; }
  bool saw_foul_play() const { return foul_; }
  bool take_bell() { return std::exchange(bell_, false); }
  // Keys that were typed ahead wait until the screen that they are meant for is there.
  bool wants_keys() const {
    return begun_ && !awaiting_record_ && !(session_.ready() && session_.entering());
  }

  // For the screens.
  Session& session() const { return session_; }
  Language language() const { return language_; }
  bool alone() const { return endpoint_.alone(options_); }
  std::string join_command(const Match& match) const { return endpoint_.join_command(options_, match); }
  void open(ScreenPointer screen);
  void close();
  void go_home();
  void go_to_table();
  // Keeping the seat.
  void leave_table();
  // To the menu, or to the page of the match's tournament.
  void return_from_table();
  // By its link, or by its number and code.
  void open_tournament(const std::string& typed, const OnReply& on_refusal = {});
  void show_tournament(TournamentId id);
  void join_tournament(TournamentId id);
  void open_refusals(MatchId id);
  void open_replay(MatchId id, const std::string& code = "");
  void inform(std::string text) { notice_ = {std::move(text), Style::warning, system_clock().now()}; }
  void complain(std::string text) { notice_ = {std::move(text), Style::bad, system_clock().now()}; }
  // These two take the keyboard, on the row above the keys.
  void ask(std::string label, std::function<void(const std::string&)> on_answer);
  void confirm(std::string question, std::function<void()> on_yes);
  bool asking() const { return question_.has_value(); }
  void chat(const std::string& draft = "");
  void ask_signature();
  void ask_whom_to_report();
  void ask_why_to_report(const std::string& who, const std::string& draft = "");
  // Says why. A guest who may not play is also led to sign in, and then to `again`.
  void show_refusal(const Reply& reply, std::function<void()> again = {});

 private:
  enum class Stage { none, lobby, battle, result };
  struct Notice {
    std::string text;
    Style style = Style::plain;
    Instant since;
    MatchId calls_to{};    // it has served once the player is there
    bool invites = false;  // or once the invitation is gone
    bool settled = false;  // whatever brought it is done, so it is about the screen that is there now
    bool for_all_screens = false;
  };
  struct Question {
    std::string label;
    bool yes_or_no = false;
    std::function<void(const std::string&)> on_answer;
    TextField field;
    bool may_be_blank = false;
  };

  void on_notice(const std::string& text) override { inform(text); }
  void on_announcement(const std::string& text) override;
  void on_measure(const std::string& text) override;
  void on_invitation(const Message& invitation) override;
  void on_other_match(const Message& event) override;
  void on_entered(bool again) override;
  void on_match_event(const Message& event) override;
  void on_competing_stopped(TournamentId id) override;

  void begin();
  void obey_arguments();
  void show_measures();
  void follow_match();
  void follow_tournaments();
  OnReply or_complain();
  bool at_table() const { return stage_ != Stage::none && screens_.size() == 2; }
  bool offers_next() const;
  void open_next();
  // Of the match on the screen, and other than the player. Empty if there is none.
  std::string last_speaker() const;
  void ask_whom_to_block();
  void change_scene();
  void drop_old_notice();
  bool is_stray(const Key& key);
  void obey(const Key& key);
  void toggle_help();
  void answer(const Key& key);
  Hints hints() const;
  void draw_title(Canvas& canvas) const;
  void draw_footer(Canvas& canvas) const;

  const Options& options_;
  Session& session_;
  const Endpoint& endpoint_;
  Language language_;
  std::vector<ScreenPointer> screens_;
  std::vector<ScreenPointer> closed_;  // until the next tick, since a screen may close itself
  Stage stage_ = Stage::none;          // unless none, its screen is the second in the stack
  TournamentId behind_table_{};
  bool begun_ = false;
  bool awaiting_record_ = false;
  bool foul_ = false;
  bool bell_ = false;
  Instant next_refresh_;
  Notice notice_;
  std::vector<std::string> measures_;  // that have yet to have their page
  std::optional<Question> question_;
  const Screen* help_ = nullptr;  // while it is open
  Key last_key_;
  std::optional<Instant> answer_shown_at_;  // to that key
  bool scene_changed_ = false;              // since it
};

// Returns the exit status.
int run_full_screen(const Options& options, Session& session, Connection& connection);

}  // namespace naval::client
