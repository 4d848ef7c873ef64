// A match before its start: who is seated, and the placing of a duel's fleet.
#include <algorithm>

#include "app.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/refusal.hpp"
#include "naval/game/ships.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

// A fleet that is being arranged. Its ships stay on the board, but may lie across one another for a while.
class Dockyard {
 public:
  explicit Dockyard(const game::Rules& rules) : rules_(rules) {}

  void take(const game::Fleet& fleet) {
    ships_ = fleet;
    chosen_ = 0;
  }

  // True if a ship moved.
  bool press(const Key& key) {
    const int count = static_cast<int>(ships_.size());
    if (count == 0) return false;
    if (key.is(Key::Kind::tab) || key.is(' ')) chosen_ = (chosen_ + 1) % count;
    if (key.is(Key::Kind::back_tab)) chosen_ = (chosen_ + count - 1) % count;
    const game::Cell from = game::corner_of(chosen());
    if (key.is('r') || (key.is(Key::Kind::cell) && chosen().contains(key.cell()))) return put(from, 1);
    if (key.is(Key::Kind::cell)) {
      const auto there = std::ranges::find_if(ships_, [&](auto ship) { return ship.contains(key.cell()); });
      if (there == ships_.end()) return put(key.cell());
      chosen_ = static_cast<int>(there - ships_.begin());
    }
    if (key.downward() == 0 && key.rightward() == 0) return false;
    return put({from.row + key.downward(), from.col + key.rightward()});
  }

  game::CellSet chosen() const { return ships_.empty() ? game::CellSet{} : ships_[chosen_]; }

  // All cells, and those with more than one ship on them.
  std::pair<game::CellSet, game::CellSet> occupied() const {
    game::CellSet once;
    game::CellSet twice;
    for (const game::Ship& ship : ships_) {
      twice |= once & ship;
      once |= ship;
    }
    return {once, twice};
  }

  // None unless it is legal.
  std::optional<game::Fleet> fleet() const {
    try {
      std::vector<game::NamedShip> named;
      std::ranges::transform(ships_, std::back_inserter(named), game::name_ship);
      return game::place_fleet(rules_, named);
    } catch (const game::Refusal&) {
      return std::nullopt;
    }
  }

  std::string request() const { return "place " + game::placing_text(ships_); }

 private:
  bool put(game::Cell at, std::size_t quarter_turns = 0) {
    const auto shape = game::shape_of(chosen());
    if (!shape) return false;
    const auto forms = game::forms_of(*shape);
    const auto now =
        std::ranges::find(forms, chosen() >> game::corner_of(chosen()).index(), &game::Form::cells);
    const game::Form& form = forms[(now - forms.begin() + quarter_turns) % forms.size()];
    const game::Grid corners = form.corners(rules_.grid);
    if (corners.size() == 0) return false;
    ships_[chosen_] =
        form.at({std::clamp<int>(at.row, 0, corners.rows - 1), std::clamp<int>(at.col, 0, corners.cols - 1)});
    return true;
  }

  game::Rules rules_;
  game::Fleet ships_;
  int chosen_ = 0;
};

class Lobby final : public TableScreen {
 public:
  explicit Lobby(App& app) : TableScreen(app), dockyard_(match().rules) {
    take_fleet();
    if (match().seat) return;
    // A friend may watch a private match, but needs its code to sit.
    session_.ask("board", guarded([this, has_code = !match().code.empty()](const Reply& board) {
                   is_let_in_ = has_code || !board.end.fields.flag("private");
                 }));
  }

  std::string title() const override { return match_title(language_, match()); }

  // The fleet may have been dealt afresh, or moved on another device.
  void tick() override {
    if (session_.idle() && !std::ranges::is_permutation(agreed_, match().fleet)) take_fleet();
  }

