// Tournaments in line mode.
#include <algorithm>
#include <array>

#include "naval/base/text.hpp"
#include "naval/client/typed_words.hpp"
#include "shell.hpp"

namespace naval::client {

void Shell::list_tournaments() {
  const bool last = obeying_arguments_;
  session_.ask(
      "tournaments limit=100", checked([this, last](const Reply& reply) {
        print(reply.rows.empty() ? Lines{when_empty(language_, Listing::tournaments)}
                                 : tabulate(language_, session_.modes(), Listing::tournaments, reply.rows));
        if (last) {
          status_ = exit_ok;
        } else if (!reply.rows.empty()) {
          console_.print(tr(language_, "Type tournament ID for its table, or enter ID to take part."));
        }
      }));
}

void Shell::with_tournament(const std::string& arguments, const Session::OnTournament& then) {
  const bool at_hand = arguments.empty() && tournament_ != TournamentId{};
  session_.look_up_tournament(
      at_hand ? std::to_string(number(tournament_)) : arguments,
      [this, then](TournamentId id, const std::string& rest) { then(tournament_ = id, rest); }, checked());
}

void Shell::show_tournament(const std::string& arguments) {
  std::string_view rest = arguments;
  const std::string typed(take_word(rest));
  const std::string verb = english_word(language_, typed);
  // As they are typed in `nc`, and so in the server's hints.
  if (verb == "join") return enter_tournament(std::string(rest));
  if (verb == "leave") return withdraw(std::string(rest));
  if (verb == "show") return show_tournament(std::string(rest));
  if (verb == "games") return list_tournament_games(std::string(rest));
  constexpr std::array organisers{"create", "start", "pause", "resume", "cancel", "bot", "remove"};
  if (std::ranges::count(organisers, verb) == 0)
    return with_tournament(arguments, [this](TournamentId id, const std::string&) { tell_table(id); });
  session_.ask(fmt::format("tournament {} {}", verb, rest),
               checked([this](const Reply& reply) { show_tournament(reply.end.text("tournament")); }));
}

void Shell::list_tournament_games(const std::string& arguments) {
  with_tournament(arguments, [this](TournamentId id, const std::string& options) {
    list(fmt::format("tournament games {} code={} {}", number(id), session_.tournament(id)->code(), options),
         Listing::tournament_games);
  });
}

void Shell::enter_tournament(const std::string& arguments) {
  with_tournament(arguments, [this](TournamentId id, const std::string& label) {
    const auto join = [=, this] {
      session_.join_tournament(id, label, checked([=, this](const Reply&) { tell_wait(id); }));
    };
    if (!session_.guest()) return join();
    after_sign_in_ = join;
    console_.print(
        tr(language_, "A tournament needs an account. Type register NAME or login NAME, and you are in."));
  });
}

void Shell::compete(const std::string& arguments) {
  with_tournament(arguments, [this](TournamentId id, const std::string&) {
    session_.compete(id, checked([=, this](const Reply&) { tell_wait(id); }));
  });
}

void Shell::withdraw(const std::string& arguments) {
  with_tournament(arguments, [this](TournamentId id, const std::string&) {
    warn(warn_of_withdrawal(language_, *session_.tournament(id)),
         [=, this] { session_.leave_tournament(id, checked([=, this](const Reply&) { tell_wait(id); })); });
  });
}

void Shell::show_refusals(const std::string& arguments) {
  const MatchId own = session_.match() && session_.match()->started() ? session_.match()->id : last_ended_;
  if (arguments.empty() && own == MatchId{})
    return refuse(tr(language_, "Which match? Type history to see yours."));
  session_.ask("refusals " + (arguments.empty() ? std::to_string(number(own)) : arguments),
               checked([this](const Reply& reply) { print(describe_refusals(language_, reply.rows)); }));
}

void Shell::tell_table(TournamentId id) {
  const Tournament& tournament = *session_.tournament(id);
  console_.print(tr(language_, "Tournament {tournament}: {title}", number(id), tournament.title()));
  console_.print(describe_terms(language_, session_.modes(), tournament));
  if (const auto mode = session_.modes().told_in(tournament.terms.fields, language_);
      mode && mode->rules.is_custom)
    print(mode->words.rules);
  if (!tournament.code().empty() && !tournament.finished())
    console_.print(tr(language_, "Its code is {code}.", tournament.code()));
  print(tournament.entrants.empty()
            ? Lines{when_empty(language_, Listing::entrants)}
            : tabulate(language_, session_.modes(), tournament.table(), tournament.entrants));
  const auto earlier = std::ranges::find_if(tournament.pairings, [&](const Message& row) {
    return row.number("round") != tournament.terms.number("round");
  });
  const std::span round(tournament.pairings.begin(), earlier);
  if (!round.empty() && !tournament.finished()) {
    console_.print("");
    print(tabulate(language_, session_.modes(), Listing::pairings, round));
    if (std::ranges::any_of(round, [](const Message& row) { return row.fields.has("match"); }))
      console_.print(tr(language_, "Type watch MATCH to follow a game."));
  }
  tell_wait(id);
}

void Shell::tell_wait(TournamentId id) {
  const Tournament& tournament = *session_.tournament(id);
  waits_told_[id] = describe_wait(language_, tournament);
  std::string text = describe_wait(language_, tournament, system_clock().now());
  if (tournament.step() == Tournament::Step::join)
    text += ' ' + tr(language_, "Type enter {tournament} to take part.", number(id));
  if (tournament.step() == Tournament::Step::compete)
    text += ' ' + tr(language_, "Type compete {tournament}.", number(id));
  const auto& match = session_.match();
  if (tournament.step() == Tournament::Step::play && !session_.has_next_game() &&
      !(match && match->id == tournament.own_pairing()->match()))
    text += ' ' + tr(language_, "Type open {match}.", number(tournament.own_pairing()->match()));
  console_.print(id == tournament_ ? text : tournament.title() + ": " + text);
}

// True if there is a reply to wait for.
bool Shell::follow_tournaments() {
  session_.go_to_next_game();
  const auto& match = session_.match();
  if (!session_.idle() || (match && match->seat && match->live() && !match->over())) return !session_.idle();
  for (const auto& [id, told] : waits_told_) {
    const Tournament& tournament = *session_.tournament(id);
    if (!tournament.entered() && !tournament.removed()) continue;
    session_.keep_up_with(id);
    if (!session_.idle()) return true;
    if (describe_wait(language_, tournament) == told || tournament.step() == Tournament::Step::play) continue;
    tournament.finished() ? tell_table(id) : tell_wait(id);
  }
  return false;
}

}  // namespace naval::client
