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
    for (int row = 0; row < std::ssize(all); ++row) {
      const Area area{2, top + row, 34};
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
    return {{"↑↓", tr_("choose", "escolher")}, enter(tr_("open", "abrir")), letter('q', tr_("quit", "sair"))};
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
      all.push_back({tr_("Continue: {}", "Continuar: {}", term(tr_, match.rules.name)),
                     match.rules.solitary()
                         ? tr_("Your game is as you left it.", "O jogo está como o deixou.")
                         : tr_("You are still in this match, and its clock is running.",
                               "Você ainda está nesta partida, e o relógio não para."),
                     [this] { app_.go_to_table(); }});
    }
    all.push_back(
        {term(tr_, "solo"), rules_in_brief(tr_, game::solo), [this] { session_.sit("solo", checked()); }});
    for (const game::Rules* mode : {&game::duel, &game::minefield, &game::melee}) {
      all.push_back({term(tr_, mode->name), rules_in_brief(tr_, *mode),
                     [this, mode] { app_.open(new_match_screen(app_, *mode)); }});
    }
    const std::size_t invitations = session_.invitations().size();
    const std::vector<Entry> rest{
        {tr_("Play with friends", "Jogar com amigos"),
         tr_("Create a private match, and invite your friends or give them its code.",
             "Crie uma partida privada, e convide os amigos ou passe o código."),
         opening(private_match_screen)},
        {tr_("Invitations", "Convites") + (invitations > 0 ? fmt::format(" ({})", invitations) : ""),
         tr_("Accept an invitation, or join a match by its number and code.",
             "Aceite um convite, ou entre numa partida pelo número e código."),
         opening(invitations_screen)},
        {tr_("Friends", "Amigos"),
         tr_("See who is online, and add or accept friends.",
             "Veja quem está online, e peça ou aceite amizades."),
         opening(friends_screen)},
        {tr_("Watch or join a match", "Assistir ou entrar numa partida"),
         tr_("The matches that are open or under way.", "As partidas abertas ou em jogo."),
         opening(matches_screen)},
        {tr_("High scores and rankings", "Recordes e classificação"),
         tr_("The best five in solo, and the best players of each game.",
             "Os cinco melhores no solo, e os melhores de cada jogo."),
         opening(rankings_screen)},
        {tr_("History", "Histórico"),
         tr_("Your ended matches. Step through any of them with the coach.",
             "As suas partidas terminadas. Reveja qualquer uma com o treinador."),
         opening(history_screen)},
        {session_.guest() ? tr_("Sign in or register", "Entrar ou criar conta")
                          : tr_("Your account", "A sua conta"),
         !session_.guest()
             ? tr_("Sign out, change your password, or delete the account.",
                   "Encerre a sessão, troque a senha ou apague a conta.")
             : tr_("An account gives you a name, friends and a rating. Guests can play every game.",
                   "Uma conta dá a você nome, amigos e rating. Os visitantes podem jogar tudo."),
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