  void draw(Canvas& canvas) const override {
    canvas.put(1, status_row, status(), can_be_ready() ? Style::good : Style::plain, 70);
    draw_clock(canvas, language_, match());
    draw_fleet(canvas);
    draw_seats(canvas);
    draw_chat(canvas, language_, match());
    const std::string about =
        match().seat && match().slow() ? describe_slow_room(language_, match()) : match().mode->words.brief;
    canvas.put_wrapped(panels(canvas).left_pane(canvas, tr(language_, "The game")),
                       about + ' ' + tr(language_, "Press ? for the rules."), Style::dim);
    if (can_fill()) draw_join_command(canvas);
  }

  Hints hints() const override {
    Hints hints;
    if (placing()) {
      hints = {{"←↑↓→", tr(language_, "move")},
               letter('r', tr(language_, "rotate")),
               tab(tr(language_, "next ship")),
               letter('m', tr(language_, "mix"))};
    }
    if (can_be_ready()) hints.push_back(enter(tr(language_, msgid("a key", "ready"))));
    if (can_sit()) hints.push_back(enter(tr(language_, "join")));
    if (can_start())
      hints.push_back(
          letter('s', tr(language_, alone() ? msgid("start against the computer") : msgid("start now"))));
    if (can_fill() && !session_.guest()) hints.push_back(letter('i', tr(language_, "invite a friend")));
    if (can_add_computer()) hints.push_back(letter('c', tr(language_, "add the computer")));
    if (can_unseat()) hints.push_back(letter('u', tr(language_, "free a seat")));
    if (can_resize(1)) hints.push_back(letter('+', tr(language_, "a seat more")));
    if (can_resize(-1)) hints.push_back(letter('-', tr(language_, "a seat less")));
    hints.push_back(letter('t', tr(language_, "talk")));
    if (can_give_up_seat()) hints.push_back(letter('x', tr(language_, "leave")));
    hints.push_back(letter('q', keeps_seat() ? way_back() : tr(language_, "leave")));
    return hints;
  }

  void press(const Key& key) override {
    if (key.leaves()) return keeps_seat() ? app_.leave_table() : session_.leave(checked());
    if (key.is('x') && can_give_up_seat())
      return app_.confirm(tr(language_, "Give up your seat?"), [this] { session_.leave(checked()); });
    if (key.is('u') && can_unseat()) {
      return app_.ask(
          tr(language_, "Free which seat? Its number:"),
          [&session = session_, done = checked()](const std::string& who) { session.unseat(who, done); });
    }
    if (const int step = key.is('+') ? 1 : -1; (key.is('+') || key.is('-')) && can_resize(step))
      return session_.ask(fmt::format("change seats={}", match().seats() + step), checked());
    if (key.is('t')) return app_.chat();
    if (key.is('i') && can_fill() && !session_.guest()) return app_.open(invite_screen(app_));
    if (key.is('c') && can_add_computer()) return session_.ask("bot normal", checked());
    if (key.is('s') && can_start()) return session_.ask("start", checked());
    if (key.is(Key::Kind::enter) && can_sit())
      return session_.sit(fmt::format("join {} {}", number(match().id), match().code), checked());
    if (key.is(Key::Kind::enter) && can_be_ready()) {
      if (!placing() || dockyard_.fleet()) return session_.ask("ready", checked());
      return app_.complain(tr(language_, "Two ships overlap, where the ! is."));
    }
    if (!placing()) return;
    if (key.is('m')) return session_.ask("place random", checked());
    // Each legal arrangement is sent, so the latest one stands if the countdown ends.
    if (const auto fleet = dockyard_.press(key) ? dockyard_.fleet() : std::nullopt) {
      agreed_ = *fleet;
      session_.ask(dockyard_.request(), checked());
    }
  }

