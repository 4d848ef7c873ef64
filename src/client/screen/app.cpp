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

Canvas paint(const App& app, const Terminal& terminal) {
  const bool fits = terminal.columns() >= Canvas::least.width && terminal.rows() >= Canvas::least.height;
  Canvas canvas(fits ? app.size({terminal.columns(), terminal.rows()}) : Canvas::least);
  if (fits) {
    app.draw(canvas);
  } else {
    canvas.put_wrapped({0, 0, std::clamp(terminal.columns(), 2, canvas.width()), terminal.rows()},
                       tr(app.language(),
                          "Naval needs 80×24, and this window is {columns}×{rows}. Make it larger, or press "
                          "Ctrl-C and use --plain.",
                          terminal.columns(), terminal.rows()));
  }
  return canvas;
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
  follow_tournaments();
  follow_match();
  show_measures();
  if (session_.ready() && wants_keys()) notice_.settled = true;
  // Nothing announces what the player does on another device.
  if (const Instant now = system_clock().now();
      session_.idle() && !screens_.empty() && now >= next_refresh_) {
    next_refresh_ = now + period_of_games;
    if (stage_ == Stage::none || !session_.due().empty()) session_.refresh_games();
    if (at_table()) session_.refresh_aim();
  }
  if (const auto& check = session_.fair_play()) foul_ = foul_ || check->finding == FairPlay::Finding::foul;
  if (!screens_.empty()) screens_.back()->tick();
  if (session_.ready() && system_clock().now() - notice_.since > notice_lifetime) notice_ = {};
  if (notice_.invites && std::ranges::none_of(session_.invitations(), [this](const Message& invitation) {
        return invitation.match() == notice_.calls_to;
      }))
    notice_ = {};
}

void App::begin() {
  begun_ = true;
  const std::string& command = options_.command;
  if (command == "replay") return open_replay(options_.match, options_.code);
  session_.refresh_site();
  open(home_screen(*this));
  if (command.empty() || command == "tournament") {
    session_.compete_as_before([this](TournamentId id, const std::string&) {
      if (options_.command.empty() && screens_.size() == 1) show_tournament(id);
    });
  }
  if (command.empty() && session_.match() && session_.match()->over()) {
    inform(tr(language_, "This match ended while you were away."));
    return go_to_table();
  }
  obey_arguments();
}

void App::obey_arguments() {
  if (const auto& match = session_.match(); match && match->in_play() && !match->rules.solitary()) {
    inform(tr(language_, "You are still in this match."));
    return go_to_table();
  }
  const std::string& command = options_.command;
  const OnReply or_end = [this](const Reply& reply) {
    if (is_for_members(reply)) return show_refusal(reply, [this] { obey_arguments(); });
    if (!reply.ok()) session_.end(why_refused(language_, reply));
  };
  const auto mode = session_.modes().find(command);
  if (command == "tournaments") {
    open(tournaments_screen(*this));
  } else if (options_.tournament) {
    open_tournament(fmt::format("{} {}", number(*options_.tournament), options_.code), or_end);
  } else if (command == "watch") {
    session_.watch(options_.match, options_.code, or_end);
  } else if (command == "open") {
    session_.open(options_.match, or_end);
  } else if (command == "join") {
    session_.sit(fmt::format("join {} {}", number(options_.match), options_.code), or_end);
  } else if (command == "solo") {
    session_.sit(command, or_end);
  } else if (mode != nullptr) {
    session_.play({.mode = mode, .seats = options_.seats, .level = options_.computer, .takes_up = true},
                  alone() || !options_.computer.empty(), options_.rules, or_end);
  } else if (!command.empty()) {
    session_.end(tr(language_, "The server does not offer that game."));
  }
}

void App::follow_match() {
  if (stage_ == Stage::none) return;
  const auto& match = session_.match();
  if (!match) return return_from_table();
  if (stage_ != (match->over() ? Stage::result : match->started() ? Stage::battle : Stage::lobby))
    go_to_table();
}

void App::drop_old_notice() {
  if (notice_.settled && !notice_.for_all_screens) notice_ = {};
}

void App::change_scene() {
  scene_changed_ = true;
  drop_old_notice();
}

void App::open(ScreenPointer screen) {
  change_scene();
  screens_.push_back(std::move(screen));
}

void App::close() {
  change_scene();
  if (screens_.back().get() == help_) help_ = nullptr;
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
  behind_table_ = match->tournament;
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
  session_.shared() && !session_.match()->live() ? session_.close() : return_from_table();
}

bool App::offers_next() const {
  const auto& match = session_.match();
  return at_table() && match && !(match->live() && match->in_play()) && !session_.due().empty();
}

void App::open_next() {
  session_.open(session_.due().front(), or_complain());
}

void App::on_other_match(const Message& event) {
  inform(describe_news(language_, session_.modes(), event));
  notice_.calls_to = event.match();
  bell_ = bell_ || stage_ == Stage::none;
}

void App::on_announcement(const std::string& text) {
  inform(text);
  notice_.for_all_screens = true;
}

void App::on_invitation(const Message& invitation) {
  inform(describe_news(language_, session_.modes(), invitation) +
         (stage_ == Stage::none ? ' ' + tr(language_, "See Invitations.") : ""));
  notice_.calls_to = invitation.match();
  notice_.invites = true;
}

