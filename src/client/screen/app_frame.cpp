// What is drawn around every screen: the title bar, the notice or question, and the keys.
#include <algorithm>

#include "app.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/typed_words.hpp"

namespace naval::client {
namespace {

// In rows that count from 0.
std::vector<Area> lay_out(const Hints& hints, int room) {
  std::vector<Area> areas;
  int x = 1;
  int y = 0;
  for (const Hint& hint : hints) {
    const int width = display_width(hint.keys) + 1 + display_width(hint.action);
    if (x + width > 1 + room) x = 1, ++y;
    areas.push_back({x, y, width});
    x += width + 3;
  }
  return areas;
}

}  // namespace

void App::draw(Canvas& canvas) const {
  draw_title(canvas);
  if (!screens_.empty()) screens_.back()->draw(canvas);
  draw_footer(canvas);
}

void App::draw_title(Canvas& canvas) const {
  std::string who = tr(language_, "connecting…");
  if (session_.ready()) {
    const std::string where = options_.server ? options_.server->host : tr(language_, "this computer");
    who = session_.name().empty() ? where : session_.name() + " · " + where;
    if (const auto due = session_.due(); !due.empty()) who = fmt::format("({}) {}", due.size(), who);
    // The clock runs on behind the help, the chat and the menu.
    if (const auto& match = session_.match(); match && match->live() && match->awaits_shot() && !at_table())
      who = tr(language_, "YOUR TURN") + " · " + who;
  }
  canvas.fill({0, 0, canvas.width()}, " ", Style::bar);
  const std::string title = screens_.empty() ? "" : screens_.back()->title();
  const int room = std::max(54, canvas.width() - display_width(who) - 3);
  const int used = canvas.put(1, 0, title.empty() ? "NAVAL" : "NAVAL · " + title, Style::bar, room) + 2;
  canvas.put(std::max(used, canvas.width() - 1 - display_width(who)), 0, who, Style::bar,
             canvas.width() - 1 - used);
}

Hints App::hints() const {
  if (screens_.empty()) return {{"Ctrl-C", tr(language_, "quit")}};
  if (!question_) {
    Hints hints = screens_.back()->hints();
    if (offers_next()) hints.insert(hints.end() - 1, {">", tr(language_, "next match"), Key::typed(">")});
    if (!last_speaker().empty()) {
      hints.insert(hints.end() - 1, {{"!", tr(language_, msgid("a key", "block")), Key::typed("!")},
                                     {"*", tr(language_, msgid("a key", "report")), Key::typed("*")}});
    }
    return hints;
  }
  if (!question_->yes_or_no) {
    return {{"Enter", tr(language_, "send"), {Key::Kind::enter}},
            {"Esc", tr(language_, "cancel"), {Key::Kind::escape}}};
  }
  return {{spelling_of(language_, "y"), tr(language_, "yes"), Key::typed("y")},
          {"n", tr(language_, "no"), Key::typed("n")}};
}

void App::draw_footer(Canvas& canvas) const {
  const int room = canvas.width() - 2;
  const int top = canvas.height() - Screen::footer_height;
  Hints shown = hints();
  // The help, which has them all, and the way out always show.
  if (!question_ && !screens_.empty() && help_ == nullptr) {
    shown.insert(shown.end() - 1,
                 {screens_.back()->takes_text() ? "F1" : "?", tr(language_, "help"), {Key::Kind::help}});
  }
  while (shown.size() > 2 && lay_out(shown, room).back().y > 1) shown.erase(shown.end() - 3);
  auto hint = shown.begin();
  for (Area area : lay_out(shown, room)) {
    area.y += top + 1;
    canvas.put(canvas.put(area.x, area.y, hint->keys, Style::accent) + 1, area.y, hint->action);
    canvas.on_click(area, hint++->key);
  }
  if (question_) {
    canvas.fill({0, top, canvas.width()}, " ", Style::plain);
    const int end = canvas.put(1, top, question_->label, Style::warning, room) + 1;
    if (!question_->yes_or_no) question_->field.draw(canvas, {end, top, canvas.width() - 1 - end}, true);
  }
  if (notice_.text.empty()) return;
  // A question takes the notice's row, but needs only one row of keys. A long notice grows upwards.
  const int rows = question_ ? 1 : std::min(6, static_cast<int>(wrap(notice_.text, room).size()));
  const int first = question_ ? top + 2 : top + 1 - rows;
  canvas.fill({0, first, canvas.width(), rows}, " ", Style::plain);
  canvas.put_wrapped({1, first, room, rows}, notice_.text, notice_.style);
}

}  // namespace naval::client
