#include "list.hpp"

#include <algorithm>
#include <array>

#include "app.hpp"
#include "naval/base/unicode.hpp"
#include "naval/client/typed_words.hpp"

namespace naval::client {
namespace {

constexpr Seconds refresh_period{3};

bool is_about_the_same(const Message& one, const Message& other) {
  if (one.name == "pairing")
    return one.text("round") == other.text("round") && one.text("table") == other.text("table");
  constexpr std::array keys{"match", "tournament", "name", "mode", "level"};
  return std::ranges::all_of(keys, [&](const char* key) { return one.text(key) == other.text(key); });
}

}  // namespace

void List::tick() {
  if (page().request.empty()) return show(known_rows(), "");
  if (!session_.idle() || system_clock().now() < next_refresh_) return;
  next_refresh_ = system_clock().now() + refresh_period;
  session_.ask(request(), guarded([this, asked = request(), page_asked = page_](const Reply& reply) {
                 if (page_asked == page_ && asked == request() && !reply.lost())
                   show(rows_for(page().listing, reply.rows),
                        reply.ok() ? "" : why_refused(language_, reply));
               }));
}

void List::draw(Canvas& canvas) const {
  int top = draw_above(canvas);
  if (pages_.size() > 1) top = draw_tabs(canvas, top);
  if (rows_.empty()) {
    canvas.put_wrapped({4, top, 72, 4}, instead_of_rows_, Style::dim);
    return;
  }
  const auto lines = tabulate(language_, session_.modes(), listing(), rows_, session_.name());
  const int count = static_cast<int>(rows_.size());
  const int room = canvas.height() - footer_height - top - 2;
  const int first = std::clamp(chosen_ - room / 2, 0, std::max(0, count - room));
  canvas.put(4, top, lines[0], Style::accent, 75);
  for (int row = first; row < std::min(count, first + room); ++row) {
    const Area area{1, top + 1 + row - first, canvas.width() - 2};
    const Style style = row == chosen_           ? Style::selected
                        : stands_out(rows_[row]) ? Style::good
                                                 : Style::plain;
    canvas.fill(area, " ", style);
    canvas.put(area.x, area.y, (row == chosen_ ? " › " : "   ") + lines[row + 1], style, area.width);
    canvas.on_click(area, {.kind = Key::Kind::row, .y = row});
  }
  if (count > room)
    canvas.put(4, top + room + 1, tr(language_, "{row} of {last}", chosen_ + 1, count), Style::dim);
}

Hints List::hints() const {
  Hints hints;
  if (pages_.size() > 1) hints.push_back({"←→", tr(language_, "list"), {Key::Kind::right}});
  if (rows_.size() > 1) hints.push_back({"↑↓", tr(language_, "choose")});
  for (const Action& action : actions(chosen())) hints.push_back(action.hint);
  hints.push_back(back());
  return hints;
}

void List::press(const Key& pressed) {
  if (pressed.leaves()) return app_.close();
  const int pages = static_cast<int>(pages_.size());
  const int step = pressed.is(Key::Kind::tab) ? 1 : pressed.rightward();
  const int wanted = pressed.is(Key::Kind::cell) ? pressed.x : (page_ + step + pages) % pages;
  if (wanted != std::exchange(page_, wanted)) start_over();
  const int before = chosen_;
  const Key key = choose(pressed, chosen_, static_cast<int>(rows_.size())) ? Key{Key::Kind::enter} : pressed;
  moved_ = moved_ || chosen_ != before;
  for (const Action& action : actions(chosen())) {
    if (key.kind == action.hint.key.kind && lower(key.text) == action.hint.key.text) {
      // The next row may have moved up into this one's place.
      if (!repeats(action.hint.keys + std::to_string(chosen_))) action.run();
      return;
    }
  }
}

void List::start_over() {
  rows_.clear();
  instead_of_rows_.clear();
  chosen_ = 0;
  moved_ = false;
  next_refresh_ = {};
}

OnReply List::then_refresh() const {
  return checked([this](const Reply&) { next_refresh_ = {}; });
}

List::Action List::by_code() const {
  return {letter('c', tr(language_, "join by code")), [this] {
            app_.ask(tr(language_, "Link, or match and code:"),
                     [&app = app_, done = checked()](const std::string& text) {
                       if (is_tournament_link(text)) return app.open_tournament(text);
                       app.session().sit("join " + match_and_code(text), done);
                     });
          }};
}

List::Action List::to_profile(const std::string& name) const {
  return {enter(tr(language_, msgid("a key", "profile"))),
          [this, name] { app_.open(profile_screen(app_, name)); }};
}

void List::show(std::span<const Message> rows, const std::string& refusal) {
  // The choice stays with its match or player, wherever that has moved to.
  const auto same = std::ranges::find_if(rows, [before = chosen()](const Message& row) {
    return before != nullptr && is_about_the_same(row, *before);
  });
  chosen_ = same != rows.end() ? static_cast<int>(same - rows.begin())
                               : std::clamp(static_cast<int>(rows.size()) - 1, 0, chosen_);
  if (!moved_ && shown_tournament() != TournamentId{}) {
    const auto own = std::ranges::find_if(rows, [this](const Message& row) { return stands_out(row); });
    chosen_ = own == rows.end() ? 0 : static_cast<int>(own - rows.begin());
  }
  rows_.assign(rows.begin(), rows.end());
  instead_of_rows_ = refusal.empty() ? when_empty(language_, listing()) : refusal;
}

int List::draw_tabs(Canvas& canvas, int y) const {
  std::vector<std::string> names;
  names.reserve(pages_.size());
  for (const Page& each : pages_) names.push_back(each.name);
  draw_choices(canvas, {3, y, canvas.width() - 4}, names, page_, Style::selected);
  return y + 2;
}

}  // namespace naval::client
