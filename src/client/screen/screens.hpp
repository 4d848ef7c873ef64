// Every screen, by what it is for.
#pragma once

#include <memory>

#include "screen.hpp"

namespace naval::client {

using ScreenPointer = std::unique_ptr<Screen>;

ScreenPointer home_screen(App& app);
// Over another screen, whose keys and paragraphs these are.
ScreenPointer help_screen(App& app, Hints keys, const std::vector<std::string>& paragraphs);
ScreenPointer text_screen(App& app, std::string title, const std::vector<std::string>& paragraphs);

// Forms.
ScreenPointer new_match_screen(App& app, const Mode& mode);
ScreenPointer private_match_screen(App& app);
// It starts from these rules, and calls `then` once it has made others the player's own.
ScreenPointer rules_editor_screen(App& app, std::shared_ptr<const Mode> custom, const game::Rules& start,
                                  std::function<void()> then);
ScreenPointer account_screen(App& app);
// For a guest who needs an account to do something, which `then` does.
ScreenPointer register_screen(App& app, std::function<void()> then);
// Likewise, for one who may well have an account. `then` may be empty.
ScreenPointer sign_in_screen(App& app, std::function<void()> then);

// Lists.
ScreenPointer games_screen(App& app);
ScreenPointer invitations_screen(App& app);
ScreenPointer friends_screen(App& app);
ScreenPointer invite_screen(App& app);
ScreenPointer matches_screen(App& app);
ScreenPointer rankings_screen(App& app);
ScreenPointer profile_screen(App& app, const std::string& name);
ScreenPointer programs_screen(App& app);
ScreenPointer history_screen(App& app);
ScreenPointer tournaments_screen(App& app);
ScreenPointer tournament_screen(App& app, TournamentId id);

// The session's match before, during and after play. The app keeps the right one of them on top.
ScreenPointer lobby_screen(App& app);
ScreenPointer battle_screen(App& app);
ScreenPointer result_screen(App& app);
// All of its chat, over any of those.
ScreenPointer chat_screen(App& app);

ScreenPointer replay_screen(App& app, Match record);

}  // namespace naval::client
