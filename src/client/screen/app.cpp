#include "app.hpp"

#include <unistd.h>

#include <algorithm>

#include "naval/base/unicode.hpp"
#include "naval/client/typed_words.hpp"
#include "terminal.hpp"

namespace naval::client {
namespace {

constexpr Seconds notice_lifetime{8};
constexpr Seconds period_of_games{5};
constexpr int tallest_canvas = 32;

Canvas paint(const App& app, const Terminal& terminal) {
  Canvas canvas(std::clamp(terminal.rows(), Canvas::least_height, tallest_canvas));
  if (terminal.columns() >= Canvas::width && terminal.rows() >= Canvas::least_height) {
    app.draw(canvas);
  } else {
    canvas.put_wrapped({0, 0, std::clamp(terminal.columns(), 2, Canvas::width), terminal.rows()},
                       tr(app.language(),
                          "Naval needs 80×24, and this window is {columns}×{rows}. Make it larger, or press "
                          "Ctrl-C and use --plain.",
                          terminal.columns(), terminal.rows()));
  }
  return canvas;
}

// In rows that count from 0.
std::vector<Area> lay_out(const Hints& hints) {
  std::vector<Area> areas;
  int x = 1;
  int y = 0;
  for (const Hint& hint : hints) {
    const int width = display_width(hint.keys) + 1 + display_width(hint.action);
    if (x + width > Canvas::width - 1) x = 1, ++y;
    areas.push_back({x, y, width});
    x += width + 3;
  }
  return areas;
}

}  // namespace

App::App(const Options& options, Session& session, const Endpoint& endpoint)
    : options_(options), session_(session), endpoint_(endpoint), language_{options.language} {
  session_.listen(this);
}

App::~App() {
  session_.listen(nullptr);
}

void App::tick() {
  closed_.clear();
  if (!begun_ && session_.idle()) begin();
  follow_match();
  // Nothing announces what the player does on another device.
  if (const Instant now = system_clock().now();
      session_.idle() && !screens_.empty() && now >= next_refresh_) {
    next_refresh_ = now + period_of_games;
    if (stage_ == Stage::none || !session_.due().empty()) session_.refresh_games();
    if (at_table()) session_.refresh_aim();
  }
  if (const auto& check = session_.fair_play()) foul_ = foul_ || check->finding == FairPlay::Finding::foul;
  if (!screens_.empty()) screens_.back()->tick();
}

void App::begin() {
  begun_ = true;
  const std::string& command = options_.command;
  if (command == "replay") return open_replay(options_.match, options_.code);
  open(home_screen(*this));
  if (const auto& match = session_.match(); match && match->in_play() && !match->rules.solitary()) {
    inform(tr(language_, "You are still in this match."));
    return go_to_table();
  }
  if (command.empty() && session_.match() && session_.match()->over()) {
    inform(tr(language_, "This match ended while you were away."));
    return go_to_table();
  }
  const OnReply or_end = [this](const Reply& reply) {
    if (!reply.ok()) session_.end(why_refused(language_, reply));
  };
  const auto mode = session_.modes().find(command);
  if (command == "watch") {
    session_.watch(options_.match, options_.code, or_end);
  } else if (command == "open") {
    session_.open(options_.match, or_end);
  } else if (command == "join") {
    session_.sit(fmt::format("join {} {}", number(options_.match), options_.code), or_end);
  } else if (command == "solo") {
    session_.sit(command, or_end);
  } else if (mode != nullptr && (alone() || !options_.computer.empty())) {
    session_.play_computer(
        {.mode = mode, .seats = options_.seats, .level = options_.computer, .takes_up = true}, or_end);
  } else if (!command.empty()) {
    session_.sit(fmt::format("find {} {}", command, options_.seats > 0 ? std::to_string(options_.seats) : ""),
                 or_end);
  }
}

void App::follow_match() {
  if (stage_ == Stage::none) return;
  const auto& match = session_.match();
  if (!match) return go_home();
  if (stage_ != (match->over() ? Stage::result : match->started() ? Stage::battle : Stage::lobby))
    go_to_table();
}

void App::close() {
  if (screens_.size() == 2) stage_ = Stage::none;
  closed_.push_back(std::move(screens_.back()));
  screens_.pop_back();
  if (question_ && question_->yes_or_no) question_.reset();
}

void App::go_home() {
  while (screens_.size() > 1) close();
}

void App::go_to_table() {
  go_home();
  const auto& match = session_.match();
  if (!match || screens_.empty()) return;
  stage_ = match->over() ? Stage::result : match->started() ? Stage::battle : Stage::lobby;
  open(match->over() ? result_screen(*this) : match->started() ? battle_screen(*this) : lobby_screen(*this));
}

void App::open_replay(MatchId id, const std::string& code) {
  awaiting_record_ = true;
  session_.fetch_record(id, code, [this](std::optional<Match> record, const std::string& why_not) {
    awaiting_record_ = false;
    if (record) return open(replay_screen(*this, std::move(*record)));
    screens_.empty() ? session_.end(why_not) : complain(why_not);
  });
}

void App::leave_table() {
  session_.shared() && !session_.match()->live() ? session_.close() : close();
}

bool App::offers_next() const {
  const auto& match = session_.match();
  return at_table() && match && !(match->live() && match->in_play()) && !session_.due().empty();
}

void App::open_next() {
  const OnReply or_complain = [this](const Reply& reply) {
    if (!reply.ok()) complain(why_refused(language_, reply));
  };
  session_.open(session_.due().front(), or_complain);
}

void App::on_other_match(const Message& event) {
  inform(describe_news(language_, session_.modes(), event));
  notice_.calls_to = event.match();
  bell_ = bell_ || stage_ == Stage::none;
}

void App::on_invitation(const Message& invitation) {
  inform(describe_news(language_, session_.modes(), invitation) +
         (stage_ == Stage::none ? ' ' + tr(language_, "See Invitations.") : ""));
  notice_.calls_to = invitation.match();
}

void App::on_entered(bool again) {
  if (session_.match() && notice_.calls_to == session_.match()->id) notice_ = {};
  if (begun_ && !again) go_to_table();
}

void App::on_match_event(const Message& event) {
  if (event.name == "started" && begun_ && stage_ == Stage::none) go_to_table();
  // Whoever waited for a stranger may be looking elsewhere by now.
  bell_ = bell_ || (event.name == "started" && session_.match()->seat && session_.match()->code.empty());
  if (!session_.match()->started()) return;  // the lobby shows who is there
  if (const auto news = describe_table_event(language_, *session_.match(), event); !news.empty())
    inform(news);
}

void App::ask(std::string label, std::function<void(const std::string&)> on_answer) {
  question_ = {std::move(label), false, std::move(on_answer)};
}

void App::confirm(std::string question, std::function<void()> on_yes) {
  question_ = {std::move(question), true, [on_yes = std::move(on_yes)](const std::string&) { on_yes(); }};
}

void App::chat() {
  const auto& match = session_.match();
  const bool to_watchers = match && !match->over() && !match->in_play();
  ask(tr(language_, to_watchers ? msgid("Say, to watchers only:") : msgid("Say:")),
      [this](const std::string& text) {
        session_.ask("say " + text, [this](const Reply& reply) {
          if (!reply.ok()) complain(why_refused(language_, reply));
        });
      });
}

std::string App::last_speaker() const {
  std::string speaker;
  if (!at_table() || !session_.match()) return speaker;
  for (const Match::Said& said : session_.match()->chat) {
    if (said.name != session_.name()) speaker = said.name;
  }
  return speaker;
}

void App::ask_whom_to_block() {
  ask(tr(language_, "Block:"), [this](const std::string& who) {
    session_.set_block(who, true, [this](const Reply& reply) {
      reply.ok() ? inform(tr(language_, "{name} is blocked.", reply.end.text("name")))
                 : complain(why_refused(language_, reply));
    });
  });
  question_->field.text = last_speaker();
}

void App::ask_signature() {
  ask(tr(language_, "A high score! Your name:"), [this](const std::string& name) {
    session_.sign(name, [this](const Reply& reply) {
      if (reply.ok()) return;
      complain(why_refused(language_, reply));
      if (session_.has_score_to_sign()) ask_signature();
    });
  });
}

void App::press(const Key& key) {
  if (key.is(Key::Kind::none) || screens_.empty()) return;
  if (notice_.style == Style::bad) notice_ = {};
  if (question_) return answer(key);
  if (key.is('>') && offers_next()) return open_next();
  if (key.is('!') && at_table()) return ask_whom_to_block();
  if (key.is(Key::Kind::page_up) && at_table()) return open(chat_screen(*this));
  screens_.back()->press(key);
}

void App::answer(const Key& key) {
  if (!question_->yes_or_no && !key.is(Key::Kind::enter) && !key.is(Key::Kind::escape)) {
    question_->field.press(key);
    return;
  }
  const Question question = *std::exchange(question_, std::nullopt);
  const std::string text = trim_spaces(question.field.text);
  if (question.yes_or_no ? english_word(language_, key.text) == "y"
                         : key.is(Key::Kind::enter) && !text.empty()) {
    question.on_answer(text);
  }
}

void App::draw(Canvas& canvas) const {
  draw_title(canvas);
  if (!screens_.empty()) screens_.back()->draw(canvas);
  draw_footer(canvas);
}

void App::draw_title(Canvas& canvas) const {
  std::string who = tr(language_, "connecting…");
  if (session_.ready()) {
    const std::string where = options_.server ? options_.server->host : tr(language_, "this computer");
    who = session_.name().empty() ? where : session_.name() + " · " + where;
    if (const auto due = session_.due(); !due.empty()) who = fmt::format("({}) {}", due.size(), who);
  }
  canvas.fill({0, 0, Canvas::width}, " ", Style::bar);
  const std::string title = screens_.empty() ? "" : screens_.back()->title();
  const int used = canvas.put(1, 0, title.empty() ? "NAVAL" : "NAVAL · " + title, Style::bar, 54) + 2;
  canvas.put(std::max(used, Canvas::width - 1 - display_width(who)), 0, who, Style::bar,
             Canvas::width - 1 - used);
}

Hints App::hints() const {
  if (screens_.empty()) return {{"Ctrl-C", tr(language_, "quit")}};
  if (!question_) {
    Hints hints = screens_.back()->hints();
    if (offers_next()) hints.insert(hints.end() - 1, {">", tr(language_, "next match"), Key::typed(">")});
    if (!last_speaker().empty())
      hints.insert(hints.end() - 1, {"!", tr(language_, msgid("a key", "block")), Key::typed("!")});
    return hints;
  }
  if (!question_->yes_or_no) {
    return {{"Enter", tr(language_, "send"), {Key::Kind::enter}},
            {"Esc", tr(language_, "cancel"), {Key::Kind::escape}}};
  }
  return {{spelling_of(language_, "y"), tr(language_, "yes"), Key::typed("y")},
          {"n", tr(language_, "no"), Key::typed("n")}};
}

void App::draw_footer(Canvas& canvas) const {
  constexpr int room = Canvas::width - 2;
  const int top = canvas.height() - Screen::footer_height;
  Hints shown = hints();
  // The last one is the way out, and always shows.
  while (shown.size() > 1 && lay_out(shown).back().y > 1) shown.erase(shown.end() - 2);
  auto hint = shown.begin();
  for (Area area : lay_out(shown)) {
    area.y += top + 1;
    canvas.put(canvas.put(area.x, area.y, hint->keys, Style::accent) + 1, area.y, hint->action);
    canvas.on_click(area, hint++->key);
  }
  if (question_) {
    const int end = canvas.put(1, top, question_->label, Style::warning, room) + 1;
    if (!question_->yes_or_no) question_->field.draw(canvas, {end, top, Canvas::width - 1 - end}, true);
  }
  if (session_.ready() && system_clock().now() - notice_.since > notice_lifetime) return;
  // A question takes the notice's row, but needs only one row of keys. A long notice grows upwards.
  const int rows = question_ ? 1 : std::min(3, static_cast<int>(wrap(notice_.text, room).size()));
  const int first = question_ ? top + 2 : top + 1 - rows;
  canvas.fill({0, first, Canvas::width, rows}, " ", Style::plain);
  canvas.put_wrapped({1, first, room, rows}, notice_.text, notice_.style);
}

int run_full_screen(const Options& options, Session& session, Connection& connection) {
  Terminal terminal(options.language);
  App app(options, session, connection.endpoint());
  for (app.tick(); connection.alive() && !app.finished(); app.tick()) {
    const Canvas canvas = paint(app, terminal);
    const auto key = app.wants_keys() ? terminal.read_key() : std::nullopt;
    if (key) {
      app.press(key->is(Key::Kind::click) ? canvas.clicked(key->x, key->y) : *key);
    } else {
      terminal.show(canvas);
      if (app.take_bell()) Terminal::ring();
      // A terminal that has hung up is always readable, and its signal may have gone to somebody else.
      if (connection.wait(app.wants_keys() ? STDIN_FILENO : -1) && ::isatty(STDIN_FILENO) == 0)
        return exit_failed;
    }
  }
  return app.saw_foul_play() ? exit_foul_play : exit_ok;
}

}  // namespace naval::client
