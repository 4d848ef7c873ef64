// Making one's own rules for a duel.
#include <algorithm>
#include <array>

#include "app.hpp"
#include "board.hpp"
#include "naval/game/action.hpp"

namespace naval::client {
namespace {

constexpr Millis time_between_questions{150};
constexpr Millis time_before_asking_again{1000};
constexpr int top_row = 2;
constexpr int value_column = 26;
constexpr int value_width = 16;
constexpr std::array<int, 10> shapes{1, 2, 3, 4, 5, 6, 7, 8, game::tee, game::vee};

enum Row { rows_row, cols_row, touch_row, shots_row, again_row, first_ship_row };
constexpr int row_count = first_ship_row + shapes.size();

game::Shape shape_in(int row) {
  return static_cast<game::Shape>(shapes.at(row - first_ship_row));
}

game::Shapes without_one(const game::Shapes& fleet, game::Shape unwanted) {
  game::Shapes rest;
  bool dropped = false;
  for (const game::Shape shape : fleet) {
    if (shape != unwanted || std::exchange(dropped, true)) rest.add(shape);
  }
  return rest;
}

class RulesEditor final : public Screen {
 public:
  RulesEditor(App& app, std::shared_ptr<const Mode> custom, const game::Rules& start,
              std::function<void()> then)
      : Screen(app), custom_(std::move(custom)), rules_(start), then_(std::move(then)) {
    rules_.name = custom_->name;
  }

  std::string title() const override { return tr(language_, "Your own rules"); }
  std::vector<std::string> help() const override {
    return fits() ? verdict_->words.rules : std::vector<std::string>{};
  }

  void tick() override {
    if (finishing_ && judged()) return finish();
    if (judged() || !session_.idle() || system_clock().now() < next_question_) return;
    next_question_ = system_clock().now() + time_between_questions;
    const std::string options = options_of(rules_);
    session_.ask(fmt::format("modes {} {}", custom_->name, options),
                 guarded([this, options](const Reply& reply) { see_verdict(options, reply); }));
  }

  void draw(Canvas& canvas) const override {
    for (int row = 0; row < row_count; ++row) draw_row(canvas, row);
    const Area verdict{2, top_row + row_count + 1, 41, 3};
    if (fits()) canvas.put_wrapped(verdict, tr(language_, "The fleet fits."), Style::good);
    if (judged() && !fits()) canvas.put_wrapped(verdict, refusal_, Style::bad);

    const Area panel{45, top_row, 34};
    canvas.heading(panel, tr(language_, "A fleet on this board"));
    // The last fleet stays until the next verdict, or the picture would blink at each key.
    const game::Board board{.own = verdict_ ? game::cells_of(verdict_->sample) : game::CellSet{}};
    draw_board(canvas, panel, {2, 1}, game::View(rules_, 2, 0), board, {});
  }

  Hints hints() const override {
    return {{"↑↓", tr(language_, "field")},
            {"←→", tr(language_, "change")},
            enter(tr(language_, "keep these rules")),
            {"Esc", tr(language_, "cancel"), {Key::Kind::escape}}};
  }

  void press(const Key& key) override {
    finishing_ = key.is(Key::Kind::enter);
    if (key.leaves()) return app_.close();
    if (key.is(Key::Kind::cell)) {
      row_ = key.y;
      return change(key.x);
    }
    const Key::Kind tabbed = key.is(Key::Kind::tab) ? Key::Kind::down : Key::Kind::up;
    choose(key.is(Key::Kind::tab) || key.is(Key::Kind::back_tab) ? Key{tabbed} : key, row_, row_count);
    if (const int step = key.is('+') ? 1 : key.is('-') ? -1 : key.rightward()) change(step);
  }

 private:
  bool judged() const { return judged_options_ == options_of(rules_); }
  bool fits() const { return judged() && verdict_; }

  void see_verdict(const std::string& options, const Reply& reply) {
    const Modes told(reply.rows);
    if (told.all().empty() && !reply.refused("bad-rules")) {
      next_question_ = system_clock().now() + time_before_asking_again;
      return;
    }
    judged_options_ = options;
    verdict_ = told.all().empty() ? nullptr : told.all().front();
    refusal_ = why_refused(language_, reply);
  }

