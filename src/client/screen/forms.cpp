// Setting up a match, and the account.
#include <algorithm>
#include <array>

#include "app.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

using namespace std::chrono_literals;

// A row of a form: one of several choices or, if it has none, a text.
struct FormField {
  std::string label;
  std::vector<std::string> choices;
  int choice = 0;
  TextField input;
};

class Form : public Screen {
 public:
  using Screen::Screen;

  void draw(Canvas& canvas) const override {
    int y = canvas.put_wrapped({4, 2, 72, 10}, about()) + 1;
    const auto shown = fields();
    const int step = y + 2 * std::ssize(shown) - 1 > canvas.height() - footer_height ? 1 : 2;
    for (int row = 0; row < std::ssize(shown); ++row, y += step) {
      const FormField& field = *shown[row];
      const bool focused = row == focus_;
      canvas.put(2, y, (focused ? "› " : "  ") + field.label, focused ? Style::accent : Style::plain);
      int x = 22;
      if (field.choices.empty()) field.input.draw(canvas, {x + 1, y, 54}, focused);
      for (int choice = 0; choice < std::ssize(field.choices); ++choice) {
        const bool on = choice == field.choice;
        const std::string text = (on ? '[' : ' ') + field.choices[choice] + (on ? ']' : ' ');
        canvas.on_click({x, y, display_width(text)}, {.kind = Key::Kind::cell, .x = choice, .y = row});
        x = canvas.put(x, y, text, !on ? Style::dim : focused ? Style::selected : Style::strong) + 1;
      }
      canvas.on_click({0, y, canvas.width()}, {.kind = Key::Kind::row, .y = row});
    }
  }

  Hints hints() const override {
    Hints hints{{"↑↓", tr(language_, "field")}};
    if (!focused().choices.empty()) hints.push_back({"←→", tr(language_, "change")});
    hints.push_back(enter(has_text_below() ? tr(language_, "next") : action()));
    hints.push_back({"Esc", tr(language_, "back"), {Key::Kind::escape}});
    return hints;
  }

  bool takes_text() const override { return focused().choices.empty(); }

  void press(const Key& key) override {
    const int count = static_cast<int>(fields().size());
    if (key.is(Key::Kind::row) || key.is(Key::Kind::cell)) focus_ = key.y;
    FormField& field = focused();
    const int choices = static_cast<int>(field.choices.size());
    if (choices == 0 && field.input.press(key)) return;
    if (key.leaves()) return app_.close();
    if (key.is(Key::Kind::enter) && !has_text_below()) return submit();
    if (choices > 0) {
      field.choice = key.is(Key::Kind::cell) ? key.x : (field.choice + key.rightward() + choices) % choices;
    }
    const bool next = key.is(Key::Kind::tab) || key.is(Key::Kind::enter);
    focus_ = (focus_ + (next ? 1 : key.is(Key::Kind::back_tab) ? -1 : key.downward()) + count) % count;
  }

 protected:
  virtual std::string about() const = 0;
  virtual std::string action() const = 0;
  // Those that apply, given the choices so far.
  virtual std::vector<FormField*> fields() const = 0;
  virtual void submit() = 0;

  void focus(int row) { focus_ = row; }

 private:
  FormField& focused() const { return *fields()[std::min<std::size_t>(focus_, fields().size() - 1)]; }
  bool has_text_below() const { return fields().back()->choices.empty() && &focused() != fields().back(); }

  int focus_ = 0;
};

class NewMatch final : public Form {
 public:
  enum Opponents { computer, anyone, friends };

  NewMatch(App& app, std::string_view chosen, Opponents opponents) : Form(app) {
    game_.label = tr(language_, "Game");
    for (const auto& mode : session_.modes().all()) {
      if (mode->rules.solitary()) continue;
      if (mode->name == chosen) game_.choice = static_cast<int>(modes_.size());
      modes_.push_back(mode);
      game_.choices.push_back(mode->words.title);
      seats_.push_back({tr(language_, "Players"),
                        {},
                        Session::seats_against_computer(mode->rules) - mode->rules.fewest_seats});
      for (int seats = mode->rules.fewest_seats; seats <= mode->rules.most_seats; ++seats)
        seats_.back().choices.push_back(std::to_string(seats));
    }
    against_ = {tr(language_, "Against"),
                {tr(language_, "the computer"), tr(language_, "anyone"), tr(language_, "friends")},
                opponents};
    level_ = {tr(language_, "Level"), {}, 1};
    for (const auto level : levels) level_.choices.push_back(term(language_, level));
    pace_ = {tr(language_, "Pace"), {tr(language_, "live"), tr(language_, "slow, over days")}};
    for (std::size_t pace = 0; pace < clocks.size(); ++pace) {
      clock_[pace] = {tr(language_, "Time per shot"), {}, 1};
      for (const Seconds clock : clocks[pace])
        clock_[pace].choices.push_back(describe_time(language_, clock));
    }
    public_clock_ = {tr(language_, "Time per shot"), {describe_time(language_, public_slow_clock)}};
    focus(opponents == friends ? 0 : 1);
  }

