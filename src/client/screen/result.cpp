// The end of a match.
#include <algorithm>

#include "app.hpp"
#include "naval/client/listing.hpp"
#include "naval/game/rating.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

constexpr Seconds time_at_tournament_result{8};

class Result final : public TableScreen {
 public:
  explicit Result(App& app) : TableScreen(app), perspective_(match().seat) {}

  std::string title() const override { return match_title(language_, match()); }

  void tick() override {
    if (in_tournament() && !touched_ && !session_.has_next_game() && session_.fair_play() &&
        system_clock().now() > shown_at_ + time_at_tournament_result)
      return app_.return_from_table();
    if (!solo() || !session_.idle()) return;
    if (match().highscore && session_.has_score_to_sign() && !app_.asking() &&
        !std::exchange(name_asked_, true)) {
      app_.ask_signature();
    }
    // Signing changes the table.
    if (scores_while_asking_ == app_.asking()) return;
    scores_while_asking_ = app_.asking();
    session_.ask("highscores", checked([this](const Reply& reply) { scores_ = reply.rows; }));
  }

  void draw(Canvas& canvas) const override {
    const Match& source = session_.record() ? *session_.record() : match();
    const bool same_table = source.rules == match().rules && source.seats() == match().seats();
    const game::View view = (same_table ? source : match()).view_of(perspective_, source.events.size());
    draw_table(canvas, language_, match(), view, std::nullopt, {&match().view->over()->layout});

    const game::Over& over = *match().view->over();
    const bool won = match().seat && !over.aborted() && game::is_win(over.places, *match().seat);
    int x =
        canvas.put(1, status_row, describe_outcome(language_, match()), won ? Style::good : Style::strong) +
        3;
    if (const std::string standing = describe_standing(language_, match()); !standing.empty())
      x = canvas.put(x, status_row, standing, Style::accent) + 3;
    if (session_.has_next_game())
      canvas.put(x, status_row, tr(language_, "Your next game is about to open…"), Style::accent);
    if (match().highscore) {
      canvas.put(x, status_row, tr(language_, "High score: number {rank}", match().highscore->number("rank")),
                 Style::accent);
    }
    if (solo()) {
      draw_scores(canvas);
    } else {
      draw_chat(canvas, language_, match());
      if (!over.aborted()) draw_ranking(canvas);
    }
    draw_fair_play(canvas);
  }

  Hints hints() const override {
    Hints hints;
    const Msgid again = solo()              ? msgid("new game")
                        : rematch_offered() ? msgid("accept the rematch")
                                            : msgid("rematch");
    if (session_.has_next_game()) hints.push_back(enter(tr(language_, "next game")));
    if (match().seat)
      hints.push_back(in_tournament() ? letter('e', tr(language_, "refused lines"))
                                      : letter('n', tr(language_, again)));
    if (can_sign()) hints.push_back(letter('s', tr(language_, "sign")));
    hints.push_back(letter('v', tr(language_, "view the replay")));
    if (has_perspectives()) hints.push_back(tab(tr(language_, "next player's ships")));
    if (!solo()) hints.push_back(letter('t', tr(language_, "talk")));
    hints.push_back(letter('q', way_back()));
    return hints;
  }

  void press(const Key& key) override {
    if (key.leaves()) return app_.return_from_table();
    if (key.is(Key::Kind::enter)) return session_.go_to_next_game();
    // Not any key, since a shot may have been half typed when the match ended.
    touched_ = touched_ || key.is('e') || key.is('t') || key.is('v') || key.is(Key::Kind::tab);
    if (key.is('e') && match().seat && in_tournament()) return app_.open_refusals(match().id);
    if (key.is('t') && !solo()) return app_.chat();
    if (key.is('s') && can_sign()) return app_.ask_signature();
    if (key.is('v')) return app_.open_replay(match().id, match().code);
    if (key.is('n') && match().seat && !in_tournament())
      return session_.sit(solo() ? "solo" : "rematch", checked());
    if (key.is(Key::Kind::tab) && has_perspectives())
      perspective_ = (perspective_.value_or(-1) + 1) % match().seats();
  }

 private:
  bool solo() const { return match().rules.solitary(); }
  bool rematch_offered() const {
    return std::ranges::any_of(session_.invitations(), [this](const Message& invitation) {
      return invitation.match("rematch") == match().id;
    });
  }
  bool can_sign() const {
    return solo() &&
           (session_.has_score_to_sign() || (match().highscore && session_.guest() && session_.shared()));
  }
  bool has_perspectives() const { return session_.record() && !solo() && !match().rules.board_each; }

  // Below the players, if they leave room.
  void draw_ranking(Canvas& canvas) const {
    const int used = match().seats() + 3;
    const Area panel = panels(canvas).right;
    const Area area{panel.x, panel.y + used, panel.width, panel.height - used};
    const std::string& text = match().mode->words.ranking;
    if (std::ssize(wrap(text, area.width)) <= area.height) canvas.put_wrapped(area, text, Style::dim);
  }

  void draw_scores(Canvas& canvas) const {
    const Area panel = panels(canvas).right;
    Area area{panel.x, panel.y + 4, panel.width, panel.height - 4};
    canvas.fill(area, " ", Style::plain);
    canvas.heading(area, tr(language_, "The best five"));
    if (scores_.empty() && scores_while_asking_)
      canvas.put(area.x, ++area.y, when_empty(language_, Listing::highscores), Style::dim);
    for (const Message& score : std::span(scores_).first(std::min<std::size_t>(5, scores_.size()))) {
      const bool this_game = score.match() == match().id;
      const Style style = this_game ? Style::good : Style::plain;
      canvas.put(area.x, ++area.y,
                 fmt::format("{}{}. {}", this_game ? "›" : " ", score.number("rank"), score.text("name")),
                 style, 27);
      canvas.put_right(area.x + area.width, area.y,
                       tr_plural(language_, "{count} shot", "{count} shots", score.number("shots")), style);
    }
  }

  void draw_fair_play(Canvas& canvas) const {
    const auto& check = session_.fair_play();
    const bool foul = check && check->finding == FairPlay::Finding::foul;
    Area pane = panels(canvas).left_pane(canvas, tr(language_, "The check"));
    // No notice may hide an accusation, which needs more than a row.
    if (foul && panels(canvas).tight) pane = {pane.x, pane.y - 3, pane.width, 3};
    if (foul || solo()) {
      pane.width = canvas.width() - 2;
      canvas.fill(pane, " ", Style::plain);
    }
    const Style style = foul                                                 ? Style::bad
                        : check && check->finding == FairPlay::Finding::fair ? Style::good
                                                                             : Style::plain;
    canvas.put_wrapped(pane, check ? check->text : tr(language_, "Checking…"), style);
  }

  game::Viewer perspective_;
  Instant shown_at_ = system_clock().now();
  bool touched_ = false;  // whoever is looking into the result stays with it
  bool name_asked_ = false;
  std::vector<Message> scores_;
  std::optional<bool> scores_while_asking_;  // as things stood when they were asked for
};

}  // namespace

ScreenPointer result_screen(App& app) {
  return std::make_unique<Result>(app);
}

}  // namespace naval::client
