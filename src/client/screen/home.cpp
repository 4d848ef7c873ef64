#include <algorithm>
#include <array>

#include "app.hpp"
#include "naval/client/listing.hpp"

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
constexpr int menu_row = 8;
constexpr std::size_t rows_for_games = 4;

class Home final : public Screen {
 public:
  using Screen::Screen;

  std::string title() const override { return session_.site().text("name"); }

  // Matches come, go and change places, and the choice should not slip when they do.
  void tick() override {
    const auto all = entries();
    if (can_resume() && !std::exchange(was_resumable_, true)) chosen_name_.clear();
    was_resumable_ = can_resume();
    const auto same = std::ranges::find(all, chosen_name_, &Entry::name);
    chosen_ = same == all.end() ? 0 : static_cast<int>(same - all.begin());
  }

  void draw(Canvas& canvas) const override {
    const auto all = entries();
    const int games = static_cast<int>(std::ranges::count(all, "", &Entry::about));
    games == 0 ? draw_banner(canvas) : draw_games_heading(canvas);
    const int first = std::max(games, chosen_ + 1 - (canvas.height() - footer_height - menu_row));
    for (int row = 0; row < std::ssize(all); ++row) {
      const Area area = row < games ? Area{2, 3 + row, 76} : Area{2, menu_row + row - first, 34};
      if ((row >= games && row < first) || area.y >= canvas.height() - footer_height) continue;
      const Style style = row == chosen_ ? Style::selected : all[row].style;
      canvas.fill(area, " ", style);
      canvas.put(area.x, area.y, (row == chosen_ ? " › " : "   ") + all[row].label, style, area.width);
      canvas.on_click(area, {.kind = Key::Kind::row, .y = row});
      if (row != chosen_ || row < games) continue;
      canvas.heading({41, menu_row, 37}, all[row].label);
      canvas.put_wrapped({41, menu_row + 2, 37, 10},
                         all[row].instead.empty() ? all[row].about : all[row].instead);
    }
  }

  Hints hints() const override {
    return {{"↑↓", tr(language_, "choose")},
            enter(tr(language_, msgid("a key", "open"))),
            letter('q', tr(language_, "quit"))};
  }

  std::vector<std::string> help() const override {
    const auto all = entries();
    return chosen_ < std::ssize(all) ? all[chosen_].rules : std::vector<std::string>{};
  }

  void press(const Key& key) override {
    if (key.is('q')) return app_.close();
    const auto all = entries();
    const bool opened = choose(key, chosen_, static_cast<int>(all.size())) || key.is(Key::Kind::row);
    // Coming back from a match, the most urgent one is chosen.
    chosen_name_ = opened && all[chosen_].about.empty() ? "" : all[chosen_].name();
    if (opened) all[chosen_].open();
  }

 private:
  struct Entry {
    std::string name() const { return match == MatchId{} ? about : std::to_string(number(match)); }

    std::string label;
    std::string about;  // empty in the table of the player's matches, which takes the banner's place
    std::function<void()> open;
    MatchId match{};
    Style style = Style::plain;
    std::vector<std::string> rules;
    std::string instead;  // of `about`, which names the entry and so cannot change
  };

  bool can_resume() const { return session_.match() && !session_.match()->over(); }

  static void draw_banner(Canvas& canvas) {
    int y = 1;
    for (const std::string_view line : banner) {
      canvas.put(3, y, line.substr(0, banner_word_width), Style::accent);
      canvas.put(3 + banner_word_width, y++, line.substr(banner_word_width));
    }
    for (int x = 1; x < canvas.width() - 1; ++x) canvas.put(x, y, x % 7 == 0 ? " " : "~", Style::accent);
  }

  void draw_games_heading(Canvas& canvas) const {
    canvas.heading({2, 1, 76}, tr(language_, "Your matches"));
    canvas.put(5, 2, table_of_games()[0], Style::dim, 73);
  }

