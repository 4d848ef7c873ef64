// All that was said at the match, of which its own screens have room for only the last lines.
#include "app.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

class ChatPage final : public Screen {
 public:
  using Screen::Screen;

  std::string title() const override { return tr(language_, "Chat"); }
  Hints hints() const override {
    return {{"↑↓ PgUp PgDn", tr(language_, "scroll")}, letter('t', tr(language_, "talk")), back()};
  }

  void draw(Canvas& canvas) const override {
    const Area area{1, 2, canvas.width() - 2, canvas.height() - footer_height - 3};
    const auto lines = last_said(*session_.match(), area.width);
    if (lines.empty()) canvas.put(area.x, area.y, tr(language_, "Nothing has been said."), Style::dim);
    scroller_.draw(canvas, area, language_, lines);
  }

  void press(const Key& key) override {
    if (key.leaves()) return app_.close();
    if (key.is('t')) return app_.chat();
    scroller_.press(key);
  }

 private:
  Scroller scroller_{true};
};

}  // namespace

ScreenPointer chat_screen(App& app) {
  return std::make_unique<ChatPage>(app);
}

}  // namespace naval::client
