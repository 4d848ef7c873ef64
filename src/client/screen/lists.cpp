// The screens that show rows from the server.
#include <algorithm>

#include "app.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/listing.hpp"
#include "naval/client/typed_words.hpp"

namespace naval::client {
namespace {

constexpr Seconds refresh_period{3};

class List : public Screen {
 public:
  struct Page {
    std::string name;
    Listing listing;
    std::string request;  // empty if the session already has the rows
  };

  List(App& app, std::string title, std::vector<Page> pages)
      : Screen(app), title_(std::move(title)), pages_(std::move(pages)) {}

  std::string title() const override { return title_; }

  void tick() override {
    if (page().request.empty())
      return show(page().listing == Listing::games ? session_.games() : session_.invitations(), "");
    if (!session_.idle() || system_clock().now() < next_refresh_) return;
    next_refresh_ = system_clock().now() + refresh_period;
    session_.ask(page().request, guarded([this, asked = page_](const Reply& reply) {
                   if (asked == page_ && !reply.lost())
                     show(reply.rows, reply.ok() ? "" : why_refused(language_, reply));
                 }));
  }

  void draw(Canvas& canvas) const override {
    const int top = pages_.size() > 1 ? draw_tabs(canvas) : 2;
    if (rows_.empty()) {
      canvas.put_wrapped({4, top, 72, 4}, instead_of_rows_, Style::dim);
      return;
    }
    const auto lines = tabulate(language_, session_.modes(), page().listing, rows_, session_.name());
    const int count = static_cast<int>(rows_.size());
    const int room = canvas.height() - footer_height - top - 2;
    const int first = std::clamp(chosen_ - room / 2, 0, std::max(0, count - room));
    canvas.put(4, top, lines[0], Style::accent, 75);
    for (int row = first; row < std::min(count, first + room); ++row) {
      const Area area{1, top + 1 + row - first, canvas.width() - 2};
      const Style style = row == chosen_ ? Style::selected : Style::plain;
      canvas.fill(area, " ", style);
      canvas.put(area.x, area.y, (row == chosen_ ? " › " : "   ") + lines[row + 1], style, area.width);
      canvas.on_click(area, {.kind = Key::Kind::row, .y = row});
    }
    if (count > room)
      canvas.put(4, top + room + 1, tr(language_, "{row} of {last}", chosen_ + 1, count), Style::dim);
  }

  Hints hints() const override {
    Hints hints;
    if (pages_.size() > 1) hints.push_back({"←→", tr(language_, "list"), {Key::Kind::right}});
    if (rows_.size() > 1) hints.push_back({"↑↓", tr(language_, "choose")});
    for (const Action& action : actions(chosen())) hints.push_back(action.hint);
    hints.push_back(back());
    return hints;
  }

  void press(const Key& pressed) override {
    if (pressed.leaves()) return app_.close();
    const int pages = static_cast<int>(pages_.size());
    const int step = pressed.is(Key::Kind::tab) ? 1 : pressed.rightward();
    const int wanted = pressed.is(Key::Kind::cell) ? pressed.x : (page_ + step + pages) % pages;
    if (wanted != std::exchange(page_, wanted)) {
      rows_.clear();
      instead_of_rows_.clear();
      chosen_ = 0;
      next_refresh_ = {};
    }
    const Key key =
        choose(pressed, chosen_, static_cast<int>(rows_.size())) ? Key{Key::Kind::enter} : pressed;
    for (const Action& action : actions(chosen())) {
      if (key.kind == action.hint.key.kind && lower(key.text) == action.hint.key.text) {
        // The next row may have moved up into this one's place.
        if (!repeats(action.hint.keys + std::to_string(chosen_))) action.run();
        return;
      }
    }
  }

 protected:
  struct Action {
    Hint hint;
    std::function<void()> run;
  };

  // `row` is null if the list is empty.
  virtual std::vector<Action> actions(const Message* row) const = 0;

  const Page& page() const { return pages_[page_]; }

  // For a request that changes the list.
  OnReply then_refresh() const {
    return checked([this](const Reply&) { next_refresh_ = {}; });
  }
  void change(const std::string& request) const { session_.ask(request, then_refresh()); }

  Action by_code() const {
    return {letter('c', tr(language_, "join by code")), [this] {
              app_.ask(tr(language_, "Link, or match and code:"),
                       [&session = session_, done = checked()](const std::string& text) {
                         session.sit("join " + match_and_code(text), done);
                       });
            }};
  }

 private:
  const Message* chosen() const { return rows_.empty() ? nullptr : &rows_[chosen_]; }

  void show(std::vector<Message> rows, const std::string& refusal) {
    // The choice stays with its match or player, wherever that has moved to.
    const auto same = std::ranges::find_if(rows, [before = chosen()](const Message& row) {
      return before != nullptr && row.match() == before->match() &&
             row.text("name") == before->text("name") && row.text("mode") == before->text("mode");
    });
    chosen_ = same != rows.end() ? static_cast<int>(same - rows.begin())
                                 : std::clamp(static_cast<int>(rows.size()) - 1, 0, chosen_);
    rows_ = std::move(rows);
    instead_of_rows_ = refusal.empty() ? when_empty(language_, page().listing) : refusal;
  }

  int draw_tabs(Canvas& canvas) const {
    int x = 3;
    for (int at = 0; at < std::ssize(pages_); ++at) {
      const std::string text = (at == page_ ? '[' : ' ') + pages_[at].name + (at == page_ ? ']' : ' ');
      canvas.on_click({x, 2, display_width(text)}, {.kind = Key::Kind::cell, .x = at});
      x = canvas.put(x, 2, text, at == page_ ? Style::selected : Style::dim) + 1;
    }
    return 4;
  }

  std::string title_;
  std::vector<Page> pages_;
  int page_ = 0;
  std::vector<Message> rows_;
  std::string instead_of_rows_;
  int chosen_ = 0;
  mutable Instant next_refresh_;
};

class Games final : public List {
 public:
  using List::List;

 private:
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
class Records final : public List {
 public:
  using List::List;

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr || !row->fields.has("match")) return {};
    return {{enter(tr(language_, "view the replay")), [this, id = row->match()] { app_.open_replay(id); }}};
  }
};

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
  std::vector<List::Page> pages;
  for (const auto& mode : app.session().modes().all()) {
    pages.push_back(mode->rules.solitary() ? List::Page{mode->words.title, Listing::highscores, "highscores"}
                                           : List::Page{mode->words.title, Listing::top,
                                                        fmt::format("top {} limit=100", mode->name)});
  }
  if (!app.session().guest()) pages.push_back({tr(language, "You"), Listing::profile, "profile"});
  return list_screen<Records>(app, msgid("High scores and rankings"), std::move(pages));
}

ScreenPointer history_screen(App& app) {
  return list_screen<Records>(app, msgid("History"), {{"", Listing::history, "history limit=100"}});
}

}  // namespace naval::client
