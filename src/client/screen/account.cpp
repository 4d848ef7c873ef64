// Signing in, and the account.
#include "app.hpp"
#include "form.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

class SignIn final : public Form {
 public:
  enum Verb { sign_in, sign_up, take_nickname };

  SignIn(App& app, Verb verb, std::function<void()> then) : Form(app), then_(std::move(then)) {
    verb_.choice = verb;
    if (session_.shared() && !then_ && !session_.needs_account())
      verb_.choices.push_back(tr(language_, "take a nickname"));
  }

  std::string title() const override { return tr(language_, "Sign in or register"); }

 private:
  bool registering() const { return verb_.choice == sign_up; }
  bool nicknaming() const { return verb_.choice == take_nickname; }
  bool needs_code() const { return registering() && session_.site().text("sign_up") == "code"; }

  std::string about() const override {
    if (nicknaming()) return tr(language_, "You stay a guest. Others see your nickname after a ~.");
    const Message& site = session_.site();
    if (registering() && site.text("sign_up") == "closed") return describe_site(language_, site);
    if (registering()) {
      return tr(language_,
                "A name has 2 to 24 letters or digits, and a password at least 8 characters. "
                "Your matches as a guest become the account's.") +
             ' ' + describe_site(language_, site);
    }
    return tr(language_,
              "This computer remembers that you signed in, until you sign out. It never "
              "stores your password.") +
           (site.fields.has("contact") ? ' ' + tr(language_, "Forgot your password?") + ' ' +
                                             tr(language_, "Contact: {contact}", site.text("contact"))
                                       : "");
  }
  std::string action() const override { return verb_.choices[verb_.choice]; }

  std::vector<FormField*> fields() const override {
    if (nicknaming()) return {&verb_, &name_};
    if (needs_code()) return {&verb_, &name_, &password_, &again_, &code_};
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
    if (needs_code()) session_.give_code(code_.input.text);
    session_.sign_in(fmt::format("{} {} {}", registering() ? "register" : "login", name, password),
                     guarded([this, password](const Reply& reply) {
                       if (lacks_code(reply)) ask_for_code(password);
                       if (reply.refused("bad-login") && reply.end.fields.has("name")) {
                         name_.input.text = reply.end.text("name");
                         password_.input.text = password;
                       }
                       if (reply.refused("name-taken") || reply.refused("bad-name")) focus(1);
                       if (!reply.ok()) return app_.complain(why_refused(language_, reply));
                       app_.inform(tr(language_, "Welcome aboard, {name}.", session_.name()));
                       then_ ? app_.close() : app_.go_home();
                       if (const int count = reply.end.number("adoptable")) return offer_to_adopt(count);
                       if (then_) session_.once_entered(then_);
                     }));
  }

  // The club may have begun to ask for one since the form was drawn.
  void ask_for_code(const std::string& password) {
    password_.input.text = again_.input.text = password;
    code_.input.text.clear();
    session_.refresh_site(guarded([this](const Reply&) {
      if (needs_code()) focus(4);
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
  mutable FormField code_{tr(language_, "The club's code")};
};

class Account final : public Form {
 public:
  explicit Account(App& app) : Form(app) {}

  std::string title() const override { return tr(language_, "Your account"); }

 private:
  enum Wish { sign_out, change_password, unregister, save_data };

  std::string about() const override {
    if (wish_.choice == save_data)
      return tr(language_, "This saves all that the server keeps about you, as JSON.");
    if (wish_.choice != unregister)
      return tr(language_, "You are signed in as {name}.", session_.name()) + ' ' +
             describe_site(language_, session_.site());
    return tr(language_, "This deletes {name} for good, with its friends and ratings.", session_.name()) +
           ' ' + session_.cost_of_leaving(true);
  }
  std::string action() const override { return wish_.choices[wish_.choice]; }

  std::vector<FormField*> fields() const override {
    if (wish_.choice == sign_out) return {&wish_};
    if (wish_.choice == save_data) return {&wish_, &file_};
    if (wish_.choice == unregister) return {&wish_, &password_};
    return {&wish_, &password_, &fresh_, &again_};
  }

  void submit() override {
    if (wish_.choice == save_data) {
      return session_.save_own_data(trim_spaces(file_.input.text),
                                    [&app = app_](bool saved, const std::string& words) {
                                      saved ? app.inform(words) : app.complain(words);
                                    });
    }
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

  mutable FormField wish_{tr(language_, "I want to"),
                          {tr(language_, "sign out"), tr(language_, "change the password"),
                           tr(language_, "delete the account"), tr(language_, "save my data")}};
  mutable FormField file_{.label = tr(language_, "File"), .input = {.text = session_.usual_data_file()}};
  mutable FormField password_{.label = tr(language_, "Password"), .input = {.secret = true}};
  mutable FormField fresh_{.label = tr(language_, "New password"), .input = {.secret = true}};
  mutable FormField again_{.label = tr(language_, "New one again"), .input = {.secret = true}};
};

}  // namespace

ScreenPointer register_screen(App& app, std::function<void()> then) {
  return std::make_unique<SignIn>(app, SignIn::sign_up, std::move(then));
}

ScreenPointer sign_in_screen(App& app, std::function<void()> then) {
  return std::make_unique<SignIn>(app, SignIn::sign_in, std::move(then));
}

ScreenPointer account_screen(App& app) {
  if (app.session().guest()) return sign_in_screen(app, {});
  return std::make_unique<Account>(app);
}

}  // namespace naval::client
