#pragma once

#include "screen.hpp"

namespace naval::client {

// A row of a form: one of several choices or, if it has none, a text.
struct FormField {
  std::string label;
  std::vector<std::string> choices;
  int choice = 0;
  TextField input;
};

class Form : public Screen {
 public:
  using Screen::Screen;

  void draw(Canvas& canvas) const override;
  Hints hints() const override;
  bool takes_text() const override { return focused().choices.empty(); }
  void press(const Key& key) override;

 protected:
  virtual std::string about() const = 0;
  // Returns the row after it.
  virtual int draw_about(Canvas& canvas) const { return canvas.put_wrapped({4, 2, 72, 10}, about()); }
  virtual std::string action() const = 0;
  // Those that apply, given the choices so far.
  virtual std::vector<FormField*> fields() const = 0;
  virtual void submit() = 0;

  void focus(int row) { focus_ = row; }

 private:
  FormField& focused() const { return *fields()[std::min<std::size_t>(focus_, fields().size() - 1)]; }
  bool has_text_below() const { return fields().back()->choices.empty() && &focused() != fields().back(); }

  int focus_ = 0;
};

}  // namespace naval::client