  std::vector<std::string> table_of_games() const {
    const std::span games = session_.games();
    return tabulate(language_, session_.modes(), Listing::games,
                    games.first(games.size() > rows_for_games ? rows_for_games - 1 : games.size()),
                    session_.name());
  }

  std::vector<Entry> games() const {
    std::vector<Entry> all;
    const auto lines = table_of_games();
    for (std::size_t row = 0; row + 1 < lines.size(); ++row) {
      const Message& game = session_.games()[row];
      all.push_back({lines[row + 1], "", [this, id = game.match()] { session_.open(id, checked()); },
                     game.match(),
                     game.fields.flag("due") && game.number("clock") > 0 ? Style::good : Style::plain});
    }
    if (all.size() < session_.games().size()) {
      all.push_back({tr(language_, "All {count} of them…", session_.games().size()), "",
                     [this] { app_.open(games_screen(app_)); }, MatchId{-1}});
    }
    return all;
  }

  std::vector<Entry> entries() const {
    const auto opening = [this](ScreenPointer (*make)(App&)) {
      return [this, make] { app_.open(make(app_)); };
    };
    std::vector<Entry> all = games();
    const auto first_of_the_menu = std::ssize(all);
    if (can_resume() && std::ranges::count(all, session_.match()->id, &Entry::match) == 0) {
      const Match& match = *session_.match();
      all.push_back({tr(language_, "Continue: {game}", match.mode->words.title),
                     match.rules.solitary()
                         ? tr(language_, "Your game is as you left it.")
                         : tr(language_, "You are still in this match, and its clock is running."),
                     [this] { app_.go_to_table(); }});
    }
    for (const TournamentId id : session_.competing()) {
      if (const Tournament* tournament = session_.tournament(id)) {
        all.push_back(
            {.label = tournament->title(),
             .about =
                 tr(language_,
                    "You are competing in tournament {tournament}, and will be taken to each of your games.",
                    number(id)),
             .open = [this, id] { app_.show_tournament(id); },
             .style = Style::good});
      }
    }
    for (const auto& mode : session_.modes().games()) {
      const auto play = [this, mode] {
        mode->rules.solitary() ? session_.sit("solo", checked()) : app_.open(new_match_screen(app_, *mode));
      };
      const auto chosen = mode->rules.board_each ? session_.chosen_duel() : mode;
      all.push_back({.label = mode->words.title + (chosen == mode ? "" : " · " + chosen->words.title),
                     .about = mode->words.brief,
                     .open = play,
                     .rules = chosen->words.rules});
      if (chosen != mode) all.back().instead = chosen->words.brief;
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
        {tr(language_, "Tournaments"),
         tr(language_, "Take part in a tournament, or follow its table and its games."),
         opening(tournaments_screen)},
        {tr(language_, "High scores and rankings"),
         tr(language_, "The best five in solo, and the best players of each game."),
         opening(rankings_screen)},
        {tr(language_, "Programs"), tr(language_, "Challenge a program, or see how the programs rank."),
         opening(programs_screen)},
        {tr(language_, "History"),
         tr(language_, "Your ended matches. Step through any of them with the coach."),
         opening(history_screen)},
    };
    all.insert(all.end(), rest.begin(), rest.end());
    all.insert(
        session_.needs_account() ? all.begin() + first_of_the_menu : all.end(),
        {.label = session_.guest() ? tr(language_, "Sign in or register") : tr(language_, "Your account"),
         .about =
             !session_.guest()
                 ? tr(language_, "Sign out, change your password, save your data, or delete the account.")
                 : tr(language_,
                      "An account gives you a name, friends and a rating. Guests can play every game."),
         .open = opening(account_screen),
         .instead = session_.needs_account() ? describe_site(language_, session_.site()) : ""});
    return all;
  }

  int chosen_ = 0;
  std::string chosen_name_;  // empty for whatever is first
  bool was_resumable_ = false;
};

}  // namespace

ScreenPointer home_screen(App& app) {
  return std::make_unique<Home>(app);
}

}  // namespace naval::client
