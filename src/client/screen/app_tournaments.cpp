// The ways to a tournament's page, and from there to its games and back.
#include "app.hpp"

namespace naval::client {

OnReply App::or_complain() {
  return [this](const Reply& reply) {
    if (!reply.ok()) show_refusal(reply);
  };
}

void App::open_tournament(const std::string& typed, const OnReply& on_refusal) {
  session_.look_up_tournament(
      typed, [this](TournamentId id, const std::string&) { show_tournament(id); },
      on_refusal ? on_refusal : or_complain());
}

void App::show_tournament(TournamentId id) {
  // A game may have come meanwhile.
  if (!screens_.empty() && stage_ == Stage::none && screens_.back()->shown_tournament() != id)
    open(tournament_screen(*this, id));
}

void App::join_tournament(TournamentId id) {
  if (session_.guest()) {
    open(register_screen(*this, [this, id] { join_tournament(id); }));
    return inform(tr(language_, "A tournament needs an account."));
  }
  ask(tr(language_, "Label for the organiser, if any:"),
      [this, id](const std::string& label) { session_.join_tournament(id, label, or_complain()); });
  question_->may_be_blank = true;
}

void App::open_refusals(MatchId id) {
  session_.ask(fmt::format("refusals {}", number(id)), [this](const Reply& reply) {
    if (!reply.ok()) return complain(why_refused(language_, reply));
    if (!screens_.empty())
      open(text_screen(*this, tr(language_, "Refused lines"), describe_refusals(language_, reply.rows)));
  });
}

void App::return_from_table() {
  go_home();
  const TournamentId id = std::exchange(behind_table_, {});
  if (id == TournamentId{}) return;
  session_.tournament(id) != nullptr ? show_tournament(id) : open_tournament(std::to_string(number(id)));
}

void App::follow_tournaments() {
  if (!begun_ || !session_.idle() || !session_.has_next_game()) return;
  if (stage_ == Stage::result && !session_.next_game_is_due()) return;
  bell_ = bell_ || stage_ != Stage::result;
  session_.go_to_next_game();
}

// At a game or at its page, the player is about to see why.
void App::on_competing_stopped(TournamentId id) {
  if (screens_.empty() || screens_.back()->shown_tournament() == id ||
      (stage_ != Stage::none && behind_table_ == id))
    return;
  if (screens_.size() == 1) return show_tournament(id);
  session_.show_tournament(id, "", [this, id](const Reply&) {
    const Tournament& tournament = *session_.tournament(id);
    inform(tournament.title() + ": " + describe_wait(language_, tournament));
  });
}

}  // namespace naval::client
