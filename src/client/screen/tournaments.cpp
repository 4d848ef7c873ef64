// The list of tournaments, the page of one, and the games of a pairing.
#include "app.hpp"
#include "list.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr std::size_t most_rows = 1000;

class Tournaments final : public List {
 public:
  explicit Tournaments(App& app)
      : List(app, tr(app.language(), "Tournaments"), {{"", Listing::tournaments, "tournaments limit=100"}}) {}

 private:
  std::vector<Action> actions(const Message* row) const override {
    const Action by_link{letter('c', tr(language_, "open by link or code")), [&app = app_] {
                           app.ask(tr(app.language(), "Link, or number and code:"),
                                   [&app](const std::string& text) { app.open_tournament(text); });
                         }};
    if (row == nullptr) return {by_link};
    return {{enter(tr(language_, msgid("a key", "open"))),
             [this, id = row->text("tournament")] { app_.open_tournament(id); }},
            by_link};
  }
};

class PairingGames final : public List {
 public:
  PairingGames(App& app, const Tournament& tournament, const Message& pairing)
      : List(app, tournament.title(),
             {{"", Listing::tournament_games,
               fmt::format("tournament games {} code={} round={} table={} limit=100", number(tournament.id()),
                           tournament.code(), pairing.number("round"), pairing.number("table"))}}),
        code_(tournament.code()) {}

 private:
  std::vector<Action> actions(const Message* row) const override {
    if (row == nullptr) return {};
    const MatchId id = row->match();
    const Action refusals{letter('e', tr(language_, "refused lines")),
                          [this, id] { app_.open_refusals(id); }};
    if (row->text("state") == "playing")
      return {{enter(tr(language_, "watch")), [this, id] { session_.watch(id, code_, checked()); }},
              refusals};
    return {{enter(tr(language_, "view the replay")), [this, id] { app_.open_replay(id, code_); }}, refusals};
  }

  std::string code_;
};

class TournamentPage final : public List {
 public:
  TournamentPage(App& app, TournamentId id)
      : List(app, "",
             {{tr(app.language(), "Standings"), Listing::entrants, ""},
              {tr(app.language(), "Pairings"), Listing::pairings, ""}}),
        id_(id) {}

  std::string title() const override { return excerpt(tournament().title(), 40); }
  TournamentId shown_tournament() const override { return id_; }

  std::vector<std::string> help() const override {
    const auto mode = session_.modes().told_in(tournament().terms.fields, language_);
    return mode ? mode->words.rules : std::vector<std::string>{};
  }

  void tick() override {
    session_.keep_up_with(id_);
    List::tick();
  }

 private:
  using Step = Tournament::Step;

  const Tournament& tournament() const { return *session_.tournament(id_); }
  bool shows_pairings() const { return page().listing == Listing::pairings; }

  Listing listing() const override { return shows_pairings() ? Listing::pairings : tournament().table(); }

  std::span<const Message> known_rows() const override {
    const std::span rows = shows_pairings() ? tournament().pairings : tournament().entrants;
    return rows.first(std::min(rows.size(), most_rows));
  }

  bool stands_out(const Message& row) const override {
    return row.fields.flag("own") ||
           std::ranges::count(split(row.fields.text("players"), ","), session_.name()) > 0;
  }

  int draw_above(Canvas& canvas) const override {
    const std::string name = trim_spaces(fmt::format("#{} {}", number(id_), tournament().code()));
    canvas.put(2, 1, name + " · " + describe_terms(language_, session_.modes(), tournament()), Style::dim,
               77);
    std::string status = describe_wait(language_, tournament(), system_clock().now());
    const auto step = next_step();
    if (step) status += ' ' + tr(language_, "Press {key}: {action}.", step->hint.keys, step->hint.action);
    const auto mode = session_.modes().told_in(tournament().terms.fields, language_);
    const int y = mode && mode->rules.is_custom ? 3 : 2;
    if (y > 2) canvas.put(2, 2, join(outline_rules(language_, mode->rules), " · "), Style::dim, 77);
    canvas.put_wrapped({2, y, 76, 3}, status, step ? Style::warning : Style::strong);
    return y + 3;
  }

  std::optional<Action> next_step() const {
    switch (tournament().step()) {
      case Step::join:
        return Action{letter('j', tr(language_, "take part")), [this] { app_.join_tournament(id_); }};
      case Step::compete:
        return Action{letter('c', tr(language_, "compete")), [this] { session_.compete(id_, checked()); }};
      case Step::play:
        return Action{letter('g', tr(language_, "go to your game")),
                      [this] { session_.open(tournament().own_pairing()->match(), checked()); }};
      case Step::none:
        break;
    }
    return std::nullopt;
  }

  std::vector<Action> actions(const Message* row) const override {
    std::vector<Action> all;
    if (const auto step = next_step()) all.push_back(*step);
    if (row != nullptr && shows_pairings()) {
      const auto games = [this, row = *row] {
        app_.open(std::make_unique<PairingGames>(app_, tournament(), row));
      };
      const std::string its_games = tr(language_, "its games");
      if (row->fields.has("match")) {
        all.push_back({enter(tr(language_, "watch")),
                       [this, id = row->match()] { session_.watch(id, tournament().code(), checked()); }});
      }
      all.push_back({row->fields.has("match") ? letter('v', its_games) : enter(its_games), games});
    }
    const Message& terms = tournament().terms;
    if (terms.text("state") == "open" && terms.text("organiser") == session_.name()) {
      all.push_back({letter('s', tr(language_, "start now")),
                     [this] { change(fmt::format("tournament start {}", number(id_))); }});
    }
    if (tournament().entered() && !tournament().finished()) {
      all.push_back({letter('x', tr(language_, "withdraw")), [this] {
                       app_.confirm(trim_spaces(warn_of_withdrawal(language_, tournament()) + ' ' +
                                                tr(language_, "Withdraw?")),
                                    [this] { session_.leave_tournament(id_, checked()); });
                     }});
    }
    return all;
  }

  TournamentId id_;
};

}  // namespace

ScreenPointer tournaments_screen(App& app) {
  return std::make_unique<Tournaments>(app);
}

ScreenPointer tournament_screen(App& app, TournamentId id) {
  return std::make_unique<TournamentPage>(app, id);
}

}  // namespace naval::client
