// A match before its start: who is seated, and the placing of a duel's fleet.
#include <algorithm>

#include "app.hpp"
#include "dockyard.hpp"
#include "naval/base/unicode.hpp"
#include "naval/game/ships.hpp"
#include "panels.hpp"

namespace naval::client {
namespace {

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
    if (match().rules.board_each) draw_rules(canvas);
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
      if (!placing() || dockyard_.clashes().empty()) return session_.ask("ready", checked());
      return app_.complain(tr(language_, match().rules.touch ? msgid("Two ships overlap, where the ! is.")
                                                             : msgid("Two ships touch, where the ! is.")));
    }
    if (!placing()) return;
    if (key.is('m')) return session_.ask("place random", checked());
    const Dockyard::Outcome outcome = dockyard_.press(key);
    if (outcome == Dockyard::Outcome::no_room_to_turn)
      app_.complain(tr(language_, "There is no room to turn that ship."));
    // Each legal arrangement is sent, so the latest one stands if the countdown ends.
    if (outcome == Dockyard::Outcome::moved && dockyard_.clashes().empty()) {
      agreed_ = dockyard_.fleet();
      session_.ask("place " + game::placing_text(agreed_), checked());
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
      overlay = {.cursor = dockyard_.chosen(),
                 .clash = dockyard_.clashes(),
                 .forbidden = dockyard_.forbidden(),
                 .clickable = true};
      board.own = game::cells_of(dockyard_.fleet());
    }
    draw_board(canvas, panel, panels(canvas).cell, game::View(match().rules, match().seats(), match().seat),
               board, overlay);
  }

  // On lines of its own, to be copied.
  void draw_join_command(Canvas& canvas) const {
    const std::string command = app_.join_command(match());
    const Area area{1, panels(canvas).legend_row() - (panels(canvas).tight ? 0 : 1), canvas.width() - 2, 2};
    canvas.fill(area, " ", Style::plain);
    if (display_width(command) > area.width) {
      canvas.put_wrapped(area, command, Style::strong);
      return;
    }
    canvas.put(area.x, area.y, tr(language_, "Others can join with:"), Style::dim);
    canvas.put(area.x, area.y + 1, command, Style::strong);
  }

  void draw_rules(Canvas& canvas) const {
    const Area panel = panels(canvas).right;
    int y = panel.y + match().seats() + 3;
    canvas.heading({panel.x, y, panel.width}, tr(language_, "Rules"));
    for (const std::string& fact : outline_rules(language_, match().rules))
      canvas.put(panel.x + 1, ++y, fact);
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
