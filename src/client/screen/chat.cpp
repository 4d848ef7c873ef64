// All that was said at the match, of which its own screens have room for only the last lines.
#include <algorithm>

#include "app.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

class ChatPage final : public Screen {
 public:
  using Screen::Screen;

  std::string title() const override { return tr(language_, "Chat"); }
  Hints hints() const override {
    return {{"↑↓", tr(language_, "scroll")}, letter('t', tr(language_, "talk")), back()};
  }

  void draw(Canvas& canvas) const override {
    const Area area{1, 2, Canvas::width - 2, canvas.height() - footer_height - 2};
    scrolled_ = draw_said(canvas, area, *session_.match(), scrolled_);
  }

  void press(const Key& key) override {
    constexpr int page = 15;
    if (key.leaves()) return app_.close();
    if (key.is('t')) return app_.chat();
    scrolled_ += key.is(Key::Kind::page_up) ? page : key.is(Key::Kind::page_down) ? -page : -key.downward();
  }

 private:
  mutable int scrolled_ = 0;
};

}  // namespace

ScreenPointer chat_screen(App& app) {
  return std::make_unique<ChatPage>(app);
}

}  // namespace naval::client
