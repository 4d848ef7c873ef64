#include "form.hpp"

#include "app.hpp"

namespace naval::client {

void Form::draw(Canvas& canvas) const {
  int y = draw_about(canvas) + 1;
  const auto shown = fields();
  const int step = y + 2 * std::ssize(shown) - 1 > canvas.height() - footer_height ? 1 : 2;
  for (int row = 0; row < std::ssize(shown); ++row, y += step) {
    const FormField& field = *shown[row];
    const bool focused = row == focus_;
    canvas.put(2, y, (focused ? "› " : "  ") + field.label, focused ? Style::accent : Style::plain);
    if (field.choices.empty()) field.input.draw(canvas, {23, y, 54}, focused);
    draw_choices(canvas, {22, y, 58}, field.choices, field.choice, focused ? Style::selected : Style::strong,
                 row);
    canvas.on_click({0, y, canvas.width()}, {.kind = Key::Kind::row, .y = row});
  }
}

Hints Form::hints() const {
  Hints hints{{"↑↓", tr(language_, "field")}};
  if (!focused().choices.empty()) hints.push_back({"←→", tr(language_, "change")});
  hints.push_back(enter(has_text_below() ? tr(language_, "next") : action()));
  hints.push_back({"Esc", tr(language_, "back"), {Key::Kind::escape}});
  return hints;
}

void Form::press(const Key& key) {
  const int count = static_cast<int>(fields().size());
  if (key.is(Key::Kind::row) || key.is(Key::Kind::cell)) focus_ = key.y;
  FormField& field = focused();
  const int choices = static_cast<int>(field.choices.size());
  if (choices == 0 && field.input.press(key)) return;
  if (key.leaves()) return app_.close();
  if (key.is(Key::Kind::enter) && !has_text_below()) return submit();
  if (choices > 0) {
    field.choice = key.is(Key::Kind::cell) ? key.x : (field.choice + key.rightward() + choices) % choices;
  }
  const bool next = key.is(Key::Kind::tab) || key.is(Key::Kind::enter);
  focus_ = (focus_ + (next ? 1 : key.is(Key::Kind::back_tab) ? -1 : key.downward()) + count) % count;
}

}  // namespace naval::client
