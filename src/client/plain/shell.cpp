// The course of line mode. Its commands are in commands.cpp, and what it tells in news.cpp.
#include "shell.hpp"

#include <unistd.h>

#include <algorithm>
#include <cstdio>

#include "naval/base/text.hpp"
#include "naval/base/unicode.hpp"
#include "orders.hpp"

namespace naval::client {
namespace {

constexpr std::size_t longest_input = 4000;
constexpr Msgid how_to_sign_in = msgid("Type login NAME, or register NAME.");

}  // namespace

Shell::Shell(const Options& options, Session& session, Connection& connection)
    : options_(options), session_(session), connection_(connection), language_{options.language} {
  session_.listen(this);
}

Shell::~Shell() {
  session_.listen(nullptr);
}

int Shell::run() {
  while (!status_ && connection_.alive()) {
    if (console_.output_failed()) return exit_failed;
    if (session_.idle() && step()) continue;
    const bool watching = session_.match() && !session_.match()->seat && !console_.interactive();
    if (begun_ && !session_.ready() && console_.exhausted() && !owed_order_ && !watching) break;
    if (connection_.wait(console_.peek() || console_.exhausted() ? -1 : STDIN_FILENO)) console_.read();
  }
  return foul_ ? exit_foul_play : status_.value_or(exit_ok);
}

bool Shell::step() {
  if (!begun_) {
    options_.command.empty() && !std::exchange(site_asked_, true) ? session_.refresh_site() : begin();
    return true;
  }
  obeying_arguments_ = false;
  if (!question_ && tell_ending()) return true;
  if (follow_tournaments()) return true;
  const auto& match = session_.match();
  if (owed_order_) {
    const std::string order = *std::exchange(owed_order_, std::nullopt);
    if (solo_running()) fire(order);
    return true;
  }
  if (std::exchange(board_due_, false) && match) print(draw_match(language_, *match));

  const auto line = console_.peek();
  if (line && !question_ && must_wait(*line)) return false;
  console_.hide_typing(question_ && question_->secret);
  console_.prompt(line && prompt().empty() && !console_.interactive() ? "> " : prompt());
  if (line) {
    console_.drop_line();
    obey(*line);
    return true;
  }
  if (!console_.exhausted()) return false;
  if (question_) {
    question_.reset();
  } else if (match && !match->over() && (!match->seat || (match->aimed && !match->slow())) &&
             !console_.interactive()) {
    return false;  // a watcher needs no input, and a bomb that has yet to fall needs no more
  } else {
    status_ = exit_ok;
  }
  return true;
}

void Shell::begin() {
  begun_ = true;
  const std::string& command = options_.command;
  // A script would take the games away from a terminal that is there for them.
  if (console_.interactive() && (command.empty() || command == "tournament"))
    session_.compete_as_before([this](TournamentId id, const std::string&) { tell_wait(id); });
  const auto& match = session_.match();
  const bool seated = match && match->in_play() && !match->rules.solitary();
  if (seated) {
    // A script's shots must not land in a match that it did not ask for.
    const bool wanted = command.empty() || command == match->rules.name || options_.match == match->id ||
                        options_.tournament == match->tournament;
    const auto news = tr(
        language_, "You are still in match {match} ({game}). Finish it, or resign, before you play another.",
        number(match->id), match->mode->words.title);
    if (!wanted && !console_.interactive()) return session_.end(news);
    console_.print(news);
    return on_entered(false);
  }
  if (command.empty()) {
    tell_site();
    console_.print(
        session_.needs_account()
            ? tr(language_, how_to_sign_in)
            : tr(language_, "Naval. You are {name}. Type solo to play, or help.", session_.name()));
    if (session_.has_score_to_sign()) {
      console_.print(tr(language_, "A high score of yours has no name yet: type sign NAME."));
    }
    if (!session_.games().empty()) tell_games();
    if (match && (match->in_play() || match->over())) on_entered(false);
    return;
  }
  obeying_arguments_ = true;
  std::string arguments = fmt::format(
      "{} {}", options_.tournament ? number(*options_.tournament) : number(options_.match), options_.code);
  if (game::find_mode(command) != nullptr) {
    arguments = (options_.seats > 0 ? std::to_string(options_.seats) : "") + ' ' + options_.computer + ' ' +
                options_.rules;
  }
  const auto found = find_command(command);
  found ? found->run(*this, arguments) : refuse(tr(language_, "The server does not offer that game."));
}

bool Shell::tell_ending() {
  const auto& match = session_.match();
  if (!match && has_played_ && came_for_one_match() && !console_.interactive() && ending_ == Ending::untold) {
    status_ = exit_failed;  // the match that was asked for is gone
    return true;
  }
  if (!match || !match->over() || !session_.fair_play() || ending_ == Ending::done) return false;
  const bool solo = match->rules.solitary();
  if (ending_ == Ending::untold) {
    ending_ = Ending::told;
    board_due_ = false;
    print(draw_match(language_, *match));
    if (!match->view->over()->aborted() && !match->mode->words.ranking.empty())
      console_.print(match->mode->words.ranking);
    console_.print(session_.fair_play()->text);
    foul_ = foul_ || session_.fair_play()->finding == FairPlay::Finding::foul;
    console_.print(describe_outcome(language_, *match));
    if (const std::string standing = describe_standing(language_, *match); !standing.empty())
      console_.print(standing);
    if (match->highscore && session_.has_score_to_sign()) ask_signature();
    return true;
  }
  ending_ = Ending::done;
  last_ended_ = match->id;
  const bool last = came_for_one_match() && (solo || !match->seat || !console_.interactive());
  if (solo && match->seat && !match->view->over()->aborted()) {
    session_.ask("highscores", [this, last](const Reply& reply) {
      console_.print(tr(language_, "The best five:"));
      print(reply.ok() ? tabulate(language_, session_.modes(), Listing::highscores, reply.rows)
                       : Lines{why_refused(language_, reply, "text")});
      if (last) status_ = exit_ok;
    });
  } else if (last) {
    status_ = exit_ok;
  } else if (match->seat && !solo && match->tournament == TournamentId{}) {
    console_.print(tr(language_, "Type rematch, replay or quit."));
    offer_next();
  }
  return true;
}

void Shell::ask_signature() {
  // Shots that a script had left over are no name.
  question_ = {tr(language_, "Name: "), false, [this](const std::string& name) {
                 if (name.empty() || (!console_.interactive() && is_order(name))) return ask_signature();
                 session_.sign(name, [this](const Reply& reply) {
                   if (!reply.ok()) console_.print(why_refused(language_, reply, "text"));
                   if (session_.has_score_to_sign()) ask_signature();
                 });
               }};
}

bool Shell::came_for_one_match() const {
  return !options_.command.empty() && !options_.tournament;
}

bool Shell::solo_running() const {
  return session_.match() && session_.match()->rules.solitary() && session_.match()->awaits_shot();
}

std::string Shell::prompt() const {
  if (question_) return question_->prompt;
  if (solo_running()) return tr(language_, "Shots: ");
  const auto& match = session_.match();
  if (match && match->awaits_shot() && match->view->shots_due() > 1)
    return tr_plural(language_, "{count} shot: ", "{count} shots: ", match->view->shots_due());
  if (match && match->awaits_shot()) return tr(language_, "Shot: ");
  // While others play, a prompt after each of their moves would only be noise.
  return match && !match->over() && (match->started() || !console_.interactive()) ? "" : "> ";
}

// A script's shots wait for its turn, unless that may take days, and to want to fire is to be ready.
bool Shell::must_wait(const std::string& line) {
  const auto& match = session_.match();
  if (console_.interactive() || !is_order(line)) return false;
  if (!match || match->over()) return !session_.competing().empty();
  if (!match->seat || match->awaits_shot() || match->slow()) return false;
  if (!match->started() && match->rules.opening != game::Rules::Opening::when_full &&
      !std::exchange(ready_sent_, true)) {
    session_.ask("ready");
  }
  return true;
}

void Shell::obey(const std::string& line) {
  std::string_view arguments = line;
  const std::string_view word = take_word(arguments);
  const auto command = find_command(word);
  if (question_) {
    console_.answered(question_->secret ? "" : line);
    console_.hide_typing(false);
  } else {
    // What follows a mistyped command may be a password too.
    const bool harmless = command ? !command->secret : begins_with_cell(line);
    console_.answered(harmless || arguments.empty() ? line : std::string(word) + " ...");
  }

  if (line.size() > longest_input) return console_.print(tr(language_, "That line is too long."));
  if (question_) return std::exchange(question_, std::nullopt)->on_answer(line);
  if (line.empty()) return;
  if (command) return command->run(*this, std::string(arguments));
  if (is_order(line) && !has_played_ && session_.competing().empty()) {
    owed_order_ = line;
    return session_.sit("solo", checked());
  }
  if (begins_with_cell(line)) return fire(line);
  console_.print(tr(language_, "\"{typed}\" is not a command or a cell. Type help.", excerpt(word)));
}

void Shell::fire(const std::string& typed) {
  const std::string order = join(cells_in(typed), " ");
  if (!solo_running()) {
    return session_.fire(order, checked([this](const Reply&) {
                           const auto& match = session_.match();
                           if (match && match->aimed)
                             console_.print(tr(language_, "Waiting for the others."));
                           if (match && match->slow() && !match->over())
                             session_.refresh_games([this](const Reply&) { offer_next(); });
                         }));
  }
  const std::size_t events_before = session_.match()->view->history().size();
  firing_solo_ = true;
  session_.fire(order, [this, order, events_before](const Reply& reply) {
    firing_solo_ = false;
    // Repeats cost nothing in solo, so it is safe to send the order again.
    if (reply.lost()) owed_order_ = order;
    if (reply.lost() || !session_.match() || !session_.match()->started()) return;
    if (!reply.ok()) return console_.print(why_refused(language_, reply, "text"));
    print(ignored_cells(language_, order, *session_.match()->view, events_before));
    print(solo_result(language_, reply.end, *session_.match()->view));
    board_due_ = true;
  });
}

void Shell::print(const Lines& lines) {
  for (const std::string& line : lines) console_.print(line);
}

OnReply Shell::checked(OnReply then) {
  return [this, then = std::move(then)](const Reply& reply) {
    if (reply.ok()) return then ? then(reply) : void();
    const Msgid way_in =
        obeying_arguments_ ? msgid("To sign in, start naval with no command.") : how_to_sign_in;
    refuse(is_for_members(reply) ? tr(language_, "Only members can play here.") + ' ' + tr(language_, way_in)
                                 : why_refused(language_, reply, "text"));
  };
}

OnReply Shell::confirmed(Msgid text) {
  return checked([this, text](const Reply&) { console_.print(tr(language_, text)); });
}

OnReply Shell::left() {
  return checked([this](const Reply&) {
    ending_ = Ending::done;
    console_.print(tr(language_, "Done."));
  });
}

void Shell::refuse(const std::string& why) {
  obeying_arguments_ ? session_.end(why) : console_.print(why);
}

}  // namespace naval::client
