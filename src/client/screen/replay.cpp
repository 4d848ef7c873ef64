// Stepping through a match, with the coach's word on each shot.
#include <algorithm>

#include "app.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

constexpr Millis autoplay_pace{600};

class ReplayViewer final : public TableScreen {
 public:
  ReplayViewer(App& app, Match record) : TableScreen(app), record_(std::move(record)) {
    const auto own = std::ranges::find(record_.players, session_.name(), &Match::Player::name);
    record_.seat.reset();
    if (own != record_.players.end()) record_.seat = static_cast<game::Seat>(own - record_.players.begin());
    perspective_ = in_rounds() ? record_.seat.value_or(0) : record_.seat;
    find_steps();
    // Not every game has a coach, so a refusal only means a replay without one.
    session_.ask(fmt::format("analyse {} {}", number(record_.id), record_.code),
                 guarded([this](const Reply& reply) {
                   coach_answered_ = true;
                   for (const Message& row : reply.rows) {
                     if (row.name == "move") moves_.push_back(row);
                     if (row.name == "verdict") verdicts_.push_back(row);
                   }
                 }));
  }

  std::string title() const override {
    return tr(language_, "Replay") + " · " + match_title(language_, record_);
  }

  void tick() override {
    if (!next_autostep_ || system_clock().now() < *next_autostep_) return;
    step_ = std::min(step_ + 1, last_step());
    next_autostep_ = step_ < last_step() ? std::optional(system_clock().now() + autoplay_pace) : std::nullopt;
  }

  void draw(Canvas& canvas) const override {
    const game::View view = record_.view_of(perspective_, steps_[step_]);
    const auto moves = moves_of_step();
    Overlay overlay{record_.over() ? &record_.view->over()->layout : nullptr};
    for (const Message& move : moves) {
      const auto best = move.cell("best", record_.rules.grid);
      if (best && (moves.size() > 1 || move.decimal("chance") < move.decimal("best_chance")))
        overlay.advice.add(*best);
    }
    draw_table(canvas, language_, record_, view,
               moves.empty() ? std::nullopt : moves[0].seat(record_.seats()), overlay);

    const int x =
        canvas.put(1, status_row,
                   in_rounds()           ? tr(language_, "Round {round} of {last}", step_, last_step())
                   : record_.in_salvos() ? tr(language_, "Salvo {salvo} of {last}", step_, last_step())
                                         : tr(language_, "Shot {shot} of {last}", step_, last_step()),
                   Style::strong);
    if (view.over()) canvas.put(x + 3, status_row, describe_outcome(language_, record_), Style::accent, 36);
    canvas.progress({canvas.width() - 21, status_row, 20}, step_, last_step(), Style::accent);
    if (step_ == 0 && !verdicts_.empty()) {
      canvas.put_wrapped(panels(canvas).left_pane(canvas, tr(language_, "The coach's figures")),
                         explain_verdicts(language_), Style::dim);
    } else {
      draw_log(canvas, panels(canvas).left_pane(canvas, tr(language_, "Last shots")), language_, record_,
               view.history());
    }
    draw_coach(canvas, moves);
  }

  Hints hints() const override {
    Hints hints{{"←", tr(language_, msgid("in a replay", "back")), {Key::Kind::left}},
                {"→", tr(language_, "forward"), {Key::Kind::right}},
                {"Home", tr(language_, msgid("in a replay", "start")), {Key::Kind::home}},
                {"End", tr(language_, msgid("in a replay", "end")), {Key::Kind::end}},
                space(next_autostep_ ? tr(language_, "pause") : tr(language_, msgid("in a replay", "play")))};
    if (has_perspectives()) hints.push_back(tab(tr(language_, "next player")));
    hints.push_back(letter('q', tr(language_, "close")));
    return hints;
  }

  void press(const Key& key) override {
    constexpr int page = 10;
    if (key.leaves()) return app_.close();
    if (key.is(Key::Kind::tab) && has_perspectives())
      perspective_ = (perspective_.value_or(-1) + 1) % record_.seats();
    const bool start_playing = key.is(' ') && !next_autostep_;
    next_autostep_ = start_playing ? std::optional(system_clock().now()) : std::nullopt;
    if (key.is(Key::Kind::home) || (start_playing && step_ == last_step())) step_ = 0;
    if (key.is(Key::Kind::end)) step_ = last_step();
    const int pages = key.is(Key::Kind::page_down) ? 1 : key.is(Key::Kind::page_up) ? -1 : 0;
    step_ = std::clamp(step_ + key.rightward() + key.downward() + page * pages, 0, last_step());
  }

 private:
  const Match& match() const override { return record_; }
  bool in_rounds() const { return record_.rules.pace == game::Rules::Pace::rounds; }
  bool has_perspectives() const { return !record_.rules.solitary() && !record_.rules.board_each; }
  int last_step() const { return static_cast<int>(steps_.size()) - 1; }

  bool is_shot(std::size_t event) const { return std::holds_alternative<game::Shot>(record_.events[event]); }

  // The coach has a row for each shot.
  std::span<const Message> moves_of_step() const {
    const auto shots_until = [this](int step) {
      std::size_t shots = 0;
      for (std::size_t at = 0; at < steps_[std::max(0, step)]; ++at) shots += is_shot(at) ? 1 : 0;
      return std::min(shots, moves_.size());
    };
    return std::span(moves_).first(shots_until(step_)).subspan(shots_until(step_ - 1));
  }

  // A step ends just before the next shot, salvo or round.
  void find_steps() {
    for (std::size_t at = 0; at < record_.events.size(); ++at) {
      if (in_rounds() && std::holds_alternative<game::Round>(record_.events[at])) steps_.push_back(at);
      const bool within_salvo = record_.in_salvos() && at > 0 && is_shot(at - 1);
      if (!in_rounds() && is_shot(at) && !within_salvo) steps_.push_back(at);
    }
    steps_.push_back(record_.events.size());
  }

  void draw_coach(Canvas& canvas, std::span<const Message> moves) const {
    Area pane = panels(canvas).right_pane(canvas, tr(language_, "Coach"));
    const bool sums_up = step_ == 0 || step_ == last_step();
    if (sums_up && pane.height < std::ssize(verdicts_)) {
      pane.height += 1;
      canvas.fill(pane, " ", Style::plain);
    }
    const auto say = [&](const std::string& text, Style style) {
      const int next = canvas.put_wrapped(pane, text, style);
      pane.height -= next - std::exchange(pane.y, next);
    };
    if (coach_answered_ && moves_.empty()) {
      say(tr(language_, "The coach judges the shots of an ended solo or duel."), Style::dim);
    }
    if (!moves.empty() && !(sums_up && panels(canvas).tight))
      say(moves.size() > 1 ? describe_salvo(language_, moves) : describe_move(language_, moves[0]),
          Style::plain);
    if (sums_up) {
      for (const Message& verdict : verdicts_)
        say(describe_verdict(language_, record_, verdict), Style::strong);
    } else if (moves.size() == 1) {
      say(tr(language_, "{shot} is the shot, {better} a better one.", ">~<", "{·}"), Style::dim);
    }
  }

  Match record_;
  game::Viewer perspective_;
  std::vector<std::size_t> steps_;  // the number of events shown at each
  int step_ = 0;
  std::optional<Instant> next_autostep_;
  bool coach_answered_ = false;
  std::vector<Message> moves_;
  std::vector<Message> verdicts_;
};

}  // namespace

ScreenPointer replay_screen(App& app, Match record) {
  return std::make_unique<ReplayViewer>(app, std::move(record));
}

}  // namespace naval::client
