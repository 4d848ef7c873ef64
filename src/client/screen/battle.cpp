// A match under way, for a player or a watcher.
#include <algorithm>

#include "app.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

class Battle final : public TableScreen {
 public:
  explicit Battle(App& app) : TableScreen(app), cursor_((grid().rows - 1) / 2, (grid().cols - 1) / 2) {}

  std::string title() const override { return match_title(language_, match()); }

  // A salvo may be marked before its turn, and then be longer than is due, or be fired from another device.
  void tick() override {
    if (!match().in_salvos() || !match().in_play()) return;
    std::erase_if(marks_, [this](game::Cell cell) { return target().fired_at().contains(cell); });
    if (left_to_mark() < 0) marks_.resize(most_marks());
  }

  void draw(Canvas& canvas) const override {
    Overlay overlay{.clickable = true};
    if (match().in_play()) overlay.cursor.add(cursor_);
    for (const game::Cell cell : marks_) overlay.marked.add(cell);
    if (match().aimed) overlay.marked.add(*match().aimed);
    draw_table(canvas, language_, match(), *match().view, match().seat, overlay);
    draw_status(canvas);
    draw_clock(canvas, language_, match());
    draw_log(canvas, panels(canvas).left_pane(canvas, tr(language_, "Last shots")), language_, match(),
             match().view->history());
    if (solo() && match().chat.empty() && match().seat) {
      canvas.put_wrapped(
          panels(canvas).right_pane(canvas, tr(language_, "How to play")),
          tr_plural(language_,
                    "Mark a cell, then fire. Or just type it: a1, Enter. The game is saved as you go.",
                    "Mark up to {count} cells, then fire. Or just type them: a1 b2 c3, Enter. The game is "
                    "saved as you go.",
                    match().rules.shots),
          Style::dim);
    } else {
      draw_chat(canvas, language_, match());
    }
  }

  Hints hints() const override {
    const Hint talk = letter('t', tr(language_, "talk"));
    if (!match().in_play()) return {talk, letter('q', tr(language_, "stop watching"))};
    Hints hints{{tr(language_, "←↑↓→, b3, click"), tr(language_, "aim")}};
    if (marking()) hints.push_back(space(tr(language_, "mark")));
    hints.push_back(enter(tr(language_, "fire")));
    if (!solo() || !match().chat.empty()) hints.push_back(talk);
    hints.push_back(letter('r', tr(language_, "resign")));
    hints.push_back(letter('q', way_back()));
    return hints;
  }

  void press(const Key& key) override {
    if (key.is('t')) return app_.chat();
    if (key.is(Key::Kind::escape) && (!typed_.empty() || !marks_.empty())) {
      typed_.clear();
      return marks_.clear();
    }
    if (key.leaves()) return match().in_play() ? app_.leave_table() : session_.leave(checked());
    if (!match().in_play()) return;
    if (key.is('r')) {
      return app_.confirm(tr(language_, "Give this match up?"),
                          [this] { session_.ask("resign", checked()); });
    }
    if (key.is(Key::Kind::enter)) return fire();
    if (key.is(' ') && typed_.size() == 1) return;  // between a cell's letter and its number
    if (key.is(' ') || key.is(',')) return mark(key.is(' '));
    if (key.is(Key::Kind::character)) return type(key.text);
    if (key.is(Key::Kind::backspace)) return erase();
    if (key.is(Key::Kind::cell)) return click(key.cell());
    typed_.clear();
    cursor_ = {(cursor_.row + key.downward() + grid().rows) % grid().rows,
               (cursor_.col + key.rightward() + grid().cols) % grid().cols};
  }

 private:
  game::Grid grid() const { return match().rules.grid; }
  bool solo() const { return match().rules.solitary(); }
  bool marking() const { return solo() || match().in_salvos(); }
  const game::Board& target() const { return match().view->target_of(*match().seat); }
  int most_marks() const {
    return !solo() && match().awaits_shot() ? match().view->shots_due() : match().rules.shots;
  }
  int left_to_mark() const { return most_marks() - static_cast<int>(marks_.size()); }

  std::string describe_marking() const {
    if (left_to_mark() <= 0) return tr(language_, "Ready to fire");
    return tr_plural(language_, "{count} cell left to mark", "{count} cells left to mark", left_to_mark());
  }

