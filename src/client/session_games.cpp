// The player's matches besides the one at hand.
#include <algorithm>

#include "naval/base/text.hpp"
#include "naval/client/session.hpp"

namespace naval::client {

std::vector<MatchId> Session::due() const {
  std::vector<MatchId> waiting;
  for (const Message& game : games_) {
    if (game.slow() && game.fields.flag("due") && !(match_ && match_->id == game.match()))
      waiting.push_back(game.match());
  }
  return waiting;
}

void Session::refresh_games(const OnReply& on_reply) {
  if (!shared_ && !on_reply) return;
  ask_signed_in("games", "sign-in", [this, on_reply](const Reply& reply) {
    const auto finish = [this, on_reply, reply] {
      if (reply.ok()) list_games(reply.rows);
      if (on_reply) on_reply(reply);
    };
    if (!reply.ok() || !misses_a_match(reply.rows)) return finish();
    // The server does not list a slow match that has ended, so it would vanish with no word of who won.
    ask("history limit=100", [this, finish](const Reply& history) {
      if (history.ok()) history_ = history.rows;
      finish();
    });
  });
}

// True once for each slow match that was the player's, and is not among these.
bool Session::misses_a_match(std::span<const Message> held) {
  bool missing = false;
  for (const auto& [id, noted] : profile_.matches()) {
    const bool there =
        std::ranges::any_of(held, [id = id](const Message& game) { return game.match() == id; });
    if (noted.awaited() && !there) missing |= looked_up_.insert(id).second;
  }
  return missing;
}

void Session::list_games(std::vector<Message> held) {
  for (const Message& game : held) {
    Profile::Noted noted = profile_.noted(game.match());
    if (game.slow() && !std::exchange(noted.slow, true))
      remember([&] { profile_.note(game.match(), noted); });
  }
  games_ = std::move(held);
  const auto not_due =
      std::ranges::find_if(games_, [](const Message& row) { return !row.fields.flag("due"); });
  std::ranges::copy_if(history_, std::inserter(games_, not_due),
                       [&](const Message& row) { return profile_.noted(row.match()).awaited(); });
}

std::optional<MatchId> Session::unfinished(const ComputerMatch& wish) const {
  for (const Message& game : games_) {
    const auto mode = modes_.told_in(game.fields, language_);
    const bool like = mode && mode->arguments() == wish.mode->arguments() &&
                      (wish.seats == 0 || wish.seats == game.number("seats")) &&
                      game.text("players").find("bot-" + wish.level) != std::string::npos;
    if (like && game.name == "game" && game.number("clock") == 0) return game.match();
  }
  return std::nullopt;
}

}  // namespace naval::client