  void finish() {
    finishing_ = false;
    if (!fits()) return app_.complain(tr(language_, "These rules cannot be played yet."));
    session_.choose_duel(*verdict_);
    app_.close();
    then_();
  }

  // The last of the numbers of shots is one for each ship.
  void change(int step) {
    const auto resize = [step](int& side) {
      side = std::clamp(side + step, game::smallest_side, game::largest_side);
    };
    if (row_ == rows_row) return resize(rules_.grid.rows);
    if (row_ == cols_row) return resize(rules_.grid.cols);
    if (row_ == touch_row) {
      rules_.touch = !rules_.touch;
    } else if (row_ == shots_row) {
      const int shots = std::max(1, rules_.shots + (rules_.shot_per_ship ? 1 : 0) + step);
      rules_.shot_per_ship = shots > game::most_cells_in_an_order;
      rules_.shots = std::min<int>(shots, game::most_cells_in_an_order);
      rules_.again = rules_.again && shots == 1;
    } else if (row_ == again_row) {
      rules_.again = !rules_.again;
      rules_.shots = 1;
      rules_.shot_per_ship = false;
    } else if (step < 0) {
      rules_.fleet = without_one(rules_.fleet, shape_in(row_));
    } else if (rules_.fleet.size() < game::Shapes::most) {
      rules_.fleet.add(shape_in(row_));
    } else {
      app_.complain(tr(language_, "A fleet has at most {most} ships.", game::Shapes::most));
    }
  }

  std::pair<std::string, std::string> label_and_value(int row) const {
    const auto answer = [this](bool yes) { return tr(language_, yes ? msgid("yes") : msgid("no")); };
    if (row == rows_row) return {tr(language_, "Rows"), std::to_string(rules_.grid.rows)};
    if (row == cols_row) return {tr(language_, "Columns"), std::to_string(rules_.grid.cols)};
    if (row == touch_row) return {tr(language_, "May touch"), answer(rules_.touch)};
    if (row == again_row) return {tr(language_, "A hit fires again"), answer(rules_.again)};
    if (row == shots_row)
      return {tr(language_, "Shots a turn"),
              rules_.shot_per_ship ? tr(language_, "One a ship") : std::to_string(rules_.shots)};
    const game::Shape shape = shape_in(row);
    std::string label = tr(language_, "Ships") + ' ';
    if (shape > game::longest_straight) label += game::to_text(shape);
    for (int cell = 0; shape <= game::longest_straight && cell < shape; ++cell) label += "■";
    if (shape <= game::longest_straight) label += ' ' + game::to_text(shape);
    return {label, std::to_string(std::ranges::count(rules_.fleet, shape))};
  }

  void draw_row(Canvas& canvas, int row) const {
    const int y = top_row + row;
    const bool focused = row == row_;
    const auto [label, value] = label_and_value(row);
    canvas.put(1, y, (focused ? "› " : "  ") + label, focused ? Style::accent : Style::plain,
               value_column - 1);
    const int x = canvas.put(value_column, y, " - ", Style::accent);
    const int end = canvas.put(x, y, fmt::format("{:^5}", value),
                               focused        ? Style::selected
                               : value == "0" ? Style::dim
                                              : Style::strong,
                               value_width - 3);
    canvas.put(end, y, " + ", Style::accent);
    canvas.on_click({value_column, y, 3}, {.kind = Key::Kind::cell, .x = -1, .y = row});
    canvas.on_click({end, y, 3}, {.kind = Key::Kind::cell, .x = 1, .y = row});
    canvas.on_click({0, y, end}, {.kind = Key::Kind::row, .y = row});
  }

  std::shared_ptr<const Mode> custom_;
  game::Rules rules_;
  std::function<void()> then_;
  int row_ = 0;
  bool finishing_ = false;  // Enter waits for the verdict
  Instant next_question_;
  std::string judged_options_;
  std::shared_ptr<const Mode> verdict_;  // null if they were refused
  std::string refusal_;
};

}  // namespace

ScreenPointer rules_editor_screen(App& app, std::shared_ptr<const Mode> custom, const game::Rules& start,
                                  std::function<void()> then) {
  return std::make_unique<RulesEditor>(app, std::move(custom), start, std::move(then));
}

}  // namespace naval::client
