// The screens that show rows from the server.
#include <algorithm>
#include <array>

#include "app.hpp"
#include "list.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

class Games final : public List {
 public:
  using List::List;

 private:
  std::span<const Message> known_rows() const override { return session_.games(); }

  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr) return {};
    return {{enter(tr(language_, msgid("a key", "open"))),
             [this, id = row->match()] { session_.open(id, checked()); }}};
  }
};

class Invitations final : public List {
 public:
  using List::List;

 private:
  std::span<const Message> known_rows() const override { return session_.invitations(); }

  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr) return {by_code()};
    const MatchId id = row->match();
    return {{enter(tr(language_, "accept")),
             [this, id] { session_.sit(fmt::format("join {}", number(id)), checked()); }},
            {letter('x', tr(language_, "decline")), [this, id] { session_.decline(id, checked()); }},
            by_code()};
  }
};

class Friends final : public List {
 public:
  using List::List;

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (session_.guest())
      return {{enter(tr(language_, "sign in or register")), [this] { app_.open(account_screen(app_)); }}};
    const bool blocks = page().listing == Listing::blocks;
    std::vector<Action> all;
    const std::string name = row != nullptr ? row->text("name") : "";
    if (row != nullptr && row->text("state") == "asking") {
      all.push_back({enter(tr(language_, "accept")), [this, name] { change("friend add " + name); }});
    } else if (row != nullptr) {
      all.push_back(to_profile(name));
    }
    all.push_back({letter('a', blocks ? tr(language_, "block somebody") : tr(language_, "add a friend")),
                   [this, blocks] {
                     // The question may outlive this screen, if a match starts meanwhile.
                     app_.ask(tr(language_, "Name:"),
                              [blocks, &session = session_, done = then_refresh()](const std::string& who) {
                                session.ask((blocks ? "block " : "friend add ") + who, done);
                              });
                   }});
    if (row != nullptr && blocks) {
      all.push_back({letter('x', tr(language_, "unblock")), [this, name] { change("unblock " + name); }});
    } else if (row != nullptr) {
      all.push_back({letter('x', tr(language_, "remove")), [this, name] {
                       app_.confirm(tr(language_, "Remove {name}?", name),
                                    [this, name] { change("friend remove " + name); });
                     }});
    }
    return all;
  }
};

class Invite final : public List {
 public:
  using List::List;

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr) return {};
    return {{enter(tr(language_, "invite")), [this, name = row->text("name")] {
               session_.ask("invite " + name, checked([this, name](const Reply&) {
                              app_.inform(tr(language_, "{name} is invited.", name));
                            }));
             }}};
  }
};

class Matches final : public List {
 public:
  using List::List;

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr) return {by_code()};
    const MatchId id = row->match();
    const auto watch = [this, id] { session_.watch(id, "", checked()); };
    const auto players = split(row->fields.text("players"), ",");
    const bool joins = row->text("state") == "open" && std::ssize(players) < row->number("seats") &&
                       row->text("join") != "no";
    const bool seated = std::ranges::count(players, session_.name()) > 0;
    if (!joins && !seated) return {{enter(tr(language_, "watch")), watch}, by_code()};
    return {{enter(tr(language_, "join")),
             [this, id] { session_.sit(fmt::format("join {}", number(id)), checked()); }},
            {letter('w', tr(language_, "watch")), watch},
            by_code()};
  }
};

// High scores, rankings and history: a row that names a match opens its replay.
class Records : public List {
 public:
  using List::List;

 protected:
  std::vector<Action> actions(const Message* row) const override {
    if (row != nullptr && page().listing == Listing::top) return {to_profile(row->text("name"))};
    if (row == nullptr || !row->fields.has("match")) return {};
    return {{enter(tr(language_, "view the replay")), [this, id = row->match()] { app_.open_replay(id); }}};
  }
};

class ProfilePage final : public Records {
 public:
  ProfilePage(App& app, const std::string& name)
      : Records(app, name,
                {{tr(app.language(), "Rankings"), Listing::profile, "profile " + name},
                 {tr(app.language(), "Computer"), Listing::versus, "profile " + name},
                 {tr(app.language(), "History"), Listing::history, "history " + name + " limit=100"}}) {}

 private:
  std::vector<Action> actions(const Message* row) const override {
    std::vector<Action> all = Records::actions(row);
    if (fold(title()) != fold(session_.name()))
      all.push_back({letter('*', tr(language_, msgid("a key", "report"))),
                     [this] { app_.ask_why_to_report(title()); }});
    return all;
  }
};

// The period is the same for every game.
class Rankings final : public Records {
 public:
  using Records::Records;

  std::string title() const override { return in_season() ? name_ + " (UTC)" : Records::title(); }

  Hints hints() const override {
    Hints hints = Records::hints();
    if (takes_period())
      hints.insert(hints.end() - 1,
                   {letter('p', tr(language_, "period")), letter('d', tr(language_, "dates"))});
    return hints;
  }

  void press(const Key& pressed) override {
    const std::string typed = takes_period() ? lower(pressed.text) : "";
    if (typed == "p") return next_period();
    if (typed != "d") return Records::press(pressed);
    app_.ask(tr(language_, "First and last day, as in 2027-03-01 2027-06-30:"),
             [this, alive = lifeline()](const std::string& dates) {
               if (!alive.expired()) take_dates(dates);
             });
  }

