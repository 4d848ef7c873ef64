#include "screen.hpp"

#include <algorithm>

#include "app.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {

Screen::Screen(App& app) : app_(app), session_(app.session()), language_(app.language()) {}

Size Screen::size(Size window) const {
  constexpr int tallest = 32;
  return {Canvas::least.width, std::min(window.height, tallest)};
}

OnReply Screen::checked(OnReply then) const {
  return [&app = app_, then = guarded(std::move(then))](const Reply& reply) {
    reply.ok() ? then(reply) : app.show_refusal(reply);
  };
}

OnReply Screen::guarded(OnReply on_reply) const {
  return [alive = lifeline(), on_reply = std::move(on_reply)](const Reply& reply) {
    if (on_reply && !alive.expired()) on_reply(reply);
  };
}

bool Screen::repeats(const std::string& action) {
  const Instant now = system_clock().now();
  const bool same = std::exchange(last_action_, action) == action;
  return now - std::exchange(last_action_at_, now) < double_press && same;
}

bool TextField::press(const Key& key) {
  constexpr int most_characters = 300;
  if (key.is(Key::Kind::character)) {
    if (count_characters(text) < most_characters) text += key.text;
  } else if (key.is(Key::Kind::backspace)) {
    const auto typed = characters(text);
    text.resize(typed.empty() ? 0 : text.size() - typed.back().size());
  } else {
    return false;
  }
  return true;
}

void TextField::draw(Canvas& canvas, Area area, bool focused) const {
  const std::string whole = secret ? std::string(characters(text).size(), '*') : text;
  std::string_view shown = whole;
  for (const auto character : characters(whole)) {
    if (display_width(shown) < area.width) break;
    shown.remove_prefix(character.size());
  }
  const int end = canvas.put(area.x, area.y, shown, Style::strong, area.width);
  if (focused) canvas.put(end, area.y, "_", Style::selected);
}

void Scroller::press(const Key& key) {
  int wanted = first() + key.downward();
  if (key.is(Key::Kind::page_up)) wanted -= page_;
  if (key.is(Key::Kind::page_down)) wanted += page_;
  if (key.is(Key::Kind::home)) wanted = 0;
  if (key.is(Key::Kind::end)) wanted = last_first_;
  moved_to_ = std::max(0, wanted);
  if (follows_ && moved_to_ >= last_first_) moved_to_.reset();
}

void Scroller::draw(Canvas& canvas, Area area, Language language, std::span<const Line> lines) const {
  const int count = static_cast<int>(lines.size());
  last_first_ = std::max(0, count - area.height);
  page_ = area.height - 1;
  int y = area.y;
  for (const Line& line : lines.subspan(first(), std::min(count, area.height)))
    canvas.put(area.x, y++, line.text, line.style, area.width);
  const auto tell_more = [&](int row, int more, const char* arrow, Key::Kind key) {
    if (more == 0) return;
    canvas.put_right(area.x + area.width, row,
                     arrow + tr_plural(language, "{count} more line", "{count} more lines", more),
                     Style::dim);
    canvas.on_click({area.x, row, area.width}, {key});
  };
  tell_more(area.y - 1, first(), "↑ ", Key::Kind::page_up);
  tell_more(area.y + area.height, last_first_ - first(), "↓ ", Key::Kind::page_down);
}

void draw_choices(Canvas& canvas, Area area, const std::vector<std::string>& choices, int chosen, Style style,
                  int row) {
  const int count = static_cast<int>(choices.size());
  const auto width_of = [&](int choice) { return display_width(choices[choice]) + 3; };
  // Page by page, so that a choice does not slip from under the mouse.
  int first = 0;
  int end = 0;
  int used = 0;
  for (; end < count; used += width_of(end++)) {
    if (used + width_of(end) <= area.width + (end + 1 == count ? 1 : 0)) continue;
    if (end > chosen) break;
    first = end;
    used = 0;
  }
  while (end == count && first > 0 && used + width_of(first - 1) <= area.width) used += width_of(--first);
  const auto put = [&](int x, const std::string& text, int choice, Style look) {
    canvas.on_click({x, area.y, display_width(text)}, {.kind = Key::Kind::cell, .x = choice, .y = row});
    return canvas.put(x, area.y, text, look) + 1;
  };
  if (first > 0) put(area.x - 1, "‹", first - 1, Style::accent);
  int x = area.x;
  for (int choice = first; choice < end; ++choice) {
    const bool on = choice == chosen;
    x = put(x, (on ? '[' : ' ') + choices[choice] + (on ? ']' : ' '), choice, on ? style : Style::dim);
  }
  if (end < count) put(x - 1, "›", end, Style::accent);
}

bool choose(const Key& key, int& chosen, int count) {
  constexpr int page = 10;
  if (count == 0) return false;
  const int before = chosen = std::min(chosen, count - 1);
  chosen = (chosen + key.downward() + count) % count;
  if (key.is(Key::Kind::page_up)) chosen = std::max(0, chosen - page);
  if (key.is(Key::Kind::page_down)) chosen = std::min(count - 1, chosen + page);
  if (key.is(Key::Kind::home)) chosen = 0;
  if (key.is(Key::Kind::end)) chosen = count - 1;
  if (key.is(Key::Kind::row)) chosen = std::min(count - 1, key.y);
  return key.is(Key::Kind::enter) || (key.is(Key::Kind::row) && chosen == before);
}

}  // namespace naval::client
