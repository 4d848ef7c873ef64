// Setting up a match.
#include <algorithm>
#include <array>

#include "app.hpp"
#include "board.hpp"
#include "form.hpp"

namespace naval::client {
namespace {

using namespace std::chrono_literals;

class NewMatch final : public Form {
 public:
  enum Opponents { computer, anyone, friends };

  NewMatch(App& app, std::string_view chosen, Opponents opponents) : Form(app) {
    game_.label = tr(language_, "Game");
    for (const auto& mode : session_.modes().games()) {
      if (mode->rules.solitary()) continue;
      if (mode->name == chosen) game_.choice = static_cast<int>(modes_.size());
      modes_.push_back(mode);
      game_.choices.push_back(mode->words.title);
      seats_.push_back({tr(language_, "Players"),
                        {},
                        Session::seats_against_computer(mode->rules) - mode->rules.fewest_seats});
      for (int seats = mode->rules.fewest_seats; seats <= mode->rules.most_seats; ++seats)
        seats_.back().choices.push_back(std::to_string(seats));
    }
    against_ = {tr(language_, "Against"),
                {tr(language_, "the computer"), tr(language_, "anyone"), tr(language_, "friends")},
                opponents};
    custom_against_ = {
        against_.label, {against_.choices[computer], against_.choices[friends]}, opponents != computer};
    take_duels();
    level_ = {tr(language_, "Level"), {}, 1};
    for (const auto level : levels) level_.choices.push_back(term(language_, level));
    pace_ = {tr(language_, "Pace"), {tr(language_, "live"), tr(language_, "slow, over days")}};
    for (std::size_t pace = 0; pace < clocks.size(); ++pace) {
      clock_[pace] = {tr(language_, "Time per move"), {}, 1};
      for (const Seconds clock : clocks[pace])
        clock_[pace].choices.push_back(describe_time(language_, clock));
    }
    public_clock_ = {tr(language_, "Time per move"), {describe_time(language_, public_slow_clock)}};
    focus(opponents == friends ? 0 : 1);
  }

  std::string title() const override { return tr(language_, "New match"); }
  std::vector<std::string> help() const override { return chosen()->words.rules; }

  Hints hints() const override {
    Hints hints = Form::hints();
    if (editable()) hints.insert(hints.end() - 1, letter('e', tr(language_, "edit the rules")));
    return hints;
  }

  void press(const Key& key) override {
    if (!key.is('e') || !editable()) return Form::press(key);
    app_.open(rules_editor_screen(app_, editable(), mode(), [this] { take_duels(); }));
  }

 private:
  static constexpr Seconds public_slow_clock = 24h;
  // Live and slow.
  static constexpr std::array<std::array<Seconds, 5>, 2> clocks{
      {{10s, 30s, 1min, 5min, 1h}, {12h, 24h, 3 * 24h, 7 * 24h, 14 * 24h}}};

  bool slow() const { return pace_.choice == 1; }
  bool is_duel() const { return modes_.at(game_.choice)->rules.board_each; }
  const std::shared_ptr<const Mode>& chosen() const {
    return is_duel() ? duels_.at(rules_.choice) : modes_.at(game_.choice);
  }
  const game::Rules& mode() const { return chosen()->rules; }
  int against() const {
    return !mode().is_custom ? against_.choice : custom_against_.choice == 0 ? computer : friends;
  }

  // The mode that edited rules become. Null if there is none.
  std::shared_ptr<const Mode> editable() const {
    const auto custom = std::ranges::find_if(duels_, [](const auto& duel) { return duel->rules.is_custom; });
    return is_duel() && custom != duels_.end() ? *custom : nullptr;
  }

  void take_duels() {
    duels_ = session_.own_duels();
    rules_ = {tr(language_, "Rules")};
    for (const auto& duel : duels_) {
      if (duel->name == session_.chosen_duel()->name) rules_.choice = static_cast<int>(rules_.choices.size());
      rules_.choices.push_back(duel->words.title);
    }
  }

  bool takes_all_comers() const {
    return against() == anyone && mode().opening == game::Rules::Opening::on_order;
  }

  std::string about() const override { return join(chosen()->words.rules, " "); }

  // As tall for all rules, so that the fields stay where they are.
  int draw_about(Canvas& canvas) const override {
    if (!is_duel()) return Form::draw_about(canvas);
    canvas.put(4, 2, chosen()->words.brief, Style::strong, 75);
    canvas.put_wrapped({4, 3, 75, 2}, join(outline_rules(language_, mode()), " · "));
    if (mode().is_custom)
      canvas.put(4, 5, tr(language_, "Press {key}: {action}.", "e", tr(language_, "edit the rules")),
                 Style::warning);
    draw_shapes(canvas, 4, 7, mode().fleet);
    return 10;
  }

  std::string action() const override {
    if (against() == computer) return tr(language_, "play");
    return against() == anyone ? tr(language_, "find a match") : tr(language_, "create the match");
  }

  std::vector<FormField*> fields() const override {
    std::vector shown{&game_};
    if (is_duel() && duels_.size() > 1) shown.push_back(&rules_);
    shown.push_back(mode().is_custom ? &custom_against_ : &against_);
    if (against() == computer) shown.push_back(&level_);
    if (mode().most_seats > mode().fewest_seats && !takes_all_comers())
      shown.push_back(&seats_.at(game_.choice));
    if (against() != computer && session_.shared()) shown.push_back(&pace_);
    if (against() == friends) shown.push_back(&clock_.at(pace_.choice));
    if (against() == anyone && slow()) shown.push_back(&public_clock_);
    return shown;
  }

  void submit() override {
    if (is_duel()) session_.choose_duel(*chosen());
    const int seats = mode().fewest_seats + seats_.at(game_.choice).choice;
    if (against() == computer)
      return session_.play_computer({chosen(), seats, std::string(levels.at(level_.choice))}, checked());
    if (against() == friends) {
      const Seconds clock = clocks.at(pace_.choice).at(clock_.at(pace_.choice).choice);
      return session_.sit(fmt::format("create {} {} clock={}", chosen()->arguments(), seats, clock.count()),
                          checked());
    }
    session_.sit(fmt::format("find {} {} {}", mode().name, takes_all_comers() ? "" : std::to_string(seats),
                             slow() ? fmt::format("clock={}", public_slow_clock.count()) : ""),
                 checked());
  }

  mutable FormField game_, rules_, against_, level_, pace_, public_clock_;
  mutable FormField custom_against_;        // no stranger is looking for just those rules
  mutable std::array<FormField, 2> clock_;  // by pace
  std::vector<std::shared_ptr<const Mode>> modes_, duels_;
  mutable std::vector<FormField> seats_;  // by mode
};

}  // namespace

ScreenPointer new_match_screen(App& app, const Mode& mode) {
  return std::make_unique<NewMatch>(app, mode.name, app.alone() ? NewMatch::computer : NewMatch::anyone);
}

ScreenPointer private_match_screen(App& app) {
  return std::make_unique<NewMatch>(app, "", NewMatch::friends);
}

}  // namespace naval::client