 private:
  int free_seats() const { return match().seats() - match().seats_taken(); }
  bool alone() const { return match().seats_taken() == 1; }
  void take_fleet() { dockyard_.take(agreed_ = match().fleet); }
  bool keeps_seat() const { return match().seat && (match().slow() || in_tournament()); }
  bool can_give_up_seat() const { return keeps_seat() && !in_tournament(); }
  bool can_unseat() const { return match().host && !alone(); }
  bool can_resize(int step) const {
    const game::Rules& mode = match().mode->rules;
    const int seats = match().seats() + step;
    return match().host && !on_order() && seats >= std::max(mode.fewest_seats, match().seats_taken()) &&
           seats <= mode.most_seats;
  }
  bool on_order() const { return match().rules.opening == game::Rules::Opening::on_order; }
  bool can_be_ready() const {
    return match().seat && match().rules.opening != game::Rules::Opening::when_full &&
           !match().players[*match().seat].ready;
  }
  bool placing() const { return can_be_ready() && match().rules.fleet_can_be_placed; }
  bool has_room() const {
    return free_seats() > 0 && !in_tournament() && match().phase == Match::Phase::open;
  }
  bool can_sit() const { return !match().seat && has_room() && is_let_in_; }
  bool can_fill() const { return match().seat && has_room(); }
  // A public match that takes one becomes private, though its code is not known here.
  bool has_computer() const {
    return std::ranges::any_of(match().players,
                               [](const auto& player) { return player.name.starts_with("bot-"); });
  }
  bool can_add_computer() const { return can_fill() && (alone() || !match().code.empty() || has_computer()); }
  bool can_start() const { return can_fill() && on_order(); }

  std::string status() const {
    if (can_fill() && alone() && match().code.empty() && !can_be_ready())
      return tr(language_, "Nobody else is looking for this game just now.");
    if (placing()) return tr(language_, "Place your ships, then press Enter");
    if (can_be_ready()) return tr(language_, "Press Enter when you are ready");
    if (has_room()) return tr(language_, "Waiting for players…");
    return tr(language_, "Waiting until all are ready…");
  }

  void draw_fleet(Canvas& canvas) const {
    const Area panel = panels(canvas).left;
    canvas.heading(panel, tr(language_, !match().seat           ? msgid("The sea")
                                        : match().fleet.empty() ? msgid("Your fleet is dealt at the start")
                                                                : msgid("Your fleet")));
    game::Board board{.own = game::cells_of(match().fleet)};
    Overlay overlay;
    if (placing()) {
      overlay = {.cursor = dockyard_.chosen(), .clickable = true};
      std::tie(board.own, overlay.clash) = dockyard_.occupied();
    }
    draw_board(canvas, panel, panels(canvas).cell, game::View(match().rules, match().seats(), match().seat),
               board, overlay);
  }

  // On lines of its own, to be copied.
  void draw_join_command(Canvas& canvas) const {
    const std::string command = app_.join_command(match());
    const Area area{1, panels(canvas).legend_row() - 1, canvas.width() - 2, 2};
    if (display_width(command) > area.width) {
      canvas.put_wrapped(area, command, Style::strong);
      return;
    }
    canvas.put(area.x, area.y, tr(language_, "Others can join with:"), Style::dim);
    canvas.put(area.x, area.y + 1, command, Style::strong);
  }

  void draw_seats(Canvas& canvas) const {
    const Area panel = panels(canvas).right;
    canvas.heading(panel, tr(language_, "Players"));
    int y = panel.y + 1;
    for (game::Seat seat = 0; seat < match().seats(); ++seat) {
      const Match::Player& player = match().players[seat];
      canvas.put_right(panel.x + 2, ++y, std::to_string(seat + 1), Style::dim);
      if (player.name.empty()) {
        canvas.put(panel.x + 3, y, tr(language_, "(free seat)"), Style::dim);
        continue;
      }
      canvas.put(panel.x + 3, y, match().full_name(player.name),
                 seat == match().seat ? Style::strong : Style::plain, 25);
      const std::string state = player.away    ? tr(language_, "away")
                                : player.ready ? tr(language_, "ready")
                                               : "";
      canvas.put(panel.x + 29, y, state, player.away ? Style::warning : Style::good);
    }
  }

  bool is_let_in_ = false;
  Dockyard dockyard_;
  game::Fleet agreed_;  // the one that the server has, once it has read all that was sent
};

}  // namespace

ScreenPointer lobby_screen(App& app) {
  return std::make_unique<Lobby>(app);
}

}  // namespace naval::client
