#include "app.hpp"

namespace naval::client {
namespace {

class RulesPage final : public Screen {
 public:
  RulesPage(App& app, ModeWords words) : Screen(app), words_(std::move(words)) {}

  std::string title() const override { return words_.title; }
  Hints hints() const override { return {back()}; }
  void press(const Key& /*key*/) override { app_.close(); }

  void draw(Canvas& canvas) const override {
    int y = 1;
    for (const std::string& paragraph : words_.rules)
      y = canvas.put_wrapped({4, y + 1, 72, canvas.height() - footer_height - y - 1}, paragraph);
  }

 private:
  ModeWords words_;
};

}  // namespace

ScreenPointer rules_screen(App& app, const Mode& mode) {
  return std::make_unique<RulesPage>(app, mode.words);
}

}  // namespace naval::client
