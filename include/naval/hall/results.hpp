// What a move comes to for those who made it: an order's counts, who is due, and a result and its rewards.
#pragma once

#include "naval/hall/move_queue.hpp"
#include "naval/hall/party.hpp"

namespace naval::hall {

// None unless it is a shot.
std::optional<Volley> volley_of(const game::Action& order, const game::State::Step& step);

// A match of two or more in which fewer than two players have fired.
bool is_unplayed(const game::State& state);
std::unique_ptr<store::Result> result_of(const Party& party, bool rated, const game::State::Step& last);

// Whether these reports begin a turn or a round.
bool restarts_clock(const game::Reports& reports);
store::SlowStanding slow_standing(const Party& party, const game::State& state,
                                  std::optional<Timestamp> clock_starts);

// Once the result is stored: notes who has yet to see it, and adds the high score and the ratings to the
// news.
void share_rewards(Party& party, const store::Rewards& rewards, News& news);

}  // namespace naval::hall
