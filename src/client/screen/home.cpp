#include <algorithm>
#include <array>

#include "app.hpp"

namespace naval::client {
namespace {

constexpr std::array banner{
    R"( _   _    _ __     ___    _                      |\    __|__              )",
    R"(| \ | |  / \\ \   / / \  | |                 ____| \__|o o o|__           )",
    R"(|  \| | / _ \\ \ / / _ \ | |          ===[]_|______|___________|_[]===    )",
    R"(| |\  |/ ___ \\ V / ___ \| |___     \""""""""""""""""""""""""""""""""""/  )",
    R"(|_| \_/_/   \_\\_/_/   \_\_____|     \________________________________/   )",
};
constexpr int banner_word_width = 33;

class Home final : public Screen {
 public:
  using Screen::Screen;

  std::string title() const override { return ""; }

  void tick() override {
    // The way back to a match comes and goes, and the choice should not slip when it does.
    const bool resumable = can_resume();
    if (resumable != std::exchange(was_resumable_, resumable))
      chosen_ = resumable ? 0 : std::max(0, chosen_ - 1);
  }

  void draw(Canvas& canvas) const override {
    int y = 1;
    for (const std::string_view line : banner) {
      canvas.put(3, y, line.substr(0, banner_word_width), Style::accent);
      canvas.put(3 + banner_word_width, y++, line.substr(banner_word_width));
    }
    for (int x = 1; x < Canvas::width - 1; ++x) canvas.put(x, y, x % 7 == 0 ? " " : "~", Style::accent);
    const int top = y + 2;
    const auto all = entries();
    const int room = canvas.height() - footer_height - top;
    const int first = std::max(0, chosen_ + 1 - room);
    for (int row = first; row < std::min<int>(std::ssize(all), first + room); ++row) {
      const Area area{2, top + row - first, 34};
      const Style style = row == chosen_ ? Style::selected : Style::plain;
      canvas.fill(area, " ", style);
      canvas.put(area.x, area.y, (row == chosen_ ? " › " : "   ") + all[row].label, style, area.width);
      canvas.on_click(area, {.kind = Key::Kind::row, .y = row});
      if (row != chosen_) continue;
      canvas.heading({41, top, 37}, all[row].label);
      canvas.put_wrapped({41, top + 2, 37, 10}, all[row].about);
    }
  }

  Hints hints() const override {
    return {{"↑↓", tr(language_, "choose")},
            enter(tr(language_, msgid("a key", "open"))),
            letter('q', tr(language_, "quit"))};
  }

  void press(const Key& key) override {
    if (key.is('q')) return app_.close();
    const auto all = entries();
    if (choose(key, chosen_, static_cast<int>(all.size())) || key.is(Key::Kind::row)) all[chosen_].open();
  }

 private:
  struct Entry {
    std::string label;
    std::string about;
    std::function<void()> open;
  };

  bool can_resume() const { return session_.match() && !session_.match()->over(); }

  std::vector<Entry> entries() const {
    const auto opening = [this](ScreenPointer (*make)(App&)) {
      return [this, make] { app_.open(make(app_)); };
    };
    std::vector<Entry> all;
    if (can_resume()) {
      const Match& match = *session_.match();
      all.push_back({tr(language_, "Continue: {game}", match.mode->words.title),
                     match.rules.solitary()
                         ? tr(language_, "Your game is as you left it.")
                         : tr(language_, "You are still in this match, and its clock is running."),
                     [this] { app_.go_to_table(); }});
    }
    for (const auto& mode : session_.modes().all()) {
      const auto play = [this, mode] {
        mode->rules.solitary() ? session_.sit("solo", checked()) : app_.open(new_match_screen(app_, *mode));
      };
      all.push_back({mode->words.title, mode->words.brief, play});
    }
    const std::size_t invitations = session_.invitations().size();
    const std::vector<Entry> rest{
        {tr(language_, "Play with friends"),
         tr(language_, "Create a private match, and invite your friends or give them its code."),
         opening(private_match_screen)},
        {tr(language_, "Invitations") + (invitations > 0 ? fmt::format(" ({})", invitations) : ""),
         tr(language_, "Accept an invitation, or join a match by its number and code."),
         opening(invitations_screen)},
        {tr(language_, "Friends"), tr(language_, "See who is online, and add or accept friends."),
         opening(friends_screen)},
        {tr(language_, "Watch or join a match"), tr(language_, "The matches that are open or under way."),
         opening(matches_screen)},
        {tr(language_, "High scores and rankings"),
         tr(language_, "The best five in solo, and the best players of each game."),
         opening(rankings_screen)},
        {tr(language_, "History"),
         tr(language_, "Your ended matches. Step through any of them with the coach."),
         opening(history_screen)},
        {session_.guest() ? tr(language_, "Sign in or register") : tr(language_, "Your account"),
         !session_.guest()
             ? tr(language_, "Sign out, change your password, or delete the account.")
             : tr(language_,
                  "An account gives you a name, friends and a rating. Guests can play every game."),
         opening(account_screen)},
    };
    all.insert(all.end(), rest.begin(), rest.end());
    return all;
  }

  int chosen_ = 0;
  bool was_resumable_ = false;
};

}  // namespace

ScreenPointer home_screen(App& app) {
  return std::make_unique<Home>(app);
}

}  // namespace naval::client