  std::string title() const override { return tr(language_, "New match"); }

 private:
  static constexpr Seconds public_slow_clock = 24h;
  // Live and slow.
  static constexpr std::array<std::array<Seconds, 5>, 2> clocks{
      {{10s, 30s, 1min, 5min, 1h}, {12h, 24h, 3 * 24h, 7 * 24h, 14 * 24h}}};

  bool slow() const { return pace_.choice == 1; }
  const game::Rules& mode() const { return modes_.at(game_.choice)->rules; }
  bool takes_all_comers() const {
    return against_.choice == anyone && mode().opening == game::Rules::Opening::on_order;
  }

  std::string about() const override { return join(modes_.at(game_.choice)->words.rules, " "); }
  std::string action() const override {
    if (against_.choice == computer) return tr(language_, "play");
    return against_.choice == anyone ? tr(language_, "find a match") : tr(language_, "create the match");
  }

  std::vector<FormField*> fields() const override {
    std::vector shown{&game_, &against_};
    if (against_.choice == computer) shown.push_back(&level_);
    if (mode().most_seats > mode().fewest_seats && !takes_all_comers())
      shown.push_back(&seats_.at(game_.choice));
    if (against_.choice != computer && session_.shared()) shown.push_back(&pace_);
    if (against_.choice == friends) shown.push_back(&clock_.at(pace_.choice));
    if (against_.choice == anyone && slow()) shown.push_back(&public_clock_);
    return shown;
  }

  void submit() override {
    const int seats = mode().fewest_seats + seats_.at(game_.choice).choice;
    if (against_.choice == computer)
      return session_.play_computer({modes_.at(game_.choice), seats, std::string(levels.at(level_.choice))},
                                    checked());
    if (against_.choice == friends) {
      const Seconds clock = clocks.at(pace_.choice).at(clock_.at(pace_.choice).choice);
      return session_.sit(fmt::format("create {} {} clock={}", mode().name, seats, clock.count()), checked());
    }
    session_.sit(fmt::format("find {} {} {}", mode().name, takes_all_comers() ? "" : std::to_string(seats),
                             slow() ? fmt::format("clock={}", public_slow_clock.count()) : ""),
                 checked());
  }

  mutable FormField game_, against_, level_, pace_, public_clock_;
  mutable std::array<FormField, 2> clock_;  // by pace
  std::vector<std::shared_ptr<const Mode>> modes_;
  mutable std::vector<FormField> seats_;  // by mode
};

class SignIn final : public Form {
 public:
  explicit SignIn(App& app, std::function<void()> then = {}) : Form(app), then_(std::move(then)) {
    if (then_) verb_.choice = 1;
    if (session_.shared() && !then_) verb_.choices.push_back(tr(language_, "take a nickname"));
  }

  std::string title() const override { return tr(language_, "Sign in or register"); }

 private:
  bool registering() const { return verb_.choice == 1; }
  bool nicknaming() const { return verb_.choice == 2; }

  std::string about() const override {
    if (nicknaming()) return tr(language_, "You stay a guest. Others see your nickname after a ~.");
    return registering() ? tr(language_,
                              "A name has 2 to 24 letters or digits, and a password at least 8 characters. "
                              "Your matches as a guest become the account's.")
                         : tr(language_,
                              "This computer remembers that you signed in, until you sign out. It never "
                              "stores your password.");
  }
  std::string action() const override { return verb_.choices[verb_.choice]; }

  std::vector<FormField*> fields() const override {
    if (nicknaming()) return {&verb_, &name_};
    if (registering()) return {&verb_, &name_, &password_, &again_};
    return {&verb_, &name_, &password_};
  }

