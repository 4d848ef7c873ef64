#pragma once

#include <algorithm>
#include <functional>
#include <memory>
#include <optional>
#include <span>
#include <string>
#include <vector>

#include "canvas.hpp"
#include "naval/client/session.hpp"

namespace naval::client {

class App;

inline constexpr Millis double_press{400};

// A key that applies now. A click on it presses it.
struct Hint {
  std::string keys;
  std::string action;
  Key key;
};
using Hints = std::vector<Hint>;

// A screen draws all but the first row and the last three, which are the app's.
class Screen {
 public:
  static constexpr int footer_height = 3;

  explicit Screen(App& app);
  virtual ~Screen() = default;

  virtual std::string title() const = 0;
  virtual void draw(Canvas& canvas) const = 0;
  virtual Hints hints() const = 0;
  virtual void press(const Key& key) = 0;
  // Several times a second, while the screen is on top.
  virtual void tick() {}
  // How much it uses of a window, which is no smaller than the least canvas.
  virtual Size size(Size window) const;
  // The paragraphs that its help has besides the keys.
  virtual std::vector<std::string> help() const { return {}; }
  // Then a ? is text, and only F1 asks for help.
  virtual bool takes_text() const { return false; }
  virtual TournamentId shown_tournament() const { return {}; }

 protected:
  // Shows a refusal, or else does `then`, provided that this screen is still there.
  OnReply checked(OnReply then = {}) const;
  // The same, for a callback that deals with refusals itself.
  OnReply guarded(OnReply on_reply) const;
  // Expires with this screen.
  std::weak_ptr<bool> lifeline() const { return alive_; }

  // True if the same was asked for a moment ago: by a key that is held, or the second half of a double press.
  bool repeats(const std::string& action);

  Hint letter(char key, std::string action) const {
    return {{key}, std::move(action), Key::typed(std::string{key})};
  }
  Hint enter(std::string action) const { return {"Enter", std::move(action), {Key::Kind::enter}}; }
  Hint tab(std::string action) const { return {"Tab", std::move(action), {Key::Kind::tab}}; }
  Hint space(std::string action) const {
    return {tr(language_, "Space"), std::move(action), Key::typed(" ")};
  }
  Hint back() const { return letter('q', tr(language_, "back")); }

  App& app_;
  Session& session_;
  Language language_;

 private:
  std::shared_ptr<bool> alive_ = std::make_shared<bool>();
  std::string last_action_;
  Instant last_action_at_;
};

// A line of text that is being typed.
struct TextField {
  // False if the key is not one for editing.
  bool press(const Key& key);
  void draw(Canvas& canvas, Area area, bool focused) const;

  std::string text;
  bool secret = false;
};

// Shows as many lines as fit, and moves through them.
class Scroller {
 public:
  struct Line {
    std::string text;
    Style style = Style::plain;
  };

  // One that follows stays at the end as lines are added, unless it has been moved away from there.
  explicit Scroller(bool follows) : follows_(follows) {}

  void press(const Key& key);
  // The rows above and below the area say whether there is more.
  void draw(Canvas& canvas, Area area, Language language, std::span<const Line> lines) const;

 private:
  int first() const {
    return follows_ && !moved_to_ ? last_first_ : std::min(moved_to_.value_or(0), last_first_);
  }

  bool follows_;
  std::optional<int> moved_to_;
  mutable int last_first_ = 0;  // these two are as it was last drawn
  mutable int page_ = 0;
};

// Choices side by side: as many around the chosen one as fit. A click on one is a `cell` at that `row`.
void draw_choices(Canvas& canvas, Area area, const std::vector<std::string>& choices, int chosen, Style style,
                  int row = 0);

// Moves through `count` things by arrows, pages and clicks. True if the key asks to open the one chosen.
bool choose(const Key& key, int& chosen, int count);

}  // namespace naval::client