 private:
  std::vector<Action> actions(const Message* row) const override {
    std::vector<Action> all = Records::actions(row);
    all.push_back({letter('n', tr(language_, "find a player")), [&app = app_] {
                     app.ask(tr(app.language(), "Name:"),
                             [&app](const std::string& name) { app.open(profile_screen(app, name)); });
                   }});
    return all;
  }

  bool takes_period() const { return page().listing == Listing::top; }
  bool in_season() const { return takes_period() && !options_.empty(); }
  std::string request() const override { return page().request + (in_season() ? options_ : ""); }
  Listing listing() const override { return in_season() ? Listing::season : page().listing; }

  void next_period() {
    static constexpr std::array<std::pair<std::string_view, Msgid>, 4> periods{
        {{"", msgid("All time")},
         {" period=week", msgid("This week")},
         {" period=month", msgid("This month")},
         {" period=last-month", msgid("Last month")}}};
    const auto* shown = std::ranges::find(periods, options_, [](const auto& period) { return period.first; });
    const auto& [options, name] = shown < &periods.back() ? shown[1] : periods.front();
    choose_period(std::string(options), tr(language_, name));
  }

  void take_dates(std::string_view typed) {
    const std::string_view since = take_word(typed);
    if (since.empty()) return;
    if (typed.empty())
      return choose_period(fmt::format(" since={}", since), tr(language_, "Since {date}", since));
    choose_period(fmt::format(" since={} until={}", since, typed), fmt::format("{} – {}", since, typed));
  }

  void choose_period(std::string options, std::string name) {
    options_ = std::move(options);
    name_ = std::move(name);
    start_over();
  }

  std::string options_;
  std::string name_;
};

// Those that take challenges, and their tables. A challenge is in the page's game.
class Programs final : public List {
 public:
  using List::List;

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr || !row->fields.flag("program")) return {};
    if (page().listing == Listing::highscores)
      return {{enter(tr(language_, "view the replay")), [this, id = row->match()] { app_.open_replay(id); }}};
    const auto offered = split(row->fields.text("modes"), ",");
    std::string mode(offered.empty() || std::ranges::count(offered, "duel") > 0 ? "duel" : offered.front());
    if (const auto own = session_.chosen_duel(); own && std::ranges::count(offered, own->name) > 0)
      mode = own->arguments();
    if (page().listing == Listing::top) mode = split(page().request).at(1);
    return {{enter(tr(language_, msgid("a key", "challenge"))),
             [this, request = fmt::format("challenge {} {}", row->text("name"), mode)] {
               session_.sit(request, checked());
             }}};
  }
};

// A page for each game. `among` is the option that says whose they are.
std::vector<List::Page> ranking_pages(App& app, const std::string& among = "") {
  std::vector<List::Page> pages;
  for (const auto& mode : app.session().modes().all()) {
    if (mode->rules.is_custom) continue;
    pages.push_back(mode->rules.solitary()
                        ? List::Page{mode->words.title, Listing::highscores, "highscores " + among}
                        : List::Page{mode->words.title, Listing::top,
                                     fmt::format("top {} limit=100 {}", mode->name, among)});
  }
  return pages;
}

template <typename Kind>
ScreenPointer list_screen(App& app, Msgid title, std::vector<List::Page> pages) {
  return std::make_unique<Kind>(app, tr(app.language(), title), std::move(pages));
}

}  // namespace

ScreenPointer games_screen(App& app) {
  return list_screen<Games>(app, msgid("Your matches"), {{"", Listing::games, ""}});
}

ScreenPointer invitations_screen(App& app) {
  return list_screen<Invitations>(app, msgid("Invitations"), {{"", Listing::invitations, ""}});
}

ScreenPointer friends_screen(App& app) {
  const Language language = app.language();
  return list_screen<Friends>(app, msgid("Friends"),
                              {{tr(language, "Friends"), Listing::friends, "friends"},
                               {tr(language, "Blocked"), Listing::blocks, "blocks"}});
}

ScreenPointer invite_screen(App& app) {
  return list_screen<Invite>(app, msgid("Invite a friend"), {{"", Listing::friends, "friends"}});
}

ScreenPointer matches_screen(App& app) {
  return list_screen<Matches>(app, msgid("Matches"), {{"", Listing::matches, "matches limit=100"}});
}

ScreenPointer rankings_screen(App& app) {
  const Language language = app.language();
  std::vector<List::Page> pages = ranking_pages(app);
  if (!app.session().guest()) pages.push_back({tr(language, "You"), Listing::profile, "profile"});
  pages.push_back({tr(language, "Computer"), Listing::versus, "profile"});
  return list_screen<Rankings>(app, msgid("High scores and rankings"), std::move(pages));
}

ScreenPointer profile_screen(App& app, const std::string& name) {
  return std::make_unique<ProfilePage>(app, name);
}

ScreenPointer programs_screen(App& app) {
  std::vector<List::Page> pages = ranking_pages(app, "among=programs");
  pages.insert(pages.begin(), {tr(app.language(), "To challenge"), Listing::programs, "programs limit=100"});
  return list_screen<Programs>(app, msgid("Programs"), std::move(pages));
}

ScreenPointer history_screen(App& app) {
  return list_screen<Records>(app, msgid("History"), {{"", Listing::history, "history limit=100"}});
}

}  // namespace naval::client