  void submit() override {
    const std::string name = trim_spaces(name_.input.text);
    if (nicknaming()) {
      return session_.ask("nick " + name, checked([this](const Reply& reply) {
                            app_.inform(tr(language_, "You are {name}.", '~' + reply.end.text("nick")));
                            app_.go_home();
                          }));
    }
    const std::string password = std::exchange(password_.input.text, {});
    const std::string again = std::exchange(again_.input.text, {});
    focus(2);
    // The words after a space would be taken for the start of the password.
    if (split(name).size() != 1) {
      focus(1);
      return app_.complain(tr(language_, "A name is one word."));
    }
    if (registering() && password != again) return app_.complain(tr(language_, "The two passwords differ."));
    session_.sign_in(fmt::format("{} {} {}", registering() ? "register" : "login", name, password),
                     guarded([this](const Reply& reply) {
                       if (reply.refused("name-taken") || reply.refused("bad-name")) focus(1);
                       if (!reply.ok()) return app_.complain(why_refused(language_, reply));
                       app_.inform(tr(language_, "Welcome aboard, {name}.", session_.name()));
                       then_ ? app_.close() : app_.go_home();
                       if (const int count = reply.end.number("adoptable")) return offer_to_adopt(count);
                       if (then_) then_();
                     }));
  }

  void offer_to_adopt(int count) const {
    const OnReply tell = [&app = app_](const Reply& reply) {
      reply.ok() ? app.inform(tr(app.language(), "Done.")) : app.complain(why_refused(app.language(), reply));
    };
    app_.confirm(tr_plural(language_, "Add the game played here as a guest to your history?",
                           "Add the {count} games played here as a guest to your history?", count),
                 [&session = session_, tell] { session.adopt(tell); });
  }

  std::function<void()> then_;
  mutable FormField verb_{tr(language_, "I want to"), {tr(language_, "sign in"), tr(language_, "register")}};
  mutable FormField name_{tr(language_, "Name")};
  mutable FormField password_{.label = tr(language_, "Password"), .input = {.secret = true}};
  mutable FormField again_{.label = tr(language_, "Password again"), .input = {.secret = true}};
};

class Account final : public Form {
 public:
  explicit Account(App& app) : Form(app) {}

  std::string title() const override { return tr(language_, "Your account"); }

 private:
  enum Wish { sign_out, change_password, unregister };

  std::string about() const override {
    if (wish_.choice != unregister) return tr(language_, "You are signed in as {name}.", session_.name());
    return tr(language_, "This deletes {name} for good, with its friends and ratings.", session_.name()) +
           ' ' + session_.cost_of_leaving(true);
  }
  std::string action() const override { return wish_.choices[wish_.choice]; }

  std::vector<FormField*> fields() const override {
    if (wish_.choice == sign_out) return {&wish_};
    if (wish_.choice == unregister) return {&wish_, &password_};
    return {&wish_, &password_, &fresh_, &again_};
  }

  void submit() override {
    const OnReply done = checked([this](const Reply&) {
      app_.inform(tr(language_, "Done."));
      app_.go_home();
    });
    const std::string password = std::exchange(password_.input.text, {});
    const std::string fresh = std::exchange(fresh_.input.text, {});
    const std::string again = std::exchange(again_.input.text, {});
    if (wish_.choice == sign_out) {
      const auto log_out = [this, done] { session_.sign_out("logout", done); };
      const std::string cost = session_.cost_of_leaving(false);
      return cost.empty() ? log_out() : app_.confirm(cost + ' ' + tr(language_, "Sign out?"), log_out);
    }
    focus(1);
    if (wish_.choice == unregister) return session_.sign_out("unregister " + password, done);
    if (fresh != again) return app_.complain(tr(language_, "The two passwords differ."));
    session_.sign_in(fmt::format("login {} {}", session_.name(), password),
                     checked([this, fresh, done](const Reply&) { session_.change_password(fresh, done); }));
  }

  mutable FormField wish_{
      tr(language_, "I want to"),
      {tr(language_, "sign out"), tr(language_, "change the password"), tr(language_, "delete the account")}};
  mutable FormField password_{.label = tr(language_, "Password"), .input = {.secret = true}};
  mutable FormField fresh_{.label = tr(language_, "New password"), .input = {.secret = true}};
  mutable FormField again_{.label = tr(language_, "New one again"), .input = {.secret = true}};
};

}  // namespace

ScreenPointer new_match_screen(App& app, const Mode& mode) {
  return std::make_unique<NewMatch>(app, mode.name, app.alone() ? NewMatch::computer : NewMatch::anyone);
}

ScreenPointer private_match_screen(App& app) {
  return std::make_unique<NewMatch>(app, "", NewMatch::friends);
}

ScreenPointer register_screen(App& app, std::function<void()> then) {
  return std::make_unique<SignIn>(app, std::move(then));
}

ScreenPointer account_screen(App& app) {
  if (app.session().guest()) return std::make_unique<SignIn>(app);
  return std::make_unique<Account>(app);
}

}  // namespace naval::client