  void draw_status(Canvas& canvas) const {
    const game::View& view = *match().view;
    std::string status = tr(language_, "Watching");
    if (match().awaits_shot()) {
      status = solo() ? last_order_ : tr(language_, "YOUR TURN");
    } else if (view.turn()) {
      status = tr(language_, "{name}'s turn", match().name(*view.turn()));
    } else if (match().in_play()) {
      status = tr(language_, "Waiting for the others");
    }
    if (match().seat && !match().in_play()) status = tr(language_, "You are out") + " · " + status;
    if (view.round()) status = tr(language_, "Round {round}", *view.round()) + " · " + status;
    const int x =
        canvas.put(1, status_row, status, match().awaits_shot() ? Style::good : Style::plain, 70) + 3;
    if (!match().in_play()) return;
    std::string aim = join(marks_, " ", [](game::Cell cell) { return game::to_text(cell); });
    if (!typed_.empty()) aim += (aim.empty() ? "" : " ") + typed_ + '_';
    if (aim.empty()) aim = game::to_text(match().aimed.value_or(cursor_));
    const int end = canvas.put(canvas.put(x, status_row, tr(language_, "Aim: "), Style::dim), status_row, aim,
                               Style::strong);
    if (!match().in_salvos()) return;
    const bool elsewhere = !marks_.empty() && typed_.empty() && std::ranges::count(marks_, cursor_) == 0;
    const int next =
        canvas.put(end, status_row, elsewhere ? " [" + game::to_text(cursor_) + ']' : "", Style::dim);
    if (match().awaits_shot()) canvas.put(next + 3, status_row, describe_marking(), Style::accent);
  }

  // The cursor follows each character, so `b` goes to that row and `b3` to that cell.
  void type(const std::string& text) {
    const char typed = lower(text)[0];
    if (typed >= 'a' && typed <= 'z') {
      if (marking() && typed_.size() > 1) mark(false);
      typed_ = {static_cast<char>(typed - 'a' + 'A')};
    } else if (typed >= '0' && typed <= '9' && typed_.size() < 4) {
      if (typed_.empty()) typed_ = game::to_text(cursor_).substr(0, 1);
      typed_ += typed;
    }
    follow_typing();
  }

  void erase() {
    if (!typed_.empty()) {
      typed_.pop_back();
    } else if (!marks_.empty()) {
      marks_.pop_back();
    }
    follow_typing();
  }

  void follow_typing() {
    const auto cell =
        game::parse_cell(typed_.size() == 1 ? typed_ + std::to_string(cursor_.col + 1) : typed_);
    if (cell && grid().contains(*cell)) cursor_ = *cell;
  }

  // False if what was typed is no cell of this board, and so is not where the cursor is.
  bool finish_typing() {
    const std::string typed = std::exchange(typed_, {});
    const auto cell = game::parse_cell(typed);
    if (typed.empty() || (cell && grid().contains(*cell))) return true;
    app_.complain(tr(language_, "{typed} is not a cell: they go from A1 to {last}.", typed,
                     game::to_text(game::Cell{grid().rows - 1, grid().cols - 1})));
    return false;
  }

  void click(game::Cell cell) {
    typed_.clear();
    const bool again = std::exchange(cursor_, cell) == cell;
    if (marking()) return mark(true);
    if (again) fire();
  }

  // True unless the mark was refused.
  bool add_mark() {
    if (std::ranges::count(marks_, cursor_) > 0) return true;
    if (target().fired_at().contains(cursor_)) {
      app_.inform(describe_repeat(language_, cursor_));
    } else if (left_to_mark() > 0) {
      marks_.push_back(cursor_);
    } else {
      app_.complain(tr_plural(language_, "{count} at most: press Enter to fire it.",
                              "{count} at most: press Enter to fire them.", most_marks()));
      return false;
    }
    return true;
  }

  void mark(bool toggle) {
    const bool typed = !typed_.empty();
    if (!marking() || !finish_typing() || (!typed && !toggle)) return;
    if (typed || std::erase(marks_, cursor_) == 0) add_mark();
  }

  // Enter marks a cell while some are missing. True if the salvo is to be fired: the last mark that is made
  // with the arrows can still be changed.
  bool complete_salvo(bool typed) {
    if (!typed && left_to_mark() == 0) return true;
    const bool was_marked = std::ranges::count(marks_, cursor_) > 0;
    if (!add_mark()) return false;
    if (was_marked && left_to_mark() > 0 && match().awaits_shot()) app_.complain(describe_marking());
    return left_to_mark() == 0 && (typed || most_marks() == 1);
  }

  void fire() {
    const bool typed = !typed_.empty();
    if (!finish_typing()) return;
    if (repeats(game::to_text(cursor_)) && !typed && marks_.empty()) return;
    if (!marking()) return session_.fire(game::to_text(cursor_), checked());
    if (!(solo() ? (!typed && !marks_.empty()) || add_mark() : complete_salvo(typed)) || marks_.empty())
      return;
    const auto marks = std::exchange(marks_, {});
    session_.fire(join(marks, " ", [](game::Cell cell) { return game::to_text(cell); }),
                  guarded([this, marks](const Reply& reply) {
                    if ((reply.lost() || (!reply.ok() && !solo())) && marks_.empty()) marks_ = marks;
                    if (!reply.ok()) return app_.complain(why_refused(language_, reply));
                    last_order_ = describe_order(language_, reply.end);
                  }));
  }

  game::Cell cursor_;
  std::vector<game::Cell> marks_;
  std::string typed_;
  std::string last_order_ = tr(language_, "Fire at will");
};

}  // namespace

ScreenPointer battle_screen(App& app) {
  return std::make_unique<Battle>(app);
}

}  // namespace naval::client