void App::on_entered(bool again) {
  if (session_.match() && notice_.calls_to == session_.match()->id) notice_ = {};
  if (begun_ && !again) go_to_table();
}

void App::on_match_event(const Message& event) {
  if (event.name == "started" && begun_ && stage_ == Stage::none) go_to_table();
  // Whoever waited for a stranger may be looking elsewhere by now.
  bell_ = bell_ || (event.name == "started" && session_.match()->seat && session_.match()->code.empty());
  // A refusal such as "not your turn" was about the turn before.
  if ((event.name == "turn" || event.name == "round") && notice_.style == Style::bad) drop_old_notice();
  if (!session_.match()->started()) return;  // the lobby shows who is there
  if (const auto news = describe_table_event(language_, *session_.match(), event); !news.empty())
    inform(news);
}

void App::ask(std::string label, std::function<void(const std::string&)> on_answer) {
  scene_changed_ = true;
  question_ = {std::move(label), false, std::move(on_answer)};
}

void App::confirm(std::string question, std::function<void()> on_yes) {
  scene_changed_ = true;
  question_ = {std::move(question), true, [on_yes = std::move(on_yes)](const std::string&) { on_yes(); }};
}

void App::chat(const std::string& draft) {
  const auto& match = session_.match();
  const bool to_watchers = match && !match->over() && !match->in_play();
  ask(tr(language_, to_watchers ? msgid("Say, to watchers only:") : msgid("Say:")),
      [this](const std::string& text) {
        session_.ask("say " + text, [this, text](const Reply& reply) {
          if (reply.ok()) return;
          complain(why_refused(language_, reply));
          // Trying again would not help, and the field would leave the reason one row.
          if (!question_ && !reply.refused("muted") && !is_for_members(reply)) chat(text);
        });
      });
  question_->field.text = draft;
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

void App::rest() {
  if (!answer_shown_at_ && wants_keys()) answer_shown_at_ = system_clock().now();
}

// The second half of a double press or click, or a key that is held, was meant for what has since gone.
bool App::is_stray(const Key& key) {
  const auto shown_at = std::exchange(answer_shown_at_, std::nullopt);
  const bool soon = !shown_at || system_clock().now() - *shown_at < double_press;
  const bool same = std::exchange(last_key_, key) == key;
  scene_changed_ = scene_changed_ && soon && same && (key.is(Key::Kind::enter) || key.is(Key::Kind::click));
  return scene_changed_;
}

void App::press(const Key& key, const Canvas& canvas) {
  if (key.is(Key::Kind::none) || screens_.empty() || is_stray(key)) return;
  const Key there = canvas.clicked(key.x, key.y);
  // Over the chat, the wheel leaves the aim alone.
  if (key.downward() != 0 && at_table() && there.is(Key::Kind::page_up)) return obey(there);
  obey(key.is(Key::Kind::click) ? there : key);
}

void App::toggle_help() {
  if (help_ != nullptr) return close();
  Hints keys = hints();
  if (at_table()) keys.push_back({"PgUp", tr(language_, "all that was said")});
  if (at_table() && last_speaker().empty()) keys.push_back({"*", tr(language_, msgid("a key", "report"))});
  open(help_screen(*this, std::move(keys), screens_.back()->help()));
  help_ = screens_.back().get();
}

void App::obey(const Key& key) {
  if (key.is(Key::Kind::none)) return;
  if (notice_.style == Style::bad) notice_ = {};
  if (key.is(Key::Kind::enter)) drop_old_notice();
  if (question_) return answer(key);
  if (key.is(Key::Kind::help) || (key.is('?') && !screens_.back()->takes_text())) return toggle_help();
  if (key.is('>') && offers_next()) return open_next();
  if (key.is('!') && at_table()) return ask_whom_to_block();
  if (key.is('*') && at_table()) return ask_whom_to_report();
  if (key.is(Key::Kind::page_up) && at_table()) return open(chat_screen(*this));
  screens_.back()->press(key);
}

void App::answer(const Key& key) {
  if (!question_->yes_or_no && !key.is(Key::Kind::enter) && !key.is(Key::Kind::escape)) {
    question_->field.press(key);
    return;
  }
  scene_changed_ = true;
  const Question question = *std::exchange(question_, std::nullopt);
  const std::string text = trim_spaces(question.field.text);
  if (question.yes_or_no ? english_word(language_, key.text) == "y"
                         : key.is(Key::Kind::enter) && (question.may_be_blank || !text.empty())) {
    question.on_answer(text);
  }
}

int run_full_screen(const Options& options, Session& session, Connection& connection) {
  Terminal terminal(options.language);
  App app(options, session, connection.endpoint());
  for (app.tick(); connection.alive() && !app.finished(); app.tick()) {
    const Canvas canvas = paint(app, terminal);
    const auto key = app.wants_keys() ? terminal.read_key() : std::nullopt;
    if (key) {
      app.press(*key, canvas);
    } else {
      terminal.show(canvas);
      app.rest();
      if (app.take_bell()) Terminal::ring();
      // A terminal that has hung up is always readable, and its signal may have gone to somebody else.
      if (connection.wait(app.wants_keys() ? STDIN_FILENO : -1) && ::isatty(STDIN_FILENO) == 0)
        return exit_failed;
    }
  }
  return app.saw_foul_play() ? exit_foul_play : exit_ok;
}

}  // namespace naval::client
