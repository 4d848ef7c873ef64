// Signing in, and the account.
#include "app.hpp"
#include "form.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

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

ScreenPointer register_screen(App& app, std::function<void()> then) {
  return std::make_unique<SignIn>(app, std::move(then));
}

ScreenPointer account_screen(App& app) {
  if (app.session().guest()) return std::make_unique<SignIn>(app);
  return std::make_unique<Account>(app);
}

}  // namespace naval::client
