// Text to read, such as the keys of the screen below and whatever else it has to explain.
#include "app.hpp"
#include "naval/base/unicode.hpp"

namespace naval::client {
namespace {

constexpr int margin = 2;
constexpr int text_width = Canvas::least.width - 2 * margin;

class Text final : public Screen {
 public:
  Text(App& app, std::string title, const std::vector<std::string>& paragraphs)
      : Screen(app), title_(std::move(title)) {
    for (const std::string& paragraph : paragraphs) add(paragraph, Style::plain);
  }

  Text(App& app, Hints keys, const std::vector<std::string>& paragraphs)
      : Screen(app), title_(tr(language_, "Help")) {
    keys.push_back({"Ctrl-C", tr(language_, "quit")});
    add_keys(keys);
    add(tr(language_,
           "The keys at the foot of the screen can be clicked. Quitting keeps your games, "
           "but a clock goes on running."),
        Style::dim);
    for (const std::string& paragraph : paragraphs) add(paragraph, Style::plain);
  }

  std::string title() const override { return title_; }
  Hints hints() const override { return {{"↑↓ PgUp PgDn", tr(language_, "scroll")}, back()}; }

  void draw(Canvas& canvas) const override {
    scroller_.draw(canvas, {margin, 2, text_width, canvas.height() - footer_height - 3}, language_, lines_);
  }

  void press(const Key& key) override {
    key.leaves() || key.is(Key::Kind::enter) ? app_.close() : scroller_.press(key);
  }

 private:
  // In two columns.
  void add_keys(const Hints& keys) {
    const auto entry = [&](std::size_t at) {
      return at < keys.size() ? padded(keys[at].keys + ' ', 8) + keys[at].action : "";
    };
    const std::size_t rows = (keys.size() + 1) / 2;
    for (std::size_t row = 0; row < rows; ++row)
      lines_.push_back({padded(entry(row) + ' ', text_width / 2) + entry(rows + row), Style::strong});
  }

  void add(const std::string& paragraph, Style style) {
    if (!lines_.empty()) lines_.emplace_back();
    for (std::string& line : wrap(paragraph, text_width)) lines_.push_back({std::move(line), style});
  }

  std::string title_;
  std::vector<Scroller::Line> lines_;
  Scroller scroller_{false};
};

}  // namespace

ScreenPointer help_screen(App& app, Hints keys, const std::vector<std::string>& paragraphs) {
  return std::make_unique<Text>(app, std::move(keys), paragraphs);
}

ScreenPointer text_screen(App& app, std::string title, const std::vector<std::string>& paragraphs) {
  return std::make_unique<Text>(app, std::move(title), paragraphs);
}

}  // namespace naval::client
